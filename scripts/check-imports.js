// Imports point toward core and go through a package's entry point, and all that source imports is a dependency.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { INLINED } from './build/inlined-libraries.js';

/** The entry points that each package's source may import. */
const MAY_IMPORT = {
  core: [],
  kit: ['agentx-ts'],
  store: ['agentx-ts', 'agentx-ts/kit'],
  testing: ['agentx-ts', 'agentx-ts/rag'],
  plugins: ['agentx-ts', 'agentx-ts/kit'],
  mcp: ['agentx-ts', 'agentx-ts/kit'],
  sandbox: ['agentx-ts', 'agentx-ts/kit', 'agentx-ts/store'],
  rag: ['agentx-ts', 'agentx-ts/kit', 'agentx-ts/store'],
  memory: ['agentx-ts', 'agentx-ts/kit', 'agentx-ts/rag'],
  workflow: ['agentx-ts', 'agentx-ts/kit', 'agentx-ts/store'],
  server: ['agentx-ts', 'agentx-ts/store', 'agentx-ts/workflow'],
  studio: ['agentx-ts', 'agentx-ts/store'],
  cli: [
    'agentx-ts/studio',
    'agentx-ts/server',
    'agentx-ts/rag',
    'agentx-ts/sandbox',
    'agentx-ts',
    'agentx-ts/store',
    'agentx-ts/testing',
    'agentx-ts/plugins',
    'agentx-ts/mcp',
  ],
};

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const dependencies = { ...manifest.dependencies, ...manifest.peerDependencies };
const IMPORT = /(?:^import |^(?:import|export|}).* from |\bimport\()'([^']+)'/gm;

function problemWith(specifier, file, name) {
  if (specifier.startsWith('.')) {
    const [top, folder] = relative('.', join(dirname(file), specifier)).split(sep);
    const staysInside =
      (top === 'packages' && folder === name) ||
      (top === 'migrations' && [name, 'index.js'].includes(folder) && name !== 'core');
    return staysInside ? undefined : "reaches past a package's entry point";
  }
  if (file.endsWith('.test.ts') || specifier.startsWith('node:')) return undefined;
  if (/^(agentx-ts(\/|$)|#)/.test(specifier)) {
    // `#core` and the like are a package's second entry point, for the others alone.
    const entry = specifier.replace(/^#core$/, 'agentx-ts').replace(/^#/, 'agentx-ts/');
    return MAY_IMPORT[name]?.includes(entry) ? undefined : `is not allowed in ${name}`;
  }
  if (specifier.startsWith('ai/internal')) return 'is private to the AI SDK';
  const [library] = /^(@[^/]+\/)?[^/]+/.exec(specifier);
  return library in dependencies || INLINED.includes(library)
    ? undefined
    : 'is not a dependency of the installed package';
}

let count = 0;
for (const name of readdirSync('packages')) {
  const source = join('packages', name, 'src');
  for (const path of readdirSync(source, { recursive: true }).filter((each) => each.endsWith('.ts'))) {
    const file = join(source, path);
    for (const [, specifier] of readFileSync(file, 'utf8').matchAll(IMPORT)) {
      const problem = problemWith(specifier, file, name);
      count++;
      if (!problem) continue;
      console.error(`${file}: '${specifier}' ${problem}`);
      process.exitCode = 1;
    }
  }
}
// The studio's pages know the server only through its HTTP API, so they take nothing but types from the package.
const UI = 'packages/studio/ui';
for (const path of readdirSync(UI, { recursive: true }).filter((each) => /\.tsx?$/.test(each))) {
  for (const [line, specifier] of readFileSync(join(UI, path), 'utf8').matchAll(IMPORT)) {
    const leaves = specifier.startsWith('.') && !join(UI, dirname(path), specifier).startsWith('packages/studio');
    count++;
    if (!leaves && !(/^(agentx-ts|#)/.test(specifier) && /^import (?!type)/.test(line))) continue;
    console.error(`${join(UI, path)}: '${specifier}' brings the package's code into the page`);
    process.exitCode = 1;
  }
}
console.log(`Checked ${count} imports.`);
