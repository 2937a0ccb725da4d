import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { append, type Check, claim, jobUsage, RUN_ID, refused, release, same, spend, summary } from './fixtures.js';

const OF_RUN = { conversationIds: ['c'], runIds: [RUN_ID] };

export const USAGE_CHECKS: Record<string, Check> = {
  "keeps a run's cost to the last digit, split by model, and tells a cost of nothing from an unknown one": {
    async run({ store, other }) {
      const { usage } = summary('c');
      const priced = { ...usage, cost: 1234.000000123456 };
      const runs = [
        summary('c', { runId: 'priced', usage: { ...priced, byModel: { 'a/b\0': priced, unpriced: usage } } }),
        summary('c', { runId: 'free', usage: { ...usage, cost: 0 } }),
        summary('c', { runId: 'unknown' }),
      ];
      const thread = await claim(store, 'c');
      for (const run of runs) await append(store, thread, { runs: [run] });
      same(
        (await other.listRuns({ limit: 9 })).map(({ item }) => item),
        runs.toReversed(),
      );
    },
  },

  "adds what a job spent once, beside another's lease, and apart from the run's row": {
    async run({ store, other }) {
      const held = await claim(store, 'c', { runs: [summary('c')] });
      const later = jobUsage('c', 'a', { startedAt: 2000, userId: 'ann', errorCode: 'MODEL_STALLED' });
      const earlier = jobUsage('c', 'b');
      await spend(other, held, later);
      await Promise.all([spend(store, held, earlier), spend(other, held, earlier)]);
      await spend(other, held, jobUsage('c', 'c', { runId: 'another' }));
      same(await other.thread('c'), held);

      await release(store, held, { runs: [summary('c')] });
      same(await store.jobUsage(OF_RUN), [earlier, later]);
      same(await store.jobUsage({ conversationIds: ['c', 'c', 'd'], runIds: [RUN_ID] }), [earlier, later]);
      same((await store.listRuns({ limit: 9 }))[0]?.item, summary('c'));
    },
  },

  'deletes what jobs spent with the conversation, and takes no more for it, even once its id is used again': {
    async run({ store, other }) {
      const seen = await release(store, await claim(store, 'c'));
      await spend(other, seen, jobUsage('c', 'a'));
      await store.commit({ type: 'delete', conversationId: 'c', seen });
      await refused(spend(other, seen, jobUsage('c', 'b')), 'CONVERSATION_NOT_FOUND');
      assert.equal(await store.thread('c'), undefined);

      await sleep(5);
      await claim(store, 'c');
      await refused(spend(other, seen, jobUsage('c', 'c')), 'CONVERSATION_NOT_FOUND');
      assert.deepEqual(await store.jobUsage(OF_RUN), []);
    },
  },
};
