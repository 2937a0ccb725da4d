// The quick check: follows the README with npm 12 on this Node, and uses the package. check-installs.js has the rest.
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { App, newSqliteFile } from './installs/app.js';
import { checkEsbuild } from './installs/bundlers.js';
import { packTarball } from './installs/tarball.js';
import { fetchTool, thisNode } from './installs/toolchain.js';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const [npm, tarball] = await Promise.all([fetchTool('npm@12'), packTarball()]);

describe(`npm 12 on Node ${thisNode.major}`, { concurrency: true }, () => {
  test("from git, the README's example, every subpath and agentx run work", async () => {
    const app = new App(thisNode, npm);
    await app.install();
    await app.checkAll();
  });

  test('from the tarball they work too, stack traces name the source, the types check, and a bundle from esbuild runs', async () => {
    const app = new App(thisNode, npm);
    await app.install(tarball);
    await app.checkAll();
    await app.checkSourceMaps();
    const typeTools = ['typescript', '@types/node'].map((name) => `"${name}@${devDependencies[name]}"`);
    await app.run(`npm install --save-dev esbuild ${typeTools.join(' ')}`);
    await app.run('npx tsc -p tsconfig.app.json');
    await checkEsbuild(app, [newSqliteFile]);
  });
});
