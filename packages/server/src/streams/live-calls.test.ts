import { setTimeout as sleep } from 'node:timers/promises';
import { HttpAgent } from '@ag-ui/client';
import { AgentError } from 'agentx-ts';
import { describe, expect, test } from 'vitest';
import { deferred, eventsOf, KEYS, ofType, POSTGRES_URL, serving, spyTool, textIn } from '#support';
import { chatAt } from '../../fixtures/use-chat.js';

const RUNS = '/agents/shop/runs';
const authorization = `Bearer ${KEYS.ann}`;
const piece = (toolName, text) => ({ type: 'tool-delta', block: toolName, toolName, text });
const whole = (toolName, text) => ({ type: 'tool-call', block: toolName, toolName, arguments: text });
const call = (toolName, ...pieces) => [
  ...pieces.map((text) => piece(toolName, text)),
  whole(toolName, pieces.join('')),
];
const say = (text) => ({ type: 'text', text });
const CUT = new AgentError('MODEL_TRUNCATED', 'The stream was cut.');

/** Each reply is a list of chunks to emit, promises and functions to wait for, and errors to throw. */
function servingReplies(replies, options = {}) {
  async function stream(_request, emit) {
    for (const step of replies.shift() ?? [say('Done.')]) {
      if (step instanceof Error) throw step;
      if (step instanceof Promise) await step;
      else if (typeof step === 'function') await step();
      else emit(step);
    }
    emit({ type: 'finish', reason: 'stop' });
  }
  const tools = { look: spyTool(), refund: spyTool(undefined, { needsApproval: true }) };
  const models = { default: { provider: 'own', modelId: 'own', stream } };
  return serving([], { models, tools, ...options }).then((served) => ({ ...served, tools }));
}

/** Reads a run's events, and lets the model begin once it is listening. */
async function eventsFor(reply, { as = 'ann', ...options } = {}) {
  const listening = deferred();
  const { send } = await servingReplies([[listening.promise, ...reply]], options);
  const events = [];
  for await (const event of eventsOf(await send(RUNS, { message: 'Go', stream: true }, { as }))) {
    if (events.push(event) && event.type === 'round.start') listening.resolve();
  }
  return events;
}
const argumentsIn = (events, name = 'look') =>
  textIn(
    events.filter(({ toolName }) => toolName === name),
    'tool.delta',
  );

