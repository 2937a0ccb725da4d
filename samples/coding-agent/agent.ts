import { type Model, ReactAgent, type Store } from 'agentx-ts';
import { todoList } from 'agentx-ts/plugins';
import { type SandboxOptions, sandbox } from 'agentx-ts/sandbox';

const INSTRUCTIONS = `You fix code in the workspace. Run the tests first, and read before you edit. Make the smallest change that works,
leave the tests as they are, and run them again. Keep a todo list for anything longer.`;

/** Works on a copy of the project, so the original changes only when you copy the result out. */
export function codingAgent(model: Model, store: Store, options: SandboxOptions) {
  const workspace = sandbox(options);
  const agent = new ReactAgent({
    name: 'coder',
    instructions: INSTRUCTIONS,
    model,
    store,
    plugins: [workspace, todoList()],
    limits: { toolCalls: 100, timeMs: 600_000 },
  });
  return { agent, workspace };
}
