import { AgentError } from 'agentx-ts';

/**
 * Imports an optional peer dependency. If it is missing, the error names the `feature` and gives the install command.
 * `load` marks its import with `webpackIgnore`, or Next.js would replace it with one that always fails.
 */
export async function importPeer<Module>(name: string, feature: string, load: (name: string) => Promise<unknown>) {
  try {
    return (await load(name)) as Module;
  } catch (cause) {
    if (!/^(ERR_)?MODULE_NOT_FOUND$/.test((cause as NodeJS.ErrnoException).code ?? '')) throw cause;
    throw new AgentError('MISSING_PACKAGE', `${feature} needs the package ${name}. Run: npm install ${name}`, {
      cause,
    });
  }
}
