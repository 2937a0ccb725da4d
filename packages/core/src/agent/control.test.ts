import { setTimeout as sleep } from 'node:timers/promises';
import { textOf } from 'agentx-ts';
import { filter, firstValueFrom } from 'rxjs';
import { describe, expect, test } from 'vitest';
import {
  agentWith,
  approveAll,
  calls,
  chunk,
  collect,
  deferred,
  forever,
  intercepted,
  newDatabase,
  onEachStore,
  resultsIn,
  spyTool,
  textIn,
  untilAborted,
  withoutPlaceholders,
} from '#support';

const C = { conversationId: 'c' };
const HANGS = { chunks: [chunk({ content: 'Hel' })], end: 'hang' };
const transcript = async (agent, conversationId = 'c') => (await agent.history(conversationId)).map(textOf);

onEachStore('from another process', (kind) => {
  async function twoAgents(script, options = {}) {
    const database = await newDatabase(kind);
    const store = await database.open();
    const { agent, another, mock } = await agentWith(script, { toolGraceMs: 100, ...options, store });
    return { agent, another, mock, store, remote: another({ store: await database.open() }) };
  }

  test('H1: stop signals the tools, keeps a result that comes in time, and closes the rest truthfully', async () => {
    const tools = {
      tidy: spyTool((_input, { signal }) => untilAborted(signal).catch(() => 'tidied up')),
      throws: spyTool((_input, { signal }) => untilAborted(signal)),
      deaf: spyTool(forever),
      queued: spyTool(),
    };
    const { agent, remote, mock } = await twoAgents([calls(...Object.keys(tools)), 'Fine.'], {
      tools,
      toolConcurrency: 3,
    });
    const running = agent.call('Go', C);
    await expect.poll(() => tools.deaf.inputs.length).toBe(1);

    expect([await remote.stop('c'), await remote.stop('c'), (await running).status]).toEqual([
      true,
      false,
      'cancelled',
    ]);
    await expect(remote.resume('c')).rejects.toMatchObject({ code: 'NO_ACTIVE_RUN' });
    await remote.call('Next', C);
    const unknown = expect.stringContaining('outcome is unknown');
    expect(resultsIn(mock.requests[1])).toEqual(['tidied up', unknown, unknown, expect.stringContaining('not run')]);
    expect(tools.queued.inputs).toEqual([]);
  });

  test('H1: a stop half way through the arguments leaves no call behind', async () => {
    const half = {
      chunks: [chunk({ tool_calls: [{ index: 0, id: 'a', function: { name: 't', arguments: '{"a' } }] })],
      end: 'hang',
    };
    const { agent, remote, mock } = await twoAgents([half, 'Fine.'], { tools: { t: spyTool() } });
    await agent.start('Go', C);
    await expect.poll(() => mock.requests.length).toBe(1);
    await remote.stop('c');
    await remote.call('Next', C);
    expect(await transcript(remote)).toEqual(['Go', 'Next', 'Fine.']);
  });

  test('an interrupt while the model streams pauses the run, and a plain resume asks again in the same round', async () => {
    const { agent, remote, mock } = await twoAgents([HANGS, 'Hello']);
    const running = agent.call('Go', C);
    await expect.poll(() => mock.requests.length).toBe(1);

    expect([await remote.interrupt('c'), await remote.interrupt('c')]).toEqual([true, false]);
    const paused = await running;
    expect(paused).toMatchObject({ status: 'paused', reason: 'USER_INTERRUPT', pending: [] });
    expect(await remote.getPause('c')).toMatchObject({ safePoint: 'streaming', round: 0 });
    expect(await remote.resume('c')).toMatchObject({ text: 'Hello', runId: paused.runId });
    expect(mock.requests[1]).toEqual(mock.requests[0]);
  });

  test('an interrupt in tools is like a crash for those in flight, and the others run on resume', async () => {
    const firstTimeHangs = () => {
      let times = 0;
      return () => (++times === 1 ? forever() : 'second time');
    };
    const tools = {
      unsafe: spyTool(firstTimeHangs()),
      safe: spyTool(firstTimeHangs(), { replay: 'safe' }),
      queued: spyTool(),
    };
    const { agent, remote, mock } = await twoAgents([calls(...Object.keys(tools)), 'Done.'], {
      tools,
      toolConcurrency: 2,
    });
    await agent.start('Go', C);
    await expect.poll(() => tools.safe.inputs.length).toBe(1);

    await remote.interrupt('c');
    expect((await remote.getPause('c')).safePoint).toBe('tools');
    await remote.resume('c');
    expect(resultsIn(mock.requests[1])).toEqual([expect.stringContaining('unknown'), 'second time', 'done']);
    expect(tools.unsafe.inputs).toHaveLength(1);
  });

  test('an interrupt before the model keeps the results so far', async () => {
    const t = spyTool((_input, { signal }) => untilAborted(signal).catch(() => 'kept'));
    const { agent, remote } = await twoAgents([calls('t'), 'Changed course.'], { tools: { t } });
    const { runId } = await agent.start('Go', C);
    await expect.poll(() => t.inputs.length).toBe(1);

    await remote.interrupt('c');
    expect((await remote.getPause('c')).safePoint).toBe('before_model');
    expect((await remote.resume('c', { message: 'Do this instead' })).runId).not.toBe(runId);
    expect(await transcript(remote)).toEqual(['Go', '', 'kept', 'Do this instead', 'Changed course.']);
  });

  test('H2: steering sent while a tool runs lands after its result, before the next request', async () => {
    const release = deferred();
    const t = spyTool(() => release.promise);
    const { agent, remote, mock } = await twoAgents([calls('t'), 'Done.'], { tools: { t } });
    const running = agent.call('Go', C);
    await expect.poll(() => t.inputs.length).toBe(1);
    await remote.steer('c', { message: 'In blue' });
    await remote.steer('c', { message: 'And larger' });
    release.resolve('done');
    await running;

    expect(
      withoutPlaceholders(mock.requests[1])
        .slice(2)
        .map(({ content }) => content),
    ).toEqual(['done', 'In blue', 'And larger']);
    await expect(remote.steer('c', { message: 'Too late' })).rejects.toMatchObject({ code: 'NO_ACTIVE_RUN' });
  });

  test('steering that arrives just as the run ends is answered, not lost', async () => {
    const { another, remote, store } = await twoAgents(['First.', 'Second.']);
    const messages = ['Wait'];
    const racing = intercepted(store, async (change, commit) => {
      if (change.release && messages.length > 0) await remote.steer('c', { message: messages.pop() });
      return commit();
    });
    expect((await another({ store: racing }).call('Go', C)).text).toBe('Second.');
    expect(await transcript(remote)).toEqual(['Go', 'First.', 'Wait', 'Second.']);
  });

  test.each([
    ['resumed', (agent, paused) => agent.resume('c', { answers: approveAll(paused) })],
    ['stopped', (agent) => agent.stop('c')],
    ['given a new message', (agent) => agent.call('New', C)],
  ])('steering for a paused run is kept when it is %s', async (_way, goOn) => {
    const { agent, remote, store } = await twoAgents([calls('t'), 'Done.'], {
      tools: { t: spyTool(undefined, { needsApproval: true }) },
    });
    const paused = await agent.call('Go', C);
    await remote.steer('c', { message: 'Note this' });
    await goOn(agent, paused);
    expect([(await transcript(agent)).lastIndexOf('Note this'), await store.inbox('c')]).toEqual([3, []]);
  });

  test('a watcher gets every committed event once, from any seq, while the run goes on', async () => {
    const script = (_request, index) => (index < 10 ? calls('t', 't') : 'Done.');
    const { agent, remote } = await twoAgents(script, { tools: { t: spyTool(() => sleep(15), { polls: true }) } });
    const own = collect(agent.stream('Go', C));
    await expect.poll(async () => (await remote.history('c')).length).toBeGreaterThan(3);
    const [fromStart, fromFive] = await Promise.all([
      collect(remote.watch('c')),
      collect(remote.watch('c', { after: 5 })),
    ]);

    const committed = (events) => events.filter(({ seq }) => seq);
    expect(committed(fromStart)).toEqual(committed(await own));
    expect(committed(fromFive)).toEqual(committed(await own).slice(5));
    expect(await collect(remote.watch('c', { after: fromStart.at(-1).seq }))).toEqual([]);
  });

  test('a watcher beside a detached run gets its deltas too, and can follow later runs', async () => {
    const { agent } = await twoAgents([{ text: 'One two three', delayMs: 30 }, 'Again']);
    const followed = [];
    const following = agent.watch('c', { follow: true }).subscribe((event) => followed.push(event));
    await agent.start('Go', C);
    expect(textIn(await collect(agent.watch('c')))).toBe('One two three');

    await agent.call('More', C);
    await expect.poll(() => followed.filter(({ type }) => type === 'run.end').length).toBe(2);
    following.unsubscribe();
    await expect(collect(agent.watch('nowhere'))).rejects.toMatchObject({ code: 'CONVERSATION_NOT_FOUND' });
  });

  test('calls that ask to wait take their turns, and one that gives up changes nothing', async () => {
    const release = deferred();
    const script = ({ messages }, index) => (index === 0 ? release.promise : `Re ${messages.at(-1).content}`);
    const { agent, remote } = await twoAgents(script);
    await agent.start('A', C);
    const impatient = new AbortController();
    const wait = (message, signal?) => remote.call(message, { ...C, whenBusy: 'wait', signal });
    const waiting = Promise.allSettled([wait('B'), wait('Never', impatient.signal), wait('C'), wait('D')]);

    expect((await remote.listRuns({ status: 'running' })).items).toMatchObject([{ question: 'A' }]);
    impatient.abort();
    release.resolve('Re A');
    expect((await waiting)[1].reason.code).toBe('ABORTED');
    expect(await transcript(agent)).toEqual(['A', 'Re A', 'B', 'Re B', 'C', 'Re C', 'D', 'Re D']);
  });

  test('a shutdown lets short runs finish, and parks the others for recover', async () => {
    let hangs = true;
    const script = ({ messages }) => (messages[0].content === 'Long' && hangs ? HANGS : { text: 'a b', delayMs: 10 });
    const { agent, remote } = await twoAgents(script);
    const [short, long] = [agent.call('Short'), agent.call('Long', C)];
    await agent.shutdown({ drainMs: 600 });
    hangs = false;

    expect([await short, await long]).toMatchObject([
      { status: 'completed' },
      { status: 'paused', reason: 'USER_INTERRUPT' },
    ]);
    await expect(agent.call('Late')).rejects.toMatchObject({ code: 'SHUT_DOWN' });
    expect(await remote.recover()).toMatchObject([{ status: 'completed', runId: (await long).runId }]);
  });

  test('a fork keeps the turns asked for, closes an open call as not run, and leaves the original alone', async () => {
    const t = spyTool(undefined, { needsApproval: true });
    const { agent, remote, mock } = await twoAgents(['One.', calls('t'), 'Branch.', 'Done.'], { tools: { t } });
    const ann = { userId: 'ann' };
    await agent.call('First', { ...C, ...ann });
    const paused = await agent.call('Second', { ...C, ...ann });

    const early = await remote.fork('c', { ...ann, turns: 1 });
    expect((await remote.history(early.conversationId, ann)).map(textOf)).toEqual(['First', 'One.']);
    await expect(remote.history(early.conversationId)).rejects.toMatchObject({ code: 'CONVERSATION_FORBIDDEN' });

    await remote.fork('c', { ...ann, to: 'branch' });
    await expect(remote.resume('branch', { ...ann, answers: approveAll(paused) })).rejects.toMatchObject({
      code: 'NOT_PENDING',
    });
    await remote.call('Instead', { conversationId: 'branch', ...ann });
    expect(resultsIn(mock.requests[2])).toEqual([expect.stringContaining('not run')]);

    expect((await agent.resume('c', { ...ann, answers: approveAll(paused) })).text).toBe('Done.');
    await expect(remote.fork('c', { ...ann, to: 'branch' })).rejects.toThrow('already exists');
  });
});

