// Hooks, plugins, subagents and compaction, typed against the installed package. It is never run.
import { type CompactionLayer, isCustomEvent, LAYERS, type Plugin, ReactAgent } from 'agentx-ts';
import { checkKeys, compileSchema, type KeysOf } from 'agentx-ts/kit';
import { mcp, mcpHandler } from 'agentx-ts/mcp';
import { skills, todoList, toolSearch } from 'agentx-ts/plugins';

declare module 'agentx-ts' {
  interface CustomEvents {
    suggestions: string[];
  }
}

const redact: Plugin = {
  name: 'redact',
  hooks: {
    beforeCall({ message }) {
      for (const part of message?.content ?? []) if (part.type === 'text') part.text = part.text.trim();
    },
  },
  wrapTool: async (_call, next) => ({ ...(await next()), output: '[hidden]' }),
};
const dropOld: CompactionLayer = {
  name: 'drop',
  propose: ({ groups }) => [{ replace: groups.filter(({ zone }) => zone === 'old'), text: 'Dropped.' }],
};

const KEYS: KeysOf<{ limit?: number }> = { limit: true };
checkKeys('redact', { limit: 5 }, KEYS);
// @ts-expect-error: the table must have every option.
export const incomplete: KeysOf<{ limit?: number; mask?: string }> = { limit: true };
export const schema = await compileSchema({ type: 'string' }, 'The mask');

const helper = new ReactAgent({ name: 'helper', model: 'id' });
const agent = new ReactAgent<{ tenant: string }>({
  model: 'id',
  subagents: [helper, { agent: helper, remember: true }],
  plugins: [redact, await mcp({ file: 'mcp.json' }), await skills('skills'), toolSearch(), todoList()],
  compaction: { layers: [LAYERS.L1, dropOld] },
  hooks: {
    beforeToolExecution: ({ toolName }, { context }) => (toolName === context.tenant ? { deny: 'No.' } : undefined),
    afterCall(_event, { emit }) {
      emit('suggestions', ['And then?']);
      emit('undeclared', { any: 'data' });
      // @ts-expect-error: a declared event has its own type of data.
      emit('suggestions', 5);
    },
  },
});
export const handler = mcpHandler([agent], { userId: () => 'ann', context: { tenant: 'acme' } });

for await (const event of agent.stream('Hi')) {
  if (isCustomEvent(event, 'suggestions')) console.log(event.data.join(), event.seq);
  if (isCustomEvent(event, 'todos')) console.log(event.data.completed.toFixed());
}
