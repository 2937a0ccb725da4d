// Installs the package in empty folders, from its tarball and from the last commit by git URL, and uses it there.
import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { startMockServer } from 'agentx-ts/testing';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const [, example] = /```ts\n(.*?)```/s.exec(readFileSync('README.md', 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'agentx-package-'));

const mock = await startMockServer(({ tools, messages }) => {
  const result = messages.find(({ role }) => role === 'tool');
  if (result) return `The tool said: ${result.content}`;
  return tools ? { toolCalls: [{ name: 'refund', input: { orderId: '42' } }] } : 'Hello from the mock.';
});

async function shell(command, cwd) {
  const env = { ...process.env, OPENAI_BASE_URL: mock.baseURL, OPENAI_API_KEY: 'key' };
  return (await promisify(exec)(command, { cwd, env })).stdout.trim();
}

async function check(name, source) {
  const app = join(scratch, name);
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  await shell(`npm install "${source}"`, app);

  writeFileSync(join(app, 'example.js'), example);
  assert.equal(await shell('node example.js', app), 'The tool said: Refunded order 42');
  assert.equal(await shell('npx agentx run Hello', app), 'Hello from the mock.');

  writeFileSync(join(app, 'example.ts'), example);
  cpSync('tests/consumer', app, { recursive: true });
  cpSync('packages/rag/fixtures', join(app, 'documents'), { recursive: true });
  assert.equal(
    await shell('node subpaths.js', app),
    'You can now call:|Sunny weather|Read it twice.|0 of 0 done.|a:1:seeded|seeded|<passage id|Helped|true|Likes tea|Served|true',
  );
  await shell(
    `npm install -D typescript@${devDependencies.typescript} @types/node@${devDependencies['@types/node']}`,
    app,
  );
  await shell('npx tsc -p tsconfig.app.json', app);
  console.log(`Installed from the ${name}: the README's example, every subpath and agentx run, and the types check.`);
}

try {
  const tarball = (await shell(`npm pack --silent --pack-destination "${scratch}"`)).split('\n').at(-1);
  const outcomes = await Promise.allSettled([
    check('tarball', join(scratch, tarball)),
    check('repository', `git+${pathToFileURL('.')}`),
  ]);
  for (const { reason } of outcomes) if (reason) throw reason;
} finally {
  await mock.close();
  rmSync(scratch, { recursive: true });
}
