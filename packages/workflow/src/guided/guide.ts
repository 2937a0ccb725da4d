import type { JsonObject, Message, Model, Plugin, RunContext } from 'agentx-ts';
import { NameRules } from 'agentx-ts/kit';
import type { Chart } from './definition.js';
import { flowTools } from './flow-tools.js';
import { type Position, positionIn, shown, stationAt } from './position.js';
import type { GuidedPrompts } from './prompts.js';

export interface FlowEvents {
  'flow.state': { state: string; from: string; status: Position['status'] };
  'flow.values': { values: JsonObject; cleared: string[] };
  'flow.stalled': { state: string; turns: number };
}

declare module 'agentx-ts' {
  interface CustomEvents extends FlowEvents {}
}

/** Its state is shared, so a flow that is another's subagent needs a name of its own for it. */
export const guideNameFor = (agent: string) => `flow ${agent}`;

/** The plugin that makes an agent follow a flow. A subagent that inherits it is held to the same tools, and cannot move the flow. */
export function guide(
  chart: Chart,
  { agent, prompts, stallLimit }: { agent: string; prompts: GuidedPrompts; stallLimit: number },
): Plugin {
  const isOwn = ({ agentPath }: RunContext) => (agentPath.at(-1) ?? agent) === agent;
  const tools = flowTools(chart, prompts);
  const rules = new Map(
    [...chart.stations].map(([name, station]) => [
      name,
      new NameRules(station.tools ?? [], `tools of the state ${name}`),
    ]),
  );
  const isStalled = ({ status, idleTurns }: Position) =>
    status === 'active' && idleTurns > 0 && idleTurns % stallLimit === 0;

  return {
    name: guideNameFor(agent),
    sharesState: true,
    tools,
    instructions: (ctx) => (isOwn(ctx) ? prompts.instructions : undefined),

    allowsTool(name, ctx) {
      const position = positionIn(ctx.state, chart);
      // A stalled turn must end in a reply, which is where the way out is offered.
      if (name === 'flow_offer' || name === 'ask_user') return !isStalled(position);
      if (Object.hasOwn(tools, name)) return isOwn(ctx);
      return position.status === 'active' && (rules.get(position.path.at(-1) as string)?.matches(name) ?? false);
    },

    /** Once for each message or answer of the user's. It goes in a user turn, so the prompt only grows. */
    beforeRound(ctx) {
      if (!isOwn(ctx) || !(ctx.newMessage || isAnswer(ctx.messages.at(-1)))) return undefined;
      const position = positionIn(ctx.state, chart);
      return {
        text: prompts.standing(shown(position, chart), stationAt(position, chart)),
        state: { idleTurns: position.idleTurns + 1 },
      };
    },

    /** The way out is added to the reply, so that it is offered whatever the model says. */
    wrapModel(model, ctx): Model {
      const position = positionIn(ctx.state, chart);
      if (!isOwn(ctx) || !isStalled(position)) return model;
      const { name, json } = stationAt(position, chart);
      const missing = ((json?.required ?? []) as string[]).filter((field) => !Object.hasOwn(position.values, field));
      const { provider, modelId, contextWindow, startsInReasoning } = model;
      return {
        ...{ provider, modelId, contextWindow, startsInReasoning },
        async stream(request, emit, signal) {
          // A request without tools is beside the conversation, such as a summary.
          let isReply = request.tools.length > 0 && !request.outputSchema;
          await model.stream(
            request,
            (chunk) => {
              if (chunk.type === 'tool-call') isReply = false;
              emit(chunk);
            },
            signal,
          );
          if (!isReply) return;
          emit({ type: 'text', text: `\n\n${prompts.stalled(shown(position, chart), missing)}` });
          ctx.emit('flow.stalled', { state: name, turns: position.idleTurns });
        },
      };
    },
  };
}

function isAnswer(message: Message | undefined): boolean {
  return message?.role === 'tool' && message.status === 'ok' && ['flow_offer', 'ask_user'].includes(message.toolName);
}
