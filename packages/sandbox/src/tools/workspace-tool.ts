import { getSystemErrorMap } from 'node:util';
import { type Tool, type ToolContext, type ToolDefinition, tool } from 'agentx-ts';
import { z } from 'zod';
import type { WorkspaceFiles } from '../workspaces/workspace-files.js';

declare module 'agentx-ts' {
  interface CustomEvents {
    'workspace.change': WorkspaceChange;
  }
}

/** A call that may have changed the workspace. */
export interface WorkspaceChange {
  toolName: string;
  /** The path that it wrote, or the start of its command. */
  subject: string;
}

/** Runs `work` when it is this call's turn in its conversation's workspace. */
export type Enter = <Result>(ctx: ToolContext, work: (files: WorkspaceFiles) => Promise<Result>) => Promise<Result>;

type Definition<Source extends z.ZodType> = Omit<ToolDefinition<Source, z.output<Source>, unknown>, 'execute'> & {
  run(input: z.output<Source>, files: WorkspaceFiles, ctx: ToolContext): Promise<unknown>;
};

const MAX_SUBJECT_LENGTH = 120;

export const textWithoutNul = z.string().refine((text) => !text.includes('\0'), 'It must not contain NUL');
export const pathField = textWithoutNul.max(4096).describe('Relative to the workspace');

/** Reads can be repeated after a crash, and come in pages. */
export const READING = { replay: 'safe', compaction: 'paged' } as const;

export function workspaceTool<Source extends z.ZodType>(enter: Enter, { run, ...definition }: Definition<Source>) {
  return tool({
    ...definition,
    ignoresToolParams: true,
    // The wait for a turn and the work each have a limit of their own.
    timeoutMs: Number.POSITIVE_INFINITY,
    execute: (input: z.output<Source>, ctx: ToolContext) =>
      enter(ctx, (files) => run(input, files, ctx).catch(withoutHostPaths)),
  } as never) as Tool<never>;
}

/** The journal keeps these, so that a run can be told which of them a crash has undone. */
export function noteChange(ctx: ToolContext, toolName: string, subject: string): void {
  const cut = subject.length > MAX_SUBJECT_LENGTH ? `${subject.slice(0, MAX_SUBJECT_LENGTH)}…` : subject;
  ctx.emit('workspace.change', { toolName, subject: cut });
}

function withoutHostPaths(error: NodeJS.ErrnoException): never {
  const [code, meaning] = getSystemErrorMap().get(error.errno ?? 0) ?? [];
  throw code ? new Error(`${code}: ${meaning}`, { cause: error }) : error;
}
