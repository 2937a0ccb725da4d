// How long the next turn takes after 500 facts and after 50,000, with working views of the same size.
// Usage: node long-history.js [postgres:// URL]
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ReactAgent } from 'agentx-ts';
import { openStore } from 'agentx-ts/store';
import { scriptedModel } from 'agentx-ts/testing';

const SAMPLES = 200;
const folder = mkdtempSync(join(tmpdir(), 'agentx-bench-'));
const target = process.argv[2] ?? join(folder, 'bench.db');

/** Resolves to the time of each turn. A new store has seen nothing of the conversation, so `isCold` reads it each time. */
async function turns(conversationId, isDone, isCold) {
  const compaction = { msgThreshold: 100, lastKeep: 20, model: scriptedModel(() => 'A summary.') };
  const times = [];
  let store = await openStore(target);
  while (!isDone((await store.thread(conversationId))?.head ?? 0, times.length)) {
    const model = scriptedModel(['Noted.']);
    const start = performance.now();
    await new ReactAgent({ model, store, compaction }).call('One more short message.', { conversationId });
    times.push(performance.now() - start);
    assert.ok(model.requests[0].messages.length <= 100);
    if (isCold) store = await store.close().then(() => openStore(target));
  }
  await store.close();
  return times;
}

const conversations = [500, 50_000].map((facts) => ({ facts, id: randomUUID(), times: [] }));
for (const { facts, id } of conversations) await turns(id, (head) => head >= facts, false);
for (let sample = 0; sample < SAMPLES; sample += 10) {
  for (const { id, times } of conversations) times.push(...(await turns(id, (_head, done) => done === 10, true)));
}
const [short, long] = conversations.map(({ times }) => times.sort((a, b) => a - b)[SAMPLES / 2]);
console.log(
  `From 500 facts: ${short.toFixed(2)} ms. From 50,000: ${long.toFixed(2)} ms. Ratio: ${(long / short).toFixed(2)}.`,
);
rmSync(folder, { recursive: true });
