// dependency-cruiser's rules for all but test files. Imports of types count like any other.
import { readFileSync } from 'node:fs';
import { INLINED } from '../build/inlined-libraries.js';

/** The packages that each package may import. */
const MAY_IMPORT = {
  core: [],
  kit: ['core'],
  store: ['core', 'kit'],
  testing: ['core', 'rag'],
  plugins: ['core', 'kit'],
  mcp: ['core', 'kit'],
  sandbox: ['core', 'kit', 'store'],
  rag: ['core', 'kit', 'store'],
  memory: ['core', 'kit', 'rag'],
  workflow: ['core', 'kit', 'store'],
  server: ['core', 'kit', 'store', 'workflow'],
  studio: ['core', 'store'],
  cli: ['core', 'store', 'testing', 'plugins', 'mcp', 'sandbox', 'rag', 'server', 'studio'],
};

/** These take from core only what a user's plugin can. */
const PLUGINS = ['plugins', 'memory', 'mcp', 'rag', 'sandbox', 'workflow'];

/** Each of core's folders imports only from itself and those before it. */
const CORE_LAYERS = ['values', 'models', 'journal', 'extensions', 'runtime', 'programs', 'agent'];

const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const LIBRARIES = [...Object.keys({ ...dependencies, ...peerDependencies }), ...INLINED];

const anyOf = (names) => `(${names.join('|')})`;

const cycles = [
  { name: 'no-file-cycle', from: {}, to: { circular: true } },
  { name: 'no-folder-cycle', scope: 'folder', from: {}, to: { circular: true } },
  // The folder rule takes an import of b/inner for no import of b, so it would miss a cycle between a and b.
  // Core's top folders need no such guard, since the layers order them.
  ...['(?!core/)[^/]+/[^/]+', '[^/]+/[^/]+/[^/]+', '[^/]+/[^/]+/[^/]+/[^/]+'].map((parent) => ({
    name: 'no-subfolder-of-a-sibling',
    from: { path: `^(packages/${parent})/([^/]+)/` },
    to: { path: '^$1/[^/]+/[^/]+/', pathNot: '^$1/$2/' },
  })),
];

export const entryPoints = [
  {
    name: 'entry-points-only',
    comment: 'A relative import stays within its package and its own migrations.',
    from: { path: '^packages/([^/]+)/' },
    to: {
      dependencyTypes: ['local'],
      dependencyTypesNot: ['aliased'],
      pathNot: ['^packages/$1/', '^migrations/($1/|index\\.ts)'],
    },
  },
  { name: 'core-has-no-migrations', from: { path: '^packages/core/' }, to: { path: '^migrations/' } },
];

const packages = [
  ...Object.entries(MAY_IMPORT).map(([name, others]) => ({
    name: `packages-allowed-in-${name}`,
    from: { path: `^packages/${name}/src/` },
    to: { path: '^packages/', pathNot: `^packages/${anyOf([name, ...others])}/` },
  })),
  {
    name: 'package-is-not-listed',
    from: { path: '^packages/', pathNot: `^packages/${anyOf(Object.keys(MAY_IMPORT))}/` },
    to: { dependencyTypes: ['aliased'] },
  },
  {
    name: 'own-package-by-relative-path',
    from: { path: '^packages/([^/]+)/src/' },
    to: { path: '^packages/$1/', dependencyTypes: ['aliased'] },
  },
  {
    name: 'plugins-use-public-core',
    from: { path: `^packages/${anyOf(PLUGINS)}/` },
    to: { path: '^packages/core/src/internal\\.ts' },
  },
  {
    name: 'pages-take-only-types',
    comment: "The studio's pages know the server only through its HTTP API.",
    from: { path: '^packages/studio/ui/' },
    to: { dependencyTypes: ['aliased'], dependencyTypesNot: ['type-only'] },
  },
];

const libraries = [
  {
    name: 'declared-dependencies-only',
    comment: "An installed package has only the root manifest's dependencies and peers.",
    from: { path: '^packages/[^/]+/src/' },
    to: {
      dependencyTypesNot: ['core', 'local'],
      pathNot: [`node_modules/(@types/|)${anyOf(LIBRARIES)}/`, `^${anyOf(LIBRARIES)}(/|$)`],
    },
  },
  { name: 'no-ai-sdk-internals', from: {}, to: { path: 'node_modules/ai/.*internal' } },
];

const coreLayers = [
  ...CORE_LAYERS.map((layer, index) => ({
    name: `core-layer-${layer}`,
    from: { path: `^packages/core/src/${layer}/` },
    to: { path: '^packages/core/', pathNot: `^packages/core/src/${anyOf(CORE_LAYERS.slice(0, index + 1))}/` },
  })),
  {
    name: 'core-file-outside-the-layers',
    from: { path: '^packages/core/', pathNot: `^packages/core/src/(${anyOf(CORE_LAYERS)}/|index\\.ts|internal\\.ts)` },
    to: {},
  },
];

export const options = {
  tsConfig: { fileName: 'tsconfig.json' },
  tsPreCompilationDeps: true,
  doNotFollow: { path: 'node_modules' },
  enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
};

export const asErrors = (rules) => rules.map((rule) => ({ ...rule, severity: 'error' }));

export default {
  forbidden: asErrors([...cycles, ...entryPoints, ...packages, ...libraries, ...coreLayers]),
  options: { ...options, exclude: { path: '\\.test(-d)?\\.ts$' } },
};
