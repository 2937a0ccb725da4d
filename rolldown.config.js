// Joins the package's own modules into a few files, since loading hundreds takes longer than a first answer.
import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { inlinedLibraries, isInlined } from './scripts/build/inlined-libraries.js';
import { requireInEsbuild } from './scripts/build/require-in-esbuild.js';

const { exports, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = [...Object.values(exports), ...Object.values(bin)].flatMap(
  (file) => /dist\/(.*)\.js$/.exec(file)?.[1] ?? [],
);

/** For stack traces: a package's main chunk has the package's name. */
function chunkName({ name, moduleIds }) {
  return `chunks/${name === 'src' ? /packages.(\w+)/.exec(moduleIds.at(-1))[1] : name}.js`;
}

export default {
  input: Object.fromEntries(entries.map((entry) => [entry, `${entry}.ts`])),
  platform: 'node',
  tsconfig: 'tsconfig.json',
  external: (id, importer) => !/^(\.|#|\0|agentx-ts)/.test(id) && !isAbsolute(id) && !isInlined(id, importer),
  plugins: [inlinedLibraries, requireInEsbuild],
  treeshake: { moduleSideEffects: (id) => id.includes('node_modules') },
  output: {
    dir: 'dist',
    chunkFileNames: chunkName,
    keepNames: true,
    minifyInternalExports: false,
    polyfillRequire: false,
    sourcemap: true,
  },
};
