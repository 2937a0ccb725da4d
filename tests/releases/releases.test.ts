import { randomUUID } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { textOf } from 'agentx-ts';
import { openStore, tablesOf } from 'agentx-ts/store';
import { replayModel } from 'agentx-ts/testing';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { approveAll, onEachDatabase, POSTGRES_URL, tempFolder } from '#support';
import { openApp } from './app.js';
import { converse } from './recorded.js';

const VERSIONS = readdirSync(new URL('.', import.meta.url)).filter((name) => /^\d/.test(name));
const ann = { userId: 'ann' };

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

async function copyOf(version, kind) {
  if (kind === 'sqlite') {
    const file = join(tempFolder(), 'copy.db');
    copyFileSync(new URL(`${version}/sqlite.sqlite3`, import.meta.url), file);
    return file;
  }
  const name = `release_${randomUUID().replaceAll('-', '')}`;
  const url = Object.assign(new URL(POSTGRES_URL), { pathname: name }).href;
  await query(POSTGRES_URL, `create database ${name}`);
  onTestFinished(() => query(POSTGRES_URL, `drop database ${name} with (force)`));
  await query(url, readFileSync(new URL(`${version}/postgres.sql`, import.meta.url), 'utf8'));
  return url;
}

onEachDatabase('what a release has stored', (kind) => {
  test.each(VERSIONS)('%s opens whole, and its runs go on', async (version) => {
    const store = await openStore(await copyOf(version, kind));
    onTestFinished(() => store.close());
    // The crashed process's lease has run out, whatever this machine's clock says.
    await tablesOf(store).query('update agentx_thread set lease_expires_at = 1 where lease_expires_at is not null');
    const paid = [];
    const { agent, ask, model, knowledge, memories } = await openApp(store, { onPay: (id) => paid.push(id) && 'Paid' });
    onTestFinished(() => agent.shutdown());

    const usageIn = async (conversationId) => (await agent.listRuns({ ...ann, conversationId })).items[0].usage;
    expect(await usageIn('compacted')).toMatchObject({ cacheWriteTokens: 0, cost: undefined, byModel: undefined });
    const atPause = await usageIn('paused');

    const history = await agent.history('compacted', ann);
    const view = await agent.workingView('compacted', ann);
    expect(history.filter(({ role }) => role === 'tool').map((result) => textOf(result).slice(0, 6))).toEqual(
      [1, 2, 3, 4, 5].map((id) => `Page ${id}`),
    );
    expect(view.messages.length).toBeLessThan(history.length);
    const [first] = (await agent.listTraces('compacted', ann)).items;
    expect([first.usage.cacheWriteTokens, first.usage.cost]).toEqual([0, undefined]);
    expect(first.request).toMatchObject({
      system: expect.stringContaining('Drinks oolong'),
      messages: [{ role: 'user' }],
    });
    expect((await ask('compacted', 'context_reload', { id: 'ctx_1' })).text).toContain('Page 1. Entry.');
    expect(model.requests[0].messages).toHaveLength(view.messages.length + 1);

    const answers = approveAll(await agent.getPause('paused', ann));
    const resumed = await agent.resume('paused', { ...ann, answers });
    expect(resumed).toMatchObject({ status: 'completed', text: 'ok: ok: Paid' });
    // What was used before the pause had no price, so only the rest has a cost.
    const { cost, cacheWriteTokens, totalTokens, byModel } = resumed.usage;
    expect([cost, cacheWriteTokens, byModel.scripted.cost > 0]).toEqual([undefined, 0, true]);
    expect(totalTokens).toBe(atPause.totalTokens + byModel.scripted.totalTokens);
    expect(await agent.resume('crashed', ann)).toMatchObject({
      text: expect.stringMatching(/^unknown/),
    });
    expect(paid).toEqual([7]);

    expect(await memories.list('ann')).toMatchObject([{ text: 'Drinks oolong' }]);
    for (const [words, method] of [
      ['steeping', 'keyword'],
      ['绿茶', 'keyword'],
      ['oolong', 'vector'],
    ]) {
      expect((await knowledge.search(words, { method }))[0].source).toBe('tea.md');
    }
  });
});

test.each(VERSIONS)('a recording made by %s still replays', async (version) => {
  const model = replayModel(fileURLToPath(new URL(`${version}/recording.jsonl`, import.meta.url)));
  expect(await converse(model)).toEqual(['It is about tea.', { page: 1 }]);
});
