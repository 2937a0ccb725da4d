// Only type-checked: the sandbox, retrieval and memory fit an agent that has a typed context.
import { type AgentEvent, isCustomEvent, type Model, ReactAgent } from 'agentx-ts';
import { memory } from 'agentx-ts/memory';
import { openKnowledge, RagPipeline } from 'agentx-ts/rag';
import { sandbox } from 'agentx-ts/sandbox';

declare const model: Model;
declare const event: AgentEvent;

const knowledge = await openKnowledge();
const rag = new RagPipeline<{ team: string }>({
  knowledge,
  scope: ({ context }) => ({ filter: { team: context.team } }),
});
new ReactAgent<{ team: string }>({
  model,
  plugins: [rag, sandbox(), await memory({ store: 'memories.db' }), new RagPipeline({ knowledge, name: 'all' })],
});

if (isCustomEvent(event, 'retrieval')) event.data.citations[0]?.source satisfies string | undefined;
if (isCustomEvent(event, 'workspace.change')) event.data.subject satisfies string;
