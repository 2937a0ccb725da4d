import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const alias = [
  { find: /^agentx-ts$/, replacement: path('packages/core/src/index.ts') },
  { find: /^agentx-ts\/(\w+)$/, replacement: path('packages/$1/src/index.ts') },
  { find: '#support', replacement: path('tests/support/index.ts') },
  { find: /^#(\w+)$/, replacement: path('packages/$1/src/internal.ts') },
];

const project = (name, folder) => ({
  resolve: { alias },
  test: {
    name,
    include: [`${folder}/**/*.test.ts`],
    testTimeout: 60_000,
    unstubEnvs: true,
    expect: { poll: { timeout: 15_000, interval: 10 } },
  },
});

export default [
  ...readdirSync(path('packages')).map((name) => project(name, `packages/${name}/src`)),
  project('whole', 'tests'),
];