test('a stop sent straight after a call, or from inside its own tool, ends it', async () => {
  const t = spyTool((_input, { conversationId }) => agent.stop(conversationId));
  const { agent } = await agentWith(() => calls('t'), { tools: { t }, toolGraceMs: 10 });
  const [running, stopped] = [agent.call('Go', C), agent.stop('c')];
  expect([(await running).status, await stopped, (await agent.call('Go', C)).status]).toEqual([
    'cancelled',
    true,
    'cancelled',
  ]);
});

describe('limits', () => {
  const spending = () => ({ ...calls('t', 't'), usage: { inputTokens: 40, outputTokens: 10 } });

  test.each([
    [{ tokens: 150 }, 4],
    [{ toolCalls: 5 }, 4],
    [{ toolCalls: 6 }, 6],
  ])('%o holds across pauses, and leaves the conversation usable', async (limits, timesRun) => {
    const t = spyTool(undefined, { needsApproval: true });
    const script = ({ messages }) => (messages.at(-1).content === 'Next' ? 'Fine.' : spending());
    const { agent, another } = await agentWith(script, {
      tools: { t },
      store: await (await newDatabase('sqlite')).open(),
    });
    const approveForEver = async (result) =>
      approveForEver(await another().resume('c', { answers: approveAll(result) }));

    await expect(approveForEver(await agent.call('Go', { ...C, limits }))).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
    });
    expect([t.inputs.length, (await agent.call('Next', C)).text]).toEqual([timesRun, 'Fine.']);
  });

  test('time counts while working and not while paused', async () => {
    const tools = { t: spyTool(undefined, { needsApproval: true }) };
    const { agent, mock } = await agentWith([calls('t'), HANGS], { tools, limits: { timeMs: 500 } });
    const paused = await agent.call('Go', C);
    await sleep(600);
    await expect(agent.resume('c', { answers: approveAll(paused) })).rejects.toThrow('limits.timeMs');
    expect(mock.requests).toHaveLength(2);
  });
});

