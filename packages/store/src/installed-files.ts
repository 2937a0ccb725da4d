// Binaries and data files cannot be bundled, so they are looked up in node_modules as the program runs, by means that
// no bundler follows or rewrites.
import { pathToFileURL } from 'node:url';
import { importPeer } from 'agentx-ts/kit';
import { brokenInstall } from './repairs.js';

/** The path of a file in this package or in one that it depends on, such as `pdfjs-dist/cmaps/H.bcmap`. */
export function installedFile(specifier: string): string {
  // In a bundle this is the bundle's own file, and in a CommonJS bundle there is no `import.meta`.
  const here = import.meta.url ?? __filename;
  try {
    return resolveFrom(resolveFrom(here, 'agentx-ts/package.json'), specifier);
  } catch {
    // A bundle may have been deployed with that package alone.
    return resolveFrom(here, specifier);
  }
}

/** The path of a binary that comes in an optional dependency of the package `name`. Errors name the `feature`. */
export async function installedBinary<Module>(
  name: string,
  feature: string,
  pathIn: (module: Module) => string,
): Promise<string> {
  const url = await importPeer<URL>(name, feature, async () => pathToFileURL(installedFile(name)));
  try {
    return pathIn(await import(/* webpackIgnore: true */ url.href));
  } catch (cause) {
    throw await brokenInstall(`${feature} needs the binary of ${name}, which is missing.`, 'installOptional', cause);
  }
}

function resolveFrom(file: string, specifier: string): string {
  return process.getBuiltinModule('node:module').createRequire(file).resolve(specifier);
}
