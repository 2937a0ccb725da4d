import { type JsonObject, type Model, NameRules, type Plugin, type RunContext } from 'agentx-ts';
import type { Chart } from './definition.js';
import { flowTools } from './flow-tools.js';
import { type Position, positionIn, stationAt } from './position.js';
import type { GuidedPrompts } from './prompts.js';

export interface FlowEvents {
  'flow.state': { state: string; from: string; status: Position['status'] };
  'flow.values': { values: JsonObject; cleared: string[] };
  'flow.stalled': { state: string; turns: number };
}

declare module 'agentx-ts' {
  interface CustomEvents extends FlowEvents {}
}

export const GUIDE = 'guided-flow';

/** The plugin that makes an agent follow a flow. `isOwn` tells the flow's agent from its subagents, which wrappers reach too. */
export function guide(
  chart: Chart,
  { prompts, stallLimit, isOwn }: { prompts: GuidedPrompts; stallLimit: number; isOwn(ctx: RunContext): boolean },
): Plugin {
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
    name: GUIDE,
    tools,
    instructions: prompts.instructions,

    allowsTool(name, { state }) {
      if (Object.hasOwn(tools, name) || name === 'ask_user') return true;
      const { status, path } = positionIn(state, chart);
      return status === 'active' && (rules.get(path.at(-1) as string)?.matches(name) ?? false);
    },

    /** Once for each message of the user's. It goes in a user turn, so the prompt only grows. */
    beforeRound({ state, newMessage }) {
      if (!newMessage) return undefined;
      const position = positionIn(state, chart);
      return {
        text: prompts.standing(position, stationAt(position, chart)),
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
          let isAnswer = request.tools.length > 0 && !request.outputSchema;
          await model.stream(
            request,
            (chunk) => {
              if (chunk.type === 'tool-call') isAnswer = false;
              emit(chunk);
            },
            signal,
          );
          if (!isAnswer) return;
          emit({ type: 'text', text: `\n\n${prompts.stalled(position, missing)}` });
          ctx.emit('flow.stalled', { state: name, turns: position.idleTurns });
        },
      };
    },
  };
}