describe("a call's deltas", () => {
  test('stop before a secret that is split among them, while those of another call go on', async () => {
    const [look, refund] = [
      call('look', '{"key":"bob-k', 'ey-0123456789', '"}'),
      call('refund', '{"for":"bob', 'by"', '}'),
    ];
    const events = await eventsFor(look.flatMap((chunk, index) => [chunk, refund[index]]));
    expect([argumentsIn(events), argumentsIn(events, 'refund')]).toEqual(['{"key":"', '{"for":"bobby"}']);
    expect(ofType(events, 'tool.start')[0].input).toEqual({ key: '[redacted]' });
  });

  test('stop before a secret however JSON spells it, and keep their own spelling until then', async () => {
    const json = String.raw`{"a":"\u0070\\ \n","key":"p\u00e4\/\"ss"}`;
    const events = await eventsFor(call('look', ...json), { secrets: ['pä/"ss'] });
    expect(argumentsIn(events)).toBe(String.raw`{"a":"\u0070\\ \n","key":"`);
  });

  test('do not give away the start of a secret when the reply is cut off in it', async () => {
    const events = await eventsFor([piece('look', `{"key":"${KEYS.bob.slice(0, -1)}`), CUT]);
    expect([argumentsIn(events), ofType(events, 'retry').length]).toEqual(['{"key":"', 1]);
  });

  test('do not let through a secret in the text on both sides of them', async () => {
    const events = await eventsFor([say('It is bob-key'), ...call('look', '{}'), say('-0123456789.')]);
    expect(textIn(events)).toBe('It is [redacted].Done.');
  });

  test('show a quoted fault only to an admin', async () => {
    const reply = call('look', '{"note":"Its result cannot be', ' shown: ', 'hunter2"}');
    expect(JSON.stringify(await eventsFor(reply))).not.toContain('hunter2');
    expect(argumentsIn(await eventsFor(reply, { as: 'root' }))).toContain('hunter2');
  });

  test('are not sent to a client that missed their start', async () => {
    const joined = deferred();
    const [start, ...rest] = call('look', '{"key":"b', 'ob-key-0123456789"}');
    const { send } = await servingReplies([[start, joined.promise, ...rest, ...call('refund', '{}')]]);
    for await (const { type } of eventsOf(await send(RUNS, { message: 'Go', conversationId: 'c', stream: true })))
      if (type === 'tool.delta') break;
    const events = [];
    for await (const event of eventsOf(await send('/conversations/c/events')))
      if (events.push(event) && event.type === 'round.start') joined.resolve();
    expect([argumentsIn(events), argumentsIn(events, 'refund')]).toEqual(['', '{}']);
  });

  test('end where a slow client fell behind, and never go on after a gap', async () => {
    const [listening, written, caughtUp] = [deferred(), deferred(), deferred()];
    const pieces = ['{"text":"', ...Array.from({ length: 100 }, (_, index) => `${index} `.repeat(3000))];
    const flood = pieces.flatMap((text) => [piece('look', text), () => sleep(0)]);
    const ending = [piece('look', '"}'), whole('look', `${pieces.join('')}"}`)];
    const { server } = await servingReplies([
      [listening.promise, ...flood, written.resolve, caughtUp.promise, ...ending],
    ]);
    const headers = { authorization, 'content-type': 'application/json' };
    const body = JSON.stringify({ message: 'Go', stream: true });
    const response = await server.fetch(
      new Request(`http://localhost/api/v1${RUNS}`, { method: 'POST', headers, body }),
    );
    const events = [];
    for await (const event of eventsOf(response)) {
      if (events.push(event) && event.type !== 'round.start') continue;
      listening.resolve();
      await written.promise;
      setTimeout(caughtUp.resolve, 300);
    }
    const seen = argumentsIn(events);
    expect([pieces.join('').startsWith(seen), seen.length > 0, seen.includes('99 ')]).toEqual([true, true, false]);
    expect(ofType(events, 'tool.start')[0].input.text).toContain('99 ');
  });

  test.skipIf(!POSTGRES_URL)('come whole from a worker, even one that is larger than a notice', async () => {
    const json = JSON.stringify({ text: '茶🍵'.repeat(5000) });
    const seen = deferred();
    const { send, worker } = await servingReplies([[piece('look', json), seen.promise, whole('look', json)]], {
      database: 'postgres',
      useWorkers: true,
    });
    const events = eventsOf(await send(RUNS, { message: 'Go', stream: true }));
    await worker();
    let text = '';
    for await (const event of events) {
      text += argumentsIn([event]);
      if (text.length >= json.length) seen.resolve();
    }
    expect(text).toBe(json);
  });
});