test.each(['interrupt', 'stop'])(
  'an %s that lands while a start is being committed keeps the tool from running',
  async (method) => {
    const t = spyTool(undefined, { needsApproval: true });
    const halts = [];
    const store = intercepted(await (await newDatabase('memory')).open(), async (change, commit) => {
      const isFirstStart = halts.length === 0 && change.batch?.facts.some(({ data }) => data.includes('"tool.start"'));
      if (isFirstStart) await sleep(20, halts.push(agent[method]('c')));
      return commit();
    });
    const { agent } = await agentWith([calls('t'), 'Done.'], { tools: { t }, store });
    await agent.resume('c', { answers: approveAll(await agent.call('Go', C)) });
    expect([t.inputs, (await agent.listRuns()).items[0].toolCalls]).toEqual([[], 0]);

    if (method === 'interrupt') await agent.resume('c');
    expect((await agent.history('c'))[2].status).toBe(method === 'interrupt' ? 'ok' : 'skipped');
  },
);

test('leaving a stream stores its cancellation first, and frees the conversation for the next call', async () => {
  const { agent } = await agentWith([HANGS, HANGS, 'Fine.'], { store: await (await newDatabase('sqlite')).open() });
  for await (const { type } of agent.stream('Go', C)) if (type === 'text.delta') break;
  expect((await agent.listRuns()).items[0].status).toBe('cancelled');

  await firstValueFrom(agent.stream('Go', C).pipe(filter(({ type }) => type === 'text.delta')));
  expect((await agent.call('Next', C)).text).toBe('Fine.');
});

test('steering that races with an answer does not make it fail', async () => {
  const tools = { t: spyTool(undefined, { needsApproval: true }) };
  const { agent } = await agentWith([calls('t'), 'Done.'], {
    tools,
    store: await (await newDatabase('sqlite')).open(),
  });
  const answers = approveAll(await agent.call('Go', C));
  expect((await Promise.all([agent.steer('c', { message: 'Also' }), agent.resume('c', { answers })]))[1].text).toBe(
    'Done.',
  );
});

test('a call whose toolParams never come can be aborted', async () => {
  const { agent } = await agentWith([], { toolParams: forever, toolGraceMs: 10 });
  await expect(agent.call('Go', { signal: AbortSignal.timeout(10) })).rejects.toMatchObject({ code: 'ABORTED' });
});

test('a run that reached a limit can be resumed with a higher one', async () => {
  const { agent } = await agentWith([calls('t'), 'Done.'], { tools: { t: spyTool() }, limits: { tokens: 1 } });
  await expect(agent.call('Go', C)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  expect((await agent.resume('c', { limits: { tokens: 10_000 } })).text).toBe('Done.');
});
