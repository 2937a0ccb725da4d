import { contentHash, type JsonObject } from '../../values/json.js';
import { cached } from '../../values/maps.js';
import type { Message } from '../../values/messages.js';
import { headOf, jsonBody, listItems, member, oncePerChange } from '../http/body.js';
import type { ChunkListener, ModelRequest, ToolSpec } from '../model.js';
import { extraFields, type OptionNames } from '../provider-options.js';
import { forcedChoice, providerToolsOn, takingTurns, warnOfUnused, withGrammarSchemas } from '../provider-rules.js';
import { inputItemsOf } from './items.js';
import type { FunctionTool, Reasoning, ResponsesFields } from './wire-types.js';

export interface ResponsesOptions {
  model: string;
  /** As in the API. Without a `summary`, none of the reasoning can be read. Default: the model's own. */
  reasoning?: Reasoning;
  extraBody?: JsonObject;
}

const OPTION_NAMES: OptionNames = {
  nested: {
    reasoningEffort: ['reasoning', 'effort'],
    reasoningSummary: ['reasoning', 'summary'],
    reasoningMode: ['reasoning', 'mode'],
    reasoningContext: ['reasoning', 'context'],
    textVerbosity: ['text', 'verbosity'],
  },
  unused: [
    'forceReasoning',
    'includeWebSearchSources',
    'passThroughUnsupportedFiles',
    'strictJsonSchema',
    'systemMessageMode',
  ],
  verbatim: ['metadata', 'schema', 'variables'],
};

/** The extra fields that are joined with our own. */
type Extra = Pick<ResponsesFields, 'reasoning' | 'text' | 'include'>;

/** These refuse to be asked for encrypted reasoning. */
const WITHOUT_REASONING = /^(ft:)?(gpt-[34]|chatgpt|chat-|gpt-.*-chat)/;
/** These refuse sampling settings while they reason. */
const REASONING_MODELS = /^(ft:)?(o\d|gpt-([5-9]|\d\d(?!-turbo)))/;
const LEAST_OUTPUT_TOKENS = 16;

/** Encodes requests to the Responses API, and each message and tool list only once. */
export class ResponsesEncoder {
  readonly #items = new WeakMap<Message, Buffer>();
  readonly #toolLists = new WeakMap<readonly ToolSpec[], Buffer>();
  readonly #mayReason: boolean;
  readonly #isReasoningModel: boolean;

  constructor(
    private readonly options: ResponsesOptions,
    /** False for a server of unknown kind, which may have any chat template and grammar. */
    private readonly isOpenAI: boolean,
  ) {
    this.#mayReason = !WITHOUT_REASONING.test(options.model);
    this.#isReasoningModel = this.#mayReason && REASONING_MODELS.test(options.model);
  }

  encode(request: ModelRequest, emit: ChunkListener): Buffer {
    const messages = this.isOpenAI ? request.messages : takingTurns(request.messages);
    const items = messages.map((message) => cached(this.#items, message, encodeItems));
    return jsonBody(this.#head(request, emit), items);
  }

  readonly #head = oncePerChange((given, emit) => {
    const request = this.isOpenAI ? given : withGrammarSchemas(given);
    const builtIn = providerToolsOn('openai', request, emit).map(({ definition }) => definition);
    const hasTools = request.tools.length + builtIn.length > 0;
    const tools = hasTools ? [this.#tools(request.tools, builtIn)] : [];
    const toolChoice = hasTools ? toolChoiceOf(request) : undefined;
    return headOf(this.#fields(request, toolChoice, emit), tools, 'input');
  });

  #fields(request: ModelRequest, toolChoice: ResponsesFields['tool_choice'], emit: ChunkListener): ResponsesFields {
    const { system, settings } = request;
    const { model, extraBody } = this.options;
    const extra: Extra = extraFields(extraBody, settings.providerOptions?.openai, OPTION_NAMES, emit);
    const reasoning = { ...this.options.reasoning, ...extra.reasoning };
    const takesSampling = !this.#isReasoningModel || reasoning.effort === 'none';
    warnOfUnused(['topK', 'seed', 'presencePenalty', 'frequencyPenalty', 'stopSequences'], settings, model, emit);
    if (!takesSampling) warnOfUnused(['temperature', 'topP'], settings, model, emit);

    const format = this.#formatOf(request);
    const include = [...(this.#mayReason ? (['reasoning.encrypted_content'] as const) : []), ...(extra.include ?? [])];
    return {
      model,
      instructions: system,
      store: false,
      prompt_cache_key: this.#cacheKeyOf(request),
      max_output_tokens: settings.maxOutputTokens && Math.max(settings.maxOutputTokens, LEAST_OUTPUT_TOKENS),
      temperature: takesSampling ? settings.temperature : undefined,
      top_p: takesSampling ? settings.topP : undefined,
      tool_choice: toolChoice,
      ...extra,
      include: include.length > 0 ? [...new Set(include)] : undefined,
      reasoning: Object.keys(reasoning).length > 0 ? reasoning : undefined,
      text: format ? { format, ...extra.text } : extra.text,
      stream: true,
    };
  }

  /** Strict mode refuses any schema with an optional field. On other servers a format is a grammar that blocks calls. */
  #formatOf({ outputSchema: schema, tools, toolsOff }: ModelRequest): NonNullable<ResponsesFields['text']>['format'] {
    const wouldBlockTools = tools.length > 0 && !toolsOff && !this.isOpenAI && !this.#isReasoningModel;
    return schema?.type === 'object' && !wouldBlockTools
      ? { type: 'json_schema', name: 'answer', schema, strict: false }
      : undefined;
  }

  /** Requests with one key reach the same cache. This one lasts as long as a conversation's prefix, and names nobody. */
  #cacheKeyOf({ system = '', messages: [first] }: ModelRequest): string | undefined {
    if (first?.role !== 'user') return undefined;
    // A request for structured output is a later part of the message, and only for one run.
    return contentHash(system + first.content.find((part) => part.type === 'text')?.text);
  }

  #tools(tools: readonly ToolSpec[], builtIn: object[]): Buffer {
    // Left unsaid, `strict` would make every optional argument required.
    const toWire = ({ name, description, inputSchema, strict = false }: ToolSpec): FunctionTool => ({
      type: 'function',
      name,
      description,
      parameters: inputSchema,
      strict,
    });
    return cached(this.#toolLists, tools, () => member('tools', [...tools.map(toWire), ...builtIn]));
  }
}

function toolChoiceOf(request: ModelRequest): ResponsesFields['tool_choice'] {
  const choice = request.toolsOff ? 'none' : forcedChoice(request, 'openai');
  if (typeof choice !== 'object') return choice;
  if (!choice.definition) return { type: 'function', name: choice.toolName };
  const { type, server_label } = choice.definition;
  return { type, server_label } as never;
}

function encodeItems(message: Message): Buffer {
  return listItems(inputItemsOf(message));
}