/** Each gives a client that has `send`, `approve`, and `shown`: its texts, and its calls as names with their input. */
const CLIENTS = {
  useChat(url) {
    const { chat } = chatAt(url);
    const parts = () => chat.messages.filter(({ role }) => role === 'assistant').flatMap(({ parts }) => parts);
    return {
      send: () => chat.sendMessage({ text: 'Go' }),
      approve: () =>
        chat.addToolApprovalResponse({ id: parts().findLast(({ approval }) => approval).approval.id, approved: true }),
      shown: () =>
        parts().flatMap(({ type, text, state, input, rawInput }) => {
          if (!type.startsWith('tool-')) return text ?? [];
          return `${type.slice(5)} ${state === 'input-streaming' ? rawInput : JSON.stringify(input)}`;
        }),
    };
  },
  'AG-UI'(url) {
    const client = new HttpAgent({ url: `${url}/api/v1/agents/shop/ag-ui`, threadId: 'c', headers: { authorization } });
    client.addMessage({ id: 'one', role: 'user', content: 'Go' });
    return {
      client,
      send: () => client.runAgent(),
      approve: (more = {}) =>
        client.runAgent({
          resume: [
            { interruptId: client.pendingInterrupts[0].id, status: 'resolved', payload: { approved: true, ...more } },
          ],
        }),
      shown: () =>
        client.messages
          .filter(({ role }) => role === 'assistant')
          .flatMap(
            ({ content, toolCalls }) =>
              toolCalls?.map((each) => `${each.function.name} ${each.function.arguments}`) ?? content,
          ),
    };
  },
};

describe.each(Object.keys(CLIENTS))('%s', (kind) => {
  /** The model begins once the client's stream is open, so that no delta is missed. */
  async function begin([first, ...replies], options = {}) {
    const listening = deferred();
    const served = await servingReplies([[say('Well. '), listening.promise, ...first], ...replies], options);
    const client = CLIENTS[kind](served.url);
    const sent = client.send();
    await expect.poll(client.shown).toEqual(['Well. ']);
    listening.resolve();
    return { ...served, ...client, sent };
  }

  test('shows arguments as they are written, and takes them back at a retry', async () => {
    const seen = deferred();
    const { shown, sent } = await begin([
      [piece('look', '{"order'), piece('look', '":1'), seen.promise, CUT],
      call('look', '{"order"', ':2}'),
    ]);
    await expect.poll(shown).toEqual(['Well. ', 'look {"order":1']);
    seen.resolve();
    await sent;
    expect(shown()).toEqual(['look {"order":2}', 'Done.']);
  });

  test('loses a call that was being written when the run is stopped', async () => {
    const { shown, sent, api } = await begin([[piece('look', '{"order":1'), deferred().promise]]);
    await expect.poll(shown).toContain('look {"order":1');
    await api('/conversations/c/stop', {});
    await sent;
    expect(shown()).toEqual([]);
  });

  test.each([
    ['the end', ['{"a":1']],
    ['the middle', ['{"a":1', '}']],
  ])('gets the whole input when %s of its deltas was lost', async (_part, pieces) => {
    const { shown, sent } = await begin([
      [...pieces.map((text) => piece('look', text)), whole('look', '{"a":1,"c":2}')],
    ]);
    await sent;
    expect(shown()).toEqual(['Well. ', 'look {"a":1,"c":2}', 'Done.']);
  });

  test('shows the input as a hook has changed it', async () => {
    const plugins = { cap: { name: 'cap', hooks: { beforeToolExecution: () => ({ input: { amount: 5 } }) } } };
    const reply = [...call('look', '{"amount":', '90}'), ...call('refund', '{"amount":', '90}')];
    const { shown, sent } = await begin([reply], { plugins, config: { plugins: ['cap'] } });
    await sent;
    expect(shown()).toEqual(['Well. ', 'look {"amount":5}', 'refund {"amount":5}']);
  });

  test('does not show a call that waits its turn behind an approval, and goes on once that is given', async () => {
    const flow = { start: 'talk', states: { talk: { instructions: 'Help', tools: ['look', 'refund'] } } };
    const agents = [{ id: 'shop', strategy: 'guided', config: { tools: ['look', 'refund'], flow } }];
    const { shown, sent, approve } = await begin([[...call('refund', '{"a":', '1}'), ...call('look', '{"c":', '2}')]], {
      agents,
    });
    await sent;
    expect(shown()).toEqual(['Well. ', 'refund {"a":1}']);
    await approve();
    await expect.poll(shown).toEqual(['Well. ', 'refund {"a":1}', 'look {"c":2}', 'Done.']);
  });

  test("shows of a subagent's calls only the one that needs a person", async () => {
    const agents = [
      { id: 'shop', strategy: 'react', config: { subagents: ['clerk'] } },
      { id: 'clerk', strategy: 'react', config: { tools: ['look', 'refund'] } },
    ];
    const replies = [call('call_clerk', '{"task":', '"Pay"}'), call('look', '{', '}'), call('refund', '{"a":', '1}')];
    const { shown, sent, approve } = await begin(replies, { agents });
    await sent;
    await approve();
    await expect.poll(shown).toEqual(['Well. ', 'call_clerk {"task":"Pay"}', 'refund {"a":1}', 'Done.']);
  });
});

