import {
  AgentError,
  type GenerateRequest,
  type Plugin,
  type ToolContext,
  type ToolSpec,
  type Tools,
  tool,
} from 'agentx-ts';
import { checkKeys, type KeysOf } from 'agentx-ts/kit';
import { z } from 'zod';

export interface ToolSearchOptions<Context = unknown> {
  /** Tools to defer. Any other tool of the agent that has `deferLoading` is searched too. */
  tools?: Tools<Context>;
  /** `hybrid` asks the model only when keywords find nothing. Default `keyword`. */
  mode?: 'keyword' | 'model' | 'hybrid';
  /** Results of one search. Default 5. */
  limit?: number;
  /** The model that chooses in `model` and `hybrid` mode. Default: the agent's. */
  model?: GenerateRequest['model'];
  description?: string;
  /** The system prompt of the model that chooses. */
  prompt?: string;
}

const KEYS: KeysOf<ToolSearchOptions> = {
  tools: true,
  mode: true,
  limit: true,
  model: true,
  description: true,
  prompt: true,
};

const DESCRIPTION =
  'Find more tools. Many are not listed until you search for them, so search before you conclude that something cannot ' +
  'be done. The tools that are found can be called from then on.';
const PROMPT =
  'You choose tools for a need. Answer with only the names of the tools that fit it, best first, one a line. ' +
  'If none fits, answer NONE.';
const SUMMARY_LENGTH = 200;

/** Keeps deferred tools out of the prompt until `tool_search` finds them. What was found stays for the conversation. */
export function toolSearch<Context = unknown>(options: ToolSearchOptions<Context> = {}): Plugin<Context> {
  checkKeys('toolSearch', options, KEYS);
  const { tools = {}, mode = 'keyword', limit = 5, model, description = DESCRIPTION, prompt = PROMPT } = options;
  if (!['keyword', 'model', 'hybrid'].includes(mode) || !Number.isInteger(limit) || limit < 1) {
    throw new AgentError(
      'INVALID_OPTIONS',
      'toolSearch needs a mode of keyword, model or hybrid, and a limit of at least 1.',
    );
  }

  const byKeywords = async (query: string, ctx: ToolContext) => {
    const { searchByKeywords } = await import('./keywords.js');
    return searchByKeywords(ctx.deferredTools(), query, limit);
  };
  const byModel = async (query: string, ctx: ToolContext) => {
    const deferred = ctx.deferredTools();
    const answer = await ctx.generate({ model, system: `${prompt}\n\nTools:\n${summaryOf(deferred)}`, prompt: query });
    // Only real names count, whatever else the model says.
    const words = [...new Set(answer.match(/[\w-]+/g))];
    return words.flatMap((word) => deferred.find(({ name }) => name === word) ?? []).slice(0, limit);
  };

  const tool_search = tool({
    description,
    inputSchema: z.object({
      query: z.string().max(2000).describe('Keywords for what the tool should do, or its name'),
    }),
    replay: 'safe',
    ignoresToolParams: true,
    async execute({ query }, ctx) {
      let found = mode === 'model' ? [] : await byKeywords(query, ctx);
      if (found.length === 0 && mode !== 'keyword') found = await byModel(query, ctx);
      if (found.length === 0) return 'No tool matches. Try other words.';
      ctx.setState(Object.fromEntries(found.map(({ name }) => [name, true])));
      return `You can now call:\n${summaryOf(found)}`;
    },
  });

  const deferred = Object.entries(tools).map(([name, definition]) => [name, { ...definition, deferLoading: true }]);
  return {
    name: 'tool-search',
    tools: { ...Object.fromEntries(deferred), tool_search },
    reveal: ({ state }) => Object.keys(state),
  };
}

function summaryOf(tools: readonly ToolSpec[]): string {
  return tools
    .map(({ name, description = '' }) => `${name}: ${description.replace(/\s+/g, ' ').slice(0, SUMMARY_LENGTH)}`)
    .join('\n');
}
