import { ReactAgent, textOf } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';
import { expect, test, vi } from 'vitest';
import { newDatabase, onEachStore } from '#support';
import { reactFolding } from '../react/fold.js';
import { Journal } from './journal.js';
import { loadJournal } from './load.js';

const SUMMARY = { role: 'user', content: [{ type: 'text', text: 'Summary' }] };

/** Thirty turns, of which the working view keeps a summary and the last. */
async function compacted(kind) {
  const store = await (await newDatabase(kind)).open();
  const model = scriptedModel((_request, index) => `A${index}`);
  const agent = new ReactAgent({ model, store });
  for (let turn = 0; turn < 30; turn++) await agent.call(`Q${turn}`, { conversationId: 'c' });

  const seen = await store.thread('c');
  const view = [SUMMARY, ...(await agent.history('c')).slice(-2).map(({ seq }) => seq)];
  const rules = { owner: { conversationId: 'c' }, program: reactFolding, sessions: true };
  const claim = { store, rules, agent: 'agent', seen, state: await loadJournal(store, reactFolding, 'c', seen.head) };
  const { journal } = await Journal.claim(claim, [{ fact: { type: 'compaction', internal: { view } } }]);
  await journal.release([], 0);
  return { store, model, agent };
}

onEachStore('a conversation with a working view', (kind) => {
  test('continues from that view, reading no more than it, and keeps its whole history', async () => {
    const { store, model, agent } = await compacted(kind);
    const reads = vi.spyOn(store, 'facts');
    await agent.call('Next', { conversationId: 'c' });

    expect(reads.mock.settledResults.flatMap(({ value }) => value)).toHaveLength(2);
    expect(model.requests.at(-1).messages.map(textOf)).toEqual(['Summary', 'Q29', 'A29', 'Next']);
    expect(await agent.history('c')).toHaveLength(62);
  });

  test('folds to the same state without its checkpoint', async () => {
    const { store } = await compacted(kind);
    const load = async () =>
      JSON.parse(JSON.stringify(await loadJournal(store, reactFolding, 'c', (await store.thread('c')).head)));
    const fromCheckpoint = await load();
    vi.spyOn(store, 'checkpoint').mockResolvedValue(undefined);
    expect(await load()).toEqual(fromCheckpoint);
  });
});