test('AG-UI shows the input as a person has edited it', async () => {
  const { url } = await servingReplies([call('refund', '{"amount":', '90}')]);
  const { send, approve, shown } = CLIENTS['AG-UI'](url);
  await send();
  await approve({ editedArgs: { amount: 7 } });
  expect(shown()).toEqual(['refund {"amount":7}', 'Done.']);
});

test('a chat that is reloaded amid the arguments gets the call whole, and later as a person has edited it', async () => {
  const [reloaded, reloadedAgain] = [deferred(), deferred()];
  const [start, ...rest] = call('refund', '{"amount":', '90}');
  const { url, api } = await servingReplies([
    [say('Well.'), ...call('look', '{}')],
    [start, reloaded.promise, ...rest],
    [reloadedAgain.promise, say('Paid.')],
  ]);
  await api(RUNS, { message: 'Go', conversationId: 'c', wait: false });
  async function reload(gate, last) {
    const { chat, parts } = chatAt(url);
    const resuming = chat.resumeStream();
    await expect.poll(parts).toContain(last);
    gate.resolve();
    await resuming;
    return chat.messages[0].parts.filter(({ type }) => type === 'tool-refund');
  }

  const [asked] = await reload(reloaded, 'tool-look output-available');
  expect(asked).toMatchObject({ state: 'approval-requested', input: { amount: 90 } });
  const answers = { [asked.approval.id]: { approve: true, input: { amount: 7 } } };
  await api('/conversations/c/resume', { answers, wait: false });
  expect(await reload(reloadedAgain, 'tool-refund output-available')).toMatchObject([{ input: { amount: 7 } }]);
});

describe('sources', () => {
  const [page, file] = [{ url: 'https://example.com/kettles', title: 'Kettles' }, { title: 'manual.pdf' }];
  const cite = (...sources) => sources.map((source) => ({ type: 'source', source }));
  const replies = () => [
    [...cite(page), ...call('look', '{}')],
    [say('Steel.'), ...cite(page, file)],
  ];

  test('are parts of the message in useChat, each once', async () => {
    const { chat } = chatAt((await servingReplies(replies())).url);
    await chat.sendMessage({ text: 'Go' });
    expect(chat.messages[1].parts.filter(({ type }) => type.startsWith('source'))).toMatchObject([
      { type: 'source-url', ...page },
      { type: 'source-document', ...file },
    ]);
  });

  test('are custom events in AG-UI', async () => {
    const { client } = CLIENTS['AG-UI']((await servingReplies(replies())).url);
    const seen = [];
    await client.runAgent({}, { onCustomEvent: ({ event }) => void seen.push([event.name, event.value]) });
    expect(seen).toEqual([
      ['source', page],
      ['source', file],
    ]);
  });
});

test("a provider's warning is given in full only to an admin", async () => {
  const warningFor = async (as) =>
    ofType(
      await eventsFor([{ type: 'warning', message: 'my-deployment takes no seed.' }, say('Hi')], { as }),
      'warning',
    )[0].message;
  expect(await warningFor('root')).toBe('my-deployment takes no seed.');
  expect(await warningFor('ann')).toMatch(/^The model's provider gave a warning\. An admin/);
});
