// Copies two libraries into dist, less the parts that we never use and that break an application's build or install.
// Knex names the drivers of every database, which bundlers then fail to find. BullMQ brings an addon with an install
// script, at which pnpm stops.
import { readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import { esmExternalRequirePlugin } from 'rolldown/plugins';

export const INLINED = ['knex', 'bullmq'];

/** By the importing file, the imports that become empty modules. */
const LEFT_OUT = [
  [/knex.lib.knex-builder/, /\/dialects$/],
  [/knex.lib.dialects/, /^(better-sqlite3|sqlite3|pg|pg-query-stream)$/],
  [/knex.lib.migrations/, /\/import-file$/],
  [/bullmq/, /^(ioredis|@valkey\/valkey-glide)$/],
  [/debug.src/, /^supports-color$/],
];
const EMPTY = '\0left-out';

/** Whether an import is of an inlined library, or is made by one. */
export function isInlined(id, importer = '') {
  return INLINED.includes(id.split('/')[0]) || importer.includes('node_modules');
}

const unusedParts = {
  name: 'unused-parts',
  resolveId(id, importer = '') {
    if (LEFT_OUT.some(([file, imported]) => file.test(importer) && imported.test(id))) return EMPTY;
    // This entry point has no addon.
    return id === 'msgpackr' ? this.resolve('msgpackr/pack', importer) : undefined;
  },
  load: (id) => (id === EMPTY ? 'module.exports = {};' : undefined),
};

const licences = {
  name: 'licences',
  generateBundle(_options, bundle) {
    const files = Object.values(bundle).flatMap(({ moduleIds = [] }) => moduleIds);
    const folders = new Set(files.flatMap((file) => /.*node_modules.(@[^/\\]+.)?[^/\\]+/.exec(file)?.[0] ?? []));
    const source = ['# Libraries that are included in these files', ...Array.from(folders, licenceOf).sort()];
    this.emitFile({ type: 'asset', fileName: 'licences.md', source: source.join('\n\n') });
  },
};

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `## ${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}`;
}

/** What they still require becomes an import, which every bundler and runtime can follow. */
const requiresAsImports = esmExternalRequirePlugin({ external: [/^node:/, ...builtinModules, 'pg'] });

/** BullMQ asks whether there is a `require` before it requires pg, which by then is an import. */
const requireIsAssumed = {
  name: 'require-is-assumed',
  transform: {
    filter: { id: /bullmq/, code: 'typeof require' },
    // No line moves, so the source map stays as it is.
    handler: (code) => ({ code: code.replaceAll('typeof require', "'function'"), map: null }),
  },
};

/** A stack trace needs only their files' names and lines, and their text would be most of the source maps. */
const mapsWithoutTheirText = {
  name: 'maps-without-their-text',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle).filter(({ fileName }) => fileName.endsWith('.map'))) {
      const map = JSON.parse(file.source);
      const sourcesContent = map.sources.map((source, index) =>
        source.includes('node_modules') ? null : map.sourcesContent[index],
      );
      file.source = JSON.stringify({ ...map, sourcesContent });
    }
  },
};

export const inlinedLibraries = [unusedParts, requiresAsImports, requireIsAssumed, mapsWithoutTheirText, licences];
