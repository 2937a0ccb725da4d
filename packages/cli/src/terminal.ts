import { exitCodeOf } from './exit.js';
import type { Flags } from './flags.js';
import { Keyboard } from './keyboard.js';
import { printable, Screen } from './screen.js';
import type { Terminal } from './session.js';

/** Runs a command, reports its failure, and exits with its code. */
export async function runInTerminal(flags: Flags, work: (terminal: Terminal) => Promise<number>): Promise<never> {
  const terminal = { screen: new Screen(flags), keyboard: new Keyboard() };
  const outputs = [process.stdout, process.stderr];
  for (const output of outputs) {
    // A reader that leaves early, such as `head`, must not crash a run half way through a tool.
    output.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }

  process.prependListener('warning', makePrintable);

  const exitCode = await work(terminal).catch((error) => {
    terminal.screen.failure(error);
    return exitCodeOf(error);
  });
  terminal.keyboard.close();
  // An abandoned tool or the user's module may still hold the event loop open.
  await Promise.all(outputs.map((output) => new Promise((flushed) => output.write('', flushed))));
  process.exit(exitCode);
}

/** Node prints a warning as it is, and one can quote a provider. */
function makePrintable(warning: Error): void {
  // Not an assignment, since the message of a DOMException is read-only.
  Object.defineProperties(warning, {
    stack: { value: warning.stack && printable(warning.stack), configurable: true, writable: true },
    message: { value: printable(warning.message), configurable: true, writable: true },
  });
}
