import { type Plugin, type ToolContext, tool } from 'agentx-ts';
import { z } from 'zod';

export interface Task {
  id: string;
  title: string;
  status: 'open' | 'in_progress' | 'done' | 'failed';
  owner?: string;
  /** The result, or why it failed. */
  note?: string;
  createdAt: number;
}

declare module 'agentx-ts' {
  interface CustomEvents {
    'team.task': Task;
  }
}

export const BOARD = 'team-board';
export const BOARD_TOOLS = ['board_add', 'board_update', 'board_read'];
const MAX_TASKS = 500;

export function tasksIn(state: object): Task[] {
  return (Object.values(state) as Task[]).sort((a, b) => a.createdAt - b.createdAt);
}

/** A list of tasks that the lead and all members read and write. `nameOf` gives undefined for the lead. */
export function taskBoard(nameOf: (ctx: ToolContext) => string | undefined): Plugin {
  // Members work at the same time, so a claim must count from when it is made, and not only once it is committed.
  const uncommitted = new Map<string, Map<string, Task>>();
  const options = { replay: 'safe', ignoresToolParams: true } as const;

  function save(task: Task, ctx: ToolContext): Task {
    uncommitted.set(ctx.runId, (uncommitted.get(ctx.runId) ?? new Map()).set(task.id, task));
    ctx.setState({ [task.id]: task });
    ctx.emit('team.task', task);
    return task;
  }

  const board_add = tool({
    ...options,
    description: "Put a task on the team's board.",
    inputSchema: z.object({
      title: z.string().trim().min(1).max(500),
      owner: z.string().max(64).optional().describe("A member's name"),
    }),
    execute(input, ctx) {
      if (Object.keys(ctx.getState()).length >= MAX_TASKS) throw new Error(`The board is full, at ${MAX_TASKS} tasks.`);
      return save(
        { id: ctx.toolCallId, ...input, status: 'open', createdAt: performance.timeOrigin + performance.now() },
        ctx,
      );
    },
  });

  const board_update = tool({
    ...options,
    description: "Change a task. A member that changes one with no owner takes it, and cannot change another's.",
    inputSchema: z.object({
      id: z.string(),
      status: z.enum(['open', 'in_progress', 'done', 'failed']).optional(),
      note: z.string().max(4000).optional().describe('The result, or why it failed'),
      owner: z.string().max(64).optional(),
    }),
    execute(change, ctx) {
      const committed = tasksIn(ctx.getState()).find(({ id }) => id === change.id);
      if (!committed) throw new Error(`There is no task ${change.id}. Use board_read.`);
      const task = uncommitted.get(ctx.runId)?.get(change.id) ?? committed;
      const member = nameOf(ctx);
      if (member && task.owner && task.owner !== member) throw new Error(`That task belongs to ${task.owner}.`);
      return save({ ...task, owner: task.owner ?? member, ...change }, ctx);
    },
  });

  const board_read = tool({
    ...options,
    description: "List the tasks on the team's board, with their owners and notes.",
    inputSchema: z.object({}),
    execute: (_input, ctx) => tasksIn(ctx.getState()).map(({ createdAt: _createdAt, ...task }) => task),
  });

  return {
    name: BOARD,
    inherit: true,
    sharesState: true,
    tools: { board_add, board_update, board_read },
    afterEnd: ({ runId }) => void uncommitted.delete(runId),
  };
}
