import { setTimeout as sleep } from 'node:timers/promises';
import { openChunkStore } from 'agentx-ts/rag';
import { chunkStoreConformance } from 'agentx-ts/testing';
import { expect, test } from 'vitest';
import { deferred, embeddingServer, forever, newIndex, onEachIndex, startNode } from '#support';

onEachIndex('a chunk store', (kind) => {
  const checks = chunkStoreConformance(async () => {
    const { target, collection } = await newIndex(kind);
    return Promise.all([openChunkStore(target, collection), openChunkStore(target, collection)]);
  });
  for (const { name, run } of checks) test(name, run);

  test('a process that is killed while it indexes leaves a whole version searchable', async () => {
    const reached = deferred();
    const vectorOf = (text) => (text.endsWith('version2') ? (reached.resolve() ?? forever()) : undefined);
    const embeddings = await embeddingServer({ vectorOf });
    const { target, collection, open } = await newIndex(kind);
    const start = (first) =>
      startNode('tests/processes/indexer.js', [
        JSON.stringify({ target, collection, baseURL: embeddings.baseURL }),
        first,
      ]);
    const knowledge = await open({ embedding: embeddings.model() });
    async function storedVersion() {
      const [{ version }] = (await knowledge.list()).map(({ metadata }) => metadata);
      for (const method of ['keyword', 'vector']) {
        const passages = await knowledge.search('manual', { method, limit: 100 });
        expect([passages.length, passages.filter(({ text }) => text.endsWith(`version${version}`)).length]).toEqual([
          100, 10,
        ]);
      }
      return version;
    }

    const first = start('1');
    await reached.promise;
    first.child.kill('SIGKILL');
    expect(await storedVersion()).toBe(1);

    // These land anywhere, and most of the time goes on writing.
    for (const delay of [3, 11, 23]) {
      const { child, output, ended } = start(`${delay}00`);
      await expect.poll(() => output.stdout.split('\n').length).toBeGreaterThan(2);
      await sleep(delay);
      child.kill('SIGKILL');
      const lastDone = Number((await ended).stdout.trim().split('\n').at(-1));
      await sleep(200);
      expect([lastDone, lastDone + 1]).toContain(await storedVersion());
    }
  });
});
