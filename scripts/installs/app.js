// A user's project in a new folder, and the checks that the package works in it.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { startProvider } from '../mock-provider.js';
import { example, installCommand } from './documented.js';
import { environmentOf, newFolder, shell } from './toolchain.js';

export const REPOSITORY_URL = pathToFileURL('.').href;
export const SUBPATHS_OUTPUT =
  'You can now call:|Sunny weather|Read it twice.|0 of 0 done.|a:1:seeded|seeded|<passage id|Helped|true|Likes tea|Served|true';

const mock = await startProvider(({ tools, messages }) => {
  const result = messages.find(({ role }) => role === 'tool');
  if (result) return `The tool said: ${result.content}`;
  return tools ? { toolCalls: [{ name: 'refund', input: { orderId: '42' } }] } : 'Hello from the mock.';
});
after(() => mock.close());

export const newSqliteFile = () => `${randomUUID()}.db`;

export class App {
  folder = newFolder();

  /** `node` can be changed later, as a user's can. */
  constructor(node, manager, otherTools = []) {
    this.node = node;
    this.manager = manager;
    this.tools = [manager, ...otherTools];
    cpSync('tests/consumer', this.folder, { recursive: true });
    cpSync('packages/rag/fixtures', join(this.folder, 'documents'), { recursive: true });
    writeFileSync(join(this.folder, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(this.folder, 'example.js'), example);
    writeFileSync(join(this.folder, 'example.ts'), example);
  }

  get environment() {
    return { ...environmentOf(this.node, this.tools), OPENAI_BASE_URL: mock.baseURL, OPENAI_API_KEY: 'key' };
  }

  run(command, variables = {}) {
    return shell(command, { cwd: this.folder, env: { ...this.environment, ...variables } });
  }

  /** Follows the README: from the tarball if one is given, or else from the last commit by git URL. */
  async install(tarball) {
    const { program } = this.manager;
    if (this.node.major === 20) await this.run(installCommand('On Node 20', program));
    const command = installCommand(tarball ? 'From the tarball' : 'From git', program);
    await this.run(command.replaceAll('<URL>', REPOSITORY_URL).replace('<tarball>', tarball));
  }

  /** On a new database each time, so that the migrations run. */
  async checkExample(command = 'node example.js') {
    for (const suffix of ['', '-wal', '-shm']) rmSync(join(this.folder, `agent.db${suffix}`), { force: true });
    assert.equal(await this.run(command), 'The tool said: Refunded order 42');
  }

  async checkSubpaths(command = 'node subpaths.js', database = newSqliteFile()) {
    assert.equal(await this.run(command, { DATABASE: database }), SUBPATHS_OUTPUT);
  }

  /** The first frame of an error names the line of our source that made it. */
  async checkSourceMaps() {
    const frame = await this.run('node --enable-source-maps first-frame.js');
    const [, file, line] = /agentx-ts.(packages.+\.ts):(\d+):/.exec(frame) ?? assert.fail(frame);
    assert.match(readFileSync(file, 'utf8').split('\n')[line - 1], /new AgentError/);
  }

  async checkAll() {
    await this.checkExample();
    await this.checkSubpaths();
    assert.equal(await this.run('npx agentx run Hello'), 'Hello from the mock.');
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }
}
