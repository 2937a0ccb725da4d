// Checks the manual: its links lead somewhere, it names every error code, and each TypeScript block type-checks and runs.
// A block that needs a live service has `<!-- not run: why -->` on the line before it.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { startProvider } from './mock-provider.js';

// Among the samples, the blocks find the package and its peers as a user's program would.
const WORK = resolve('samples/.docs');
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  'samples/README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (file) => readFileSync(file, 'utf8');

checkLinks();
checkErrorCodes();
await checkBlocks(PAGES.flatMap(blocksIn));

function checkLinks() {
  const anchorsIn = (file) =>
    Array.from(read(file).matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  for (const page of PAGES) {
    for (const [link, path, anchor] of read(page)
      .replace(/```.*?```/gs, '')
      .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert(existsSync(target) && (!anchor || anchorsIn(target).includes(anchor)), `${page}: ${link} leads nowhere`);
    }
  }
}

/** Each package adds its own codes to one type, so the compiler compares that type with the table's first column. */
function checkErrorCodes() {
  const codes = read('docs/errors.md')
    .match(/^\| `[A-Z][^|]*/gm)
    .flatMap((cell) => cell.match(/\w+/g));
  const table = JSON.stringify(Object.fromEntries(codes.map((code) => [code, true])), null, 2);
  rmSync(WORK, { recursive: true, force: true });
  mkdirSync(WORK);
  writeFileSync(
    join(WORK, 'codes-in-errors-md.ts'),
    `export const documented: import('agentx-ts').ErrorCodes = ${table};`,
  );
  compile({
    extends: '../../tsconfig.json',
    compilerOptions: { noEmit: true },
    include: ['*.ts', '../../packages/*/src'],
  });
}

function compile(tsconfig) {
  writeFileSync(join(WORK, 'tsconfig.json'), JSON.stringify(tsconfig));
  execFileSync('npx', ['tsc', '-p', WORK], { stdio: 'inherit' });
}

function blocksIn(page) {
  const text = read(page);
  return Array.from(
    text.matchAll(/(<!-- not run: .* -->\n)?```ts\n([\s\S]*?)```/g),
    ({ 1: isSkipped, 2: code, index }) => ({
      name: `${page.replace(/\W/g, '-')}-line-${text.slice(0, index).split('\n').length}`,
      code,
      isSkipped,
    }),
  );
}

async function checkBlocks(blocks) {
  rmSync(WORK, { recursive: true, force: true });
  cpSync('scripts/docs', WORK, { recursive: true });
  for (const { name, code } of blocks) writeFileSync(join(WORK, `${name}.ts`), code);
  compile({
    extends: '../tsconfig.json',
    compilerOptions: { rootDir: '.', outDir: '.', moduleDetection: 'force' },
    include: ['*.ts'],
    exclude: [],
  });

  const mock = await startProvider(({ messages }) =>
    JSON.stringify(messages.at(-1)).includes('city') ? '{ "city": "Oslo" }' : 'Hello.',
  );
  const env = {
    PATH: process.env.PATH,
    OPENAI_BASE_URL: mock.baseURL,
    OPENAI_API_KEY: 'key',
    ANN_KEY: 'a-key-of-some-length',
  };
  const toRun = blocks.filter(({ isSkipped }) => !isSkipped);
  const waiting = [...toRun];
  async function runWaitingBlocks() {
    while (waiting.length > 0) await runBlock(waiting.shift(), env);
  }
  try {
    await Promise.all(Array.from({ length: availableParallelism() }, runWaitingBlocks));
  } finally {
    await mock.close();
  }
  rmSync(WORK, { recursive: true });
  console.log(`${blocks.length} blocks type-check, and ${toRun.length} of them ran.`);
}

async function runBlock({ name }, env) {
  const cwd = join(WORK, name);
  mkdirSync(cwd);
  const program = `await import('../context.js'); await import('../${name}.js'); process.exit();`;
  await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program], { cwd, env, timeout: 60_000 });
}
