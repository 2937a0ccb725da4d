import assert from 'node:assert/strict';
import type { RunFilter, Store } from 'agentx-ts';
import type { Command, Position, Wait } from '#core';
import {
  allFacts,
  append,
  type Check,
  claim,
  fact,
  pause,
  RUN_ID,
  refused,
  release,
  same,
  summary,
  trace,
} from './fixtures.js';

const PROMPT = { hash: 'hash', data: '{"system":"Be brief."}' };

export const DATA_CHECKS: Record<string, Check> = {
  'reads back any JSON text exactly, under any id': {
    async run({ store, other }) {
      const data = JSON.stringify({ 'a\0b': ['\ud800', '😀', '\\u0000', "'; drop table x; -- ? $1", '中文'] });
      const facts = [fact(1, { data, agentPath: 'child', stateKey: 'original_messages', at: 2 ** 42 })];
      const thread = await claim(store, `it's "?" $1 \\ 会话`, { head: 1, facts }, 'ü');
      same(await allFacts(other, thread), facts);
      same(await other.thread(thread.conversationId), thread);
    },
  },

  'gives the first job of each key, changes it only by its version, and deletes it with its conversation': {
    async run({ store, other }) {
      const job = (key: string, plugin = 'p') => {
        return { conversationId: 'c', runId: RUN_ID, agent: 'agent', plugin, key, firstSeq: 1, lastSeq: 2, data: '{}' };
      };
      const jobs = [job('a'), { ...job('a'), data: '2' }, job('b'), job('c', 'another')];
      const thread = await release(store, await claim(store, 'c'), { jobs });
      const list = () => other.jobs({ agent: 'agent', plugins: ['p'], limit: 9 });
      const [first, second] = await list();
      assert.ok(first && second && first.dueInMs <= 0);
      same(first, { ...first, ...job('a'), attempts: 0, isRunning: false });

      const schedule = { dueInMs: 60_000, attempts: 1, isRunning: true };
      const claims = await Promise.all([store.changeJob(first, schedule), other.changeJob(first, schedule)]);
      assert.deepEqual(claims.sort(), [false, true]);
      const [next, held] = await list();
      assert.ok(held && held.dueInMs > 50_000);
      same([next?.id, held], [second.id, { ...first, ...schedule, version: first.version + 1, dueInMs: held.dueInMs }]);

      assert.deepEqual([await store.changeJob(first, null), await store.changeJob(held, null)], [false, true]);
      assert.deepEqual((await list()).map(({ data }) => data).sort(), ['2', '{}']);
      await store.commit({ type: 'delete', conversationId: 'c', seen: thread });
      assert.deepEqual(await list(), []);
    },
  },

  'keeps waits until they are closed, lists those that are due, and lets one answer consume each': {
    async run({ store, other }) {
      const wait = (id: string, seq: number, parts: Partial<Wait> = {}): Wait => {
        return { conversationId: 'c', id, agent: 'agent', kind: 'timer', seq, ...parts };
      };
      const asked = wait('z', 1, { kind: 'approval', pending: pause('c').pending[0] });
      const opened = [asked, wait('past', 2, { wakeAt: 1000 }), wait('future', 3, { wakeAt: 2 ** 50 })];
      const thread = await claim(store, 'c', { waits: { opened, closed: [] } });
      await append(store, thread, { waits: { opened, closed: [] } });
      same(await other.waits({ conversationIds: ['c', 'another'] }), opened);
      same(await other.waits({ agent: 'agent', isDue: true }), [opened[1]]);
      assert.deepEqual(
        [await other.waits({ agent: 'another' }), await other.waits({ conversationIds: ['d'] })],
        [[], []],
      );

      const command: Command = { type: 'answer', entries: [] };
      const answer = { conversationId: 'c', runId: RUN_ID, command, consumes: { waitIds: ['z'], seen: thread } };
      const sends = await Promise.allSettled([store, other].map((each) => each.commit({ type: 'send', ...answer })));
      assert.deepEqual(sends.map(({ status }) => status).sort(), ['fulfilled', 'rejected']);
      const held = await append(store, thread, { waits: { opened: [], closed: ['past'] } });
      same([await other.waits({}), await other.inbox('c')], [[opened[2]], [{ number: 1, command }]]);

      await store.commit({ type: 'delete', conversationId: 'c', seen: held, token: held.token });
      assert.deepEqual(await other.waits({}), []);
    },
  },

  'orders facts by seq when the clock stands still or runs backwards': {
    async run({ store }) {
      const facts = Array.from({ length: 250 }, (_, index) => fact(index + 1, { at: 1000 - Math.floor(index / 50) }));
      const thread = await claim(store, 'c', { head: 150, facts: facts.slice(0, 150) });
      await append(store, thread, { head: 250, facts: facts.slice(150) });
      same(await allFacts(store, thread), facts);
    },
  },

  'selects facts by range, key, path and seq': {
    async run({ store }) {
      const facts = [1, 2, 3, 4, 5].map((seq) =>
        fact(seq, seq % 2 ? { stateKey: 'original_messages' } : { agentPath: seq === 2 ? 'a_/b' : 'ab' }),
      );
      await claim(store, 'c', { head: 5, facts });
      await claim(store, 'another', { head: 1, facts: [fact(1)] });
      const seqs = async (query: object) =>
        (await store.facts('c', { after: 0, limit: 9, ...query })).map(({ seq }) => seq);
      assert.deepEqual([await seqs({ runId: RUN_ID, limit: 1 }), await seqs({ runId: 'another' })], [[1], []]);
      assert.deepEqual(await seqs({ after: 1, through: 4 }), [2, 3, 4]);
      assert.deepEqual(await seqs({ stateKey: 'original_messages', limit: 2 }), [1, 3]);
      assert.deepEqual(await seqs({ seqs: [5, 2] }), [2, 5]);
      assert.deepEqual(
        [await seqs({ under: 'a_' }), await seqs({ under: 'ab' }), await seqs({ under: 'a' })],
        [[2], [4], []],
      );
    },
  },

  'keeps the latest checkpoint': {
    async run({ store }) {
      const thread = await claim(store, 'c');
      assert.equal(await store.checkpoint('c'), undefined);
      await append(store, thread, { checkpoint: { seq: 1, data: '1' } });
      await append(store, thread, { checkpoint: { seq: 2, data: '2' } });
      await append(store, thread);
      same(await store.checkpoint('c'), { seq: 2, data: '2' });
    },
  },

  'pages traces by seq and run': {
    async run({ store }) {
      const traces = [trace(1, { promptHash: 'hash' }), trace(2, { kind: 'tool' }), trace(3, { runId: 'later' })];
      await claim(store, 'c', { traces, prompts: [PROMPT] });
      same(await store.traces('c', { after: 0, limit: 2 }), traces.slice(0, 2));
      same(await store.traces('c', { after: 1, runId: RUN_ID, limit: 9 }), [traces[1]]);
    },
  },

  "updates a run's row in place and lists runs newest first": {
    async run({ store }) {
      const thread = await claim(store, 'c', { runs: [summary('c')] });
      const error = { code: 'MODEL_AUTH', message: 'a\0b' } as const;
      const ended = summary('c', { status: 'failed', question: 'q', answer: 'a', error, endedAt: 2000 });
      const later = summary('c', { runId: 'later' });
      await append(store, thread, { runs: [later] });
      await append(store, thread, { runs: [ended] });
      same(
        (await store.listRuns({ limit: 9 })).map(({ item }) => item),
        [later, ended],
      );
      same(
        (await store.listRuns({ status: 'failed', conversationId: 'c', limit: 9 })).map(({ item }) => item),
        [ended],
      );
    },
  },

  'finds runs by their id, and by text in any case that stays text': {
    async run({ store }) {
      const runs = [
        summary('c', { runId: 'r1', question: 'Où est ÉLAN? 100% [a*]' }),
        summary('c', { runId: 'r2', answer: '退款 a.b\\' }),
      ];
      await append(store, await claim(store, 'c'), { runs });
      const found = async (filter: RunFilter) =>
        (await store.listRuns({ ...filter, limit: 9 })).map(({ item }) => item.runId);
      assert.deepEqual(await found({ runId: 'r1' }), ['r1']);
      assert.deepEqual(await found({ runId: 'r' }), ['r2', 'r1']);
      for (const search of ['OÙ EST élan?', '0% [a*]', 'R1']) assert.deepEqual(await found({ search }), ['r1'], search);
      for (const search of ['退款', 'A.B\\']) assert.deepEqual(await found({ search }), ['r2'], search);
      for (const search of ['o?', 'est*lan', 'o.', '1_0', '(', '%a', 'é*?'])
        assert.deepEqual(await found({ search }), [], search);
    },
  },

  'keeps a pause until it is removed, and can leave out expired ones': {
    async run({ store }) {
      const expiring = pause('c', { expiresAt: 5000 });
      const thread = await claim(store, 'c', { pause: expiring });
      await append(store, thread);
      same((await store.listPauses({ unexpiredAt: 4999, limit: 9 }))[0]?.item, expiring);
      assert.deepEqual(await store.listPauses({ unexpiredAt: 5000, limit: 9 }), []);
      await append(store, thread, { pause: null });
      assert.deepEqual(await store.listPauses({ limit: 9 }), []);
    },
  },

  "pages every listing without gap or repeat, and never shows another owner's": {
    async run({ store }) {
      const owners = ['ann', 'ann', 'ann', 'ann', 'ann', 'bob', undefined];
      const begin = (userId: string | undefined, index: number) =>
        claim(
          store,
          `c${index}`,
          { runs: [summary(`c${index}`, { userId })], pause: pause(`c${index}`, { userId }) },
          userId,
        );
      await Promise.all(owners.map(begin));

      for (const list of ['listThreads', 'listRuns', 'listPauses'] as const) {
        assert.deepEqual(await listed(store, list, { owner: 'ann' }), ['c0', 'c1', 'c2', 'c3', 'c4']);
        assert.deepEqual(await listed(store, list, { owner: null }), ['c6']);
        assert.equal((await listed(store, list, { agent: 'agent' })).length, owners.length);
        assert.deepEqual(await listed(store, list, { agent: 'another' }), []);
      }
      assert.deepEqual(await listed(store, 'listThreads', { status: 'paused' }), []);
      assert.deepEqual(await listed(store, 'listThreads', { leased: false }), []);
      assert.deepEqual(await listed(store, 'listThreads', { leased: true, owner: 'bob' }), ['c5']);
    },
  },

  'deletes all of a conversation and nothing else, and a prompt with its last user': {
    async run({ store }) {
      const begin = async (id: string) => {
        const parts = {
          facts: [fact(1)],
          traces: [trace(1, { promptHash: 'hash' })],
          prompts: [PROMPT],
          runs: [summary(id)],
        };
        const held = await claim(store, id, { head: 1, ...parts, pause: pause(id), checkpoint: { seq: 1, data: '1' } });
        await refused(store.commit({ type: 'delete', conversationId: id, seen: held }), 'CONVERSATION_BUSY');
        return release(
          store,
          await store.commit({ type: 'send', conversationId: id, runId: RUN_ID, command: { type: 'stop' } }),
        );
      };
      const [gone, kept] = [await begin('gone'), await begin('kept')];

      await store.commit({ type: 'delete', conversationId: 'gone', seen: gone });
      const traces = await store.traces('gone', { after: 0, limit: 9 });
      same(
        [await allFacts(store, gone), traces, await store.inbox('gone'), await store.checkpoint('gone')],
        [[], [], [], null],
      );
      for (const list of ['listThreads', 'listRuns', 'listPauses'] as const) {
        assert.deepEqual(await listed(store, list, {}), ['kept']);
      }
      assert.equal(await store.prompt('hash'), PROMPT.data);

      await store.commit({ type: 'delete', conversationId: 'kept', seen: kept });
      assert.equal(await store.prompt('hash'), undefined);
    },
  },
};

/** The ids in a whole listing, read two at a time, sorted. */
async function listed(
  store: Store,
  list: 'listThreads' | 'listRuns' | 'listPauses',
  filter: object,
): Promise<string[]> {
  const ids: string[] = [];
  let before: Position | undefined;
  do {
    const rows = await store[list]({ ...filter, before, limit: 2 });
    ids.push(...rows.map(({ conversationId }) => conversationId));
    before = rows[1];
  } while (before);
  return ids.sort();
}
