import { AgentError } from '../errors.js';

/** Imports an optional peer dependency. If it is missing, the error names the `feature` and gives the install command. */
export async function importPeer<Module>(name: string, feature: string, load: (name: string) => Promise<unknown>) {
  try {
    return (await load(name)) as Module;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new AgentError('MISSING_PACKAGE', `${feature} needs the package ${name}. Run: npm install ${name}`, {
      cause,
    });
  }
}
