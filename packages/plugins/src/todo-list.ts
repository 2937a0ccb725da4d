import { type Plugin, tool } from 'agentx-ts';
import { checkKeys } from 'agentx-ts/kit';
import { z } from 'zod';

export interface Todo {
  /** What is to be done, such as "Run the tests". */
  content: string;
  /** The same while it is being done, such as "Running the tests". */
  activeForm: string;
  status: 'pending' | 'in_progress' | 'completed';
}

declare module 'agentx-ts' {
  interface CustomEvents {
    todos: { todos: Todo[]; completed: number; total: number };
  }
}

const MAX_TODOS = 200;

const DESCRIPTION = `Keep a todo list for a task of three or more steps. Send the whole list each time: it replaces the last one.
Mark an item in_progress before you start on it, and completed as soon as it is done. Only one can be in progress.`;

const MARKS = { pending: '[ ]', in_progress: '[>]', completed: '[x]' };

const todo = z.object({
  content: z.string().trim().min(1).describe('What is to be done, such as "Run the tests"'),
  activeForm: z.string().trim().min(1).describe('The same while it is being done, such as "Running the tests"'),
  status: z.enum(['pending', 'in_progress', 'completed']),
});

const inputSchema = z.object({
  todos: z
    .array(todo)
    .max(MAX_TODOS)
    .refine(
      (todos) => todos.filter(({ status }) => status === 'in_progress').length <= 1,
      'Only one item can be in_progress',
    ),
});

/** Adds `todo_write`. Each change is kept as the plugin's state, and announced as a `todos` event. */
export function todoList(options: { description?: string } = {}): Plugin {
  checkKeys('todoList', options, { description: true });
  const { description = DESCRIPTION } = options;
  const todo_write = tool({
    description,
    inputSchema,
    replay: 'safe',
    ignoresToolParams: true,
    compaction: 'keep-latest',
    execute({ todos }, ctx) {
      const completed = todos.filter(({ status }) => status === 'completed').length;
      ctx.setState({ todos });
      ctx.emit('todos', { todos, completed, total: todos.length });
      return `${completed} of ${todos.length} done.\n${formatTodos(todos)}`;
    },
  });
  return { name: 'todo-list', tools: { todo_write } };
}

/** One line an item, with a mark for its status. */
function formatTodos(todos: readonly Todo[]): string {
  return todos
    .map(({ status, content, activeForm }) => `${MARKS[status]} ${status === 'in_progress' ? activeForm : content}`)
    .join('\n');
}
