// Writes this version's fixtures. Run it once for each release, and never change an earlier one's.
// Usage: scripts/with-postgres.sh node tests/releases/write.js
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openStore } from 'agentx-ts/store';
import { openApp } from './app.js';
import { record } from './recorded.js';

const [target] = process.argv.slice(2);
if (target) await fill(target);
else await writeAll();

async function writeAll() {
  const { AGENTX_TEST_POSTGRES_URL: url, POSTGRES_BIN = '' } = process.env;
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const folder = fileURLToPath(new URL(version, import.meta.url));
  mkdirSync(folder);
  await record(join(folder, 'recording.jsonl'));
  for (const each of [join(folder, 'sqlite.sqlite3'), url]) {
    const { signal } = spawnSync(process.execPath, [process.argv[1], each], { stdio: 'inherit' });
    if (signal !== 'SIGKILL') throw new Error('The last run did not crash.');
  }
  // Opening and closing it moves the write-ahead log into the file.
  execFileSync(process.execPath, [
    '-e',
    "require('better-sqlite3')(process.argv[1]).exec('vacuum').close()",
    join(folder, 'sqlite.sqlite3'),
  ]);
  const dump = execFileSync(join(POSTGRES_BIN, 'pg_dump'), ['--no-owner', '--inserts', url], { encoding: 'utf8' });
  // Without psql's own commands, comments, and a setting that older servers lack.
  writeFileSync(
    join(folder, 'postgres.sql'),
    dump.replace(/^(\\(un)?restrict .*|--.*|SET transaction_timeout.*)?\n/gm, ''),
  );
}

async function fill(target) {
  const store = await openStore(target);
  const { agent, ask, knowledge, memories } = await openApp(store, {
    onPay: () => process.kill(process.pid, 'SIGKILL'),
  });
  await knowledge.add([
    { source: 'tea.md', text: '# Tea\n\nSteep it for three minutes. 绿茶要用温水。' },
    { source: 'bread.md', text: '# Bread\n\nBake it hot.' },
  ]);
  await memories.add('ann', 'Drinks oolong');
  for (const id of [1, 2, 3, 4, 5]) await ask('compacted', 'read', { id });
  await ask('paused', 'call_cashier', { task: JSON.stringify(['pay', { id: 7 }]) });
  await agent.flush();
  await ask('crashed', 'pay', { id: 8 });
}
