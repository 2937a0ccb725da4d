import type { ToolContext } from 'agentx-ts';
import { z } from 'zod';
import { type CommandRequest, runCommand } from '../commands/run-command.js';
import type { SandboxConfig } from '../options.js';
import type { WorkspaceFiles } from '../workspaces/workspace-files.js';
import { type Enter, noteChange, textWithoutNul, workspaceTool } from './workspace-tool.js';

const BASH = `Run a shell command, and get its output with standard error mixed in.
The working directory carries over to the next call, and variables do not. Standard input is empty.
Background processes end with the command, so start a server and use it in one command.`;

const PYTHON =
  'Run Python 3 code in the working directory of bash, and get what it prints. Each call is a new process.';

export function commandTools(enter: Enter, config: SandboxConfig) {
  const { needsApproval } = config;
  const timeoutMs = z.int().min(1).max(config.maxTimeoutMs).default(config.timeoutMs).describe('In milliseconds');

  async function execute(files: WorkspaceFiles, ctx: ToolContext, request: Omit<CommandRequest, 'cwd' | 'signal'>) {
    const agent = JSON.stringify([ctx.agentPath, ctx.parentCallId]);
    const before = files.workingDirectories.get(agent) ?? String(ctx.getState().cwd ?? '.');
    const { output, exitCode, breach, notices, cwd } = await runCommand(config, files.folders, {
      ...request,
      cwd: before,
      signal: ctx.signal,
    });
    if (exitCode === undefined) {
      const why = breach ? `It was killed. ${breach}` : `It timed out after ${request.timeoutMs} ms and was killed.`;
      const left = notices.length > 0 ? notices : ['What it did before that stands.'];
      throw new Error(withFooter(output, [why, ...left].join(' ')));
    }
    files.workingDirectories.set(agent, cwd);
    if (cwd !== before) ctx.setState({ cwd });
    if (notices.length > 0) throw new Error(withFooter(output, [`Exit code ${exitCode}.`, ...notices].join(' ')));
    return exitCode === 0 ? output || '(It printed nothing.)' : withFooter(output, `Exit code ${exitCode}.`);
  }

  return {
    bash: workspaceTool(enter, {
      description: BASH,
      inputSchema: z.object({ command: textWithoutNul.min(1), timeoutMs }),
      needsApproval,
      run({ command, timeoutMs }, files, ctx) {
        noteChange(ctx, 'bash', command);
        return execute(files, ctx, { language: 'shell', source: command, timeoutMs });
      },
    }),
    python: workspaceTool(enter, {
      description: PYTHON,
      inputSchema: z.object({ code: textWithoutNul.min(1), timeoutMs }),
      needsApproval,
      run({ code, timeoutMs }, files, ctx) {
        noteChange(ctx, 'python', code);
        return execute(files, ctx, { language: 'python', source: code, timeoutMs });
      },
    }),
  };
}

function withFooter(output: string, footer: string): string {
  return `${output.trimEnd()}\n\n(${footer})`.trimStart();
}
