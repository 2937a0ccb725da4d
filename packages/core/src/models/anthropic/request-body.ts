import type { JsonObject } from '../../values/json.js';
import { cached } from '../../values/maps.js';
import type { Message } from '../../values/messages.js';
import { cacheMarksIn, withoutStaleSignatures } from '../claude.js';
import { headOf, jsonBody, member, oncePerChange } from '../http/body.js';
import type { ChunkListener, ModelRequest, ModelSettings, ToolSpec } from '../model.js';
import { extraFields, type OptionNames } from '../provider-options.js';
import { forcedChoice, isClaude, providerToolsOn, warnOfUnused, withGrammarSchemas } from '../provider-rules.js';
import { type Abilities, abilitiesOf, enforceable } from './abilities.js';
import { blocksOf } from './blocks.js';
import type { CacheMark, Effort, RequestFields, Thinking, WireChoice, WireTool } from './wire-types.js';

export interface EncoderOptions {
  model: string;
  /** As in the API, such as `{ type: 'adaptive' }`. Default: the model's own. */
  thinking?: Thinking;
  /** How much the model thinks and writes. Default: the model's own. */
  effort?: Effort;
  /** How long the provider keeps the prompt, or false to cache nothing. An hour costs more to write. Default `5m`. */
  cache?: '5m' | '1h' | false;
  extraBody?: JsonObject;
}

const OPTION_NAMES: OptionNames = {
  nested: {
    effort: ['output_config', 'effort'],
    taskBudget: ['output_config', 'task_budget'],
    disableParallelToolUse: ['tool_choice', 'disable_parallel_tool_use'],
  },
  unused: [
    'anthropicBeta',
    'includePings',
    'midConversationSystemMessages',
    'sendReasoning',
    'structuredOutputMode',
    'toolStreaming',
  ],
  verbatim: ['schema'],
};

/** The extra fields that are joined with our own. */
type Extra = Pick<RequestFields, 'thinking' | 'output_config' | 'tool_choice'>;

const LEAST_THINKING_BUDGET = 1024;
const SAMPLING: (keyof ModelSettings)[] = ['temperature', 'topP', 'topK'];
const FIRST_TURN = {
  user: Buffer.from(',{"role":"user","content":['),
  assistant: Buffer.from(',{"role":"assistant","content":['),
};
const NEXT_TURN = { user: Buffer.from(`]}${FIRST_TURN.user}`), assistant: Buffer.from(`]}${FIRST_TURN.assistant}`) };
const SAME_TURN = Buffer.from(',');
const END_OF_TURN = Buffer.from(']}');

/** Encodes requests to the Messages API, and each message and tool list only once. */
export class MessagesEncoder {
  readonly #blocks = new WeakMap<Message, Buffer>();
  readonly #toolLists = new WeakMap<readonly ToolSpec[], Buffer>();
  readonly #abilities: Abilities;
  readonly #isClaude: boolean;
  readonly #mark: CacheMark | undefined;

  constructor(private readonly options: EncoderOptions) {
    const { model, cache = '5m' } = options;
    this.#abilities = abilitiesOf(model);
    this.#isClaude = isClaude(model);
    this.#mark = cache ? { type: 'ephemeral', ttl: cache === '1h' ? cache : undefined } : undefined;
  }

  encode(request: ModelRequest, emit: ChunkListener): Buffer {
    const { head, mark } = this.#head(request, emit);
    return jsonBody(head, this.#turns(this.#isClaude ? withoutStaleSignatures(request) : request.messages, mark));
  }

  readonly #head = oncePerChange((given, emit) => {
    const request = this.#isClaude ? given : withGrammarSchemas(given);
    const builtIn = providerToolsOn('anthropic', request, emit).map(withName);
    const hasTools = request.tools.length + builtIn.length > 0;
    const extra = extraFields(this.options.extraBody, request.settings.providerOptions?.anthropic, OPTION_NAMES, emit);
    // With a `cache_control` of its own, the request has the provider place the mark.
    const mark = extra.cache_control ? undefined : this.#mark;
    const tools = hasTools ? [this.#tools(request.tools, builtIn)] : [];
    const fields = this.#fields(request, { extra, mark, hasTools }, emit);
    return { head: headOf(fields, tools, 'messages'), mark: mark && Buffer.from(`${member('cache_control', mark)}}`) };
  });

  #fields(
    request: ModelRequest,
    given: { extra: JsonObject; mark?: CacheMark; hasTools: boolean },
    emit: ChunkListener,
  ): object {
    const { system, settings, outputSchema } = request;
    const { model, effort } = this.options;
    const { thinking: asked = this.options.thinking, tool_choice: choice, ...extra } = given.extra as Extra;
    const thinking = withBudget(asked);
    const isThinking = thinking !== undefined && thinking.type !== 'disabled';
    const takesSampling = this.#abilities.takesSampling && !isThinking;
    warnOfUnused(
      ['seed', 'presencePenalty', 'frequencyPenalty', ...(takesSampling ? [] : SAMPLING)],
      settings,
      model,
      emit,
    );

    // The limit includes the thinking, and must be larger than its budget.
    const budget = thinking?.type === 'enabled' ? thinking.budget_tokens : 0;
    const limit = settings.maxOutputTokens ?? this.#abilities.maxOutputTokens;
    const schema = outputSchema && this.#abilities.takesOutputSchema ? enforceable(outputSchema) : undefined;
    const output = { effort, format: schema && ({ type: 'json_schema', schema } as const), ...extra.output_config };
    const fields: RequestFields = {
      model,
      max_tokens: limit > budget ? limit : limit + budget,
      system: system ? [{ type: 'text', text: system, cache_control: given.mark }] : undefined,
      stop_sequences: settings.stopSequences,
      thinking,
      tool_choice: given.hasTools ? joinedChoice(this.#toolChoice(request, budget > 0, emit), choice) : undefined,
      ...extra,
      output_config: effort || schema || extra.output_config ? output : undefined,
      stream: true,
    };
    if (!takesSampling) return fields;
    // Claude takes only one of the first two.
    const isBoth = this.#isClaude && settings.temperature !== undefined;
    if (isBoth) warnOfUnused(['topP'], settings, `With a temperature, ${model}`, emit);
    return {
      temperature: settings.temperature,
      top_p: isBoth ? undefined : settings.topP,
      top_k: settings.topK,
      ...fields,
    };
  }

  #toolChoice(request: ModelRequest, hasBudget: boolean, emit: ChunkListener): WireChoice | undefined {
    if (request.toolsOff) return { type: 'none' };
    const choice = forcedChoice(request, 'anthropic');
    if (!choice) return undefined;
    if (this.#abilities.takesForcedCalls && !hasBudget) {
      if (choice === 'required') return { type: 'any' };
      return { type: 'tool', name: String(choice.definition?.name ?? choice.toolName) };
    }
    warnOfUnused(['toolChoice'], request.settings, this.options.model, emit);
    return undefined;
  }

  #tools(tools: readonly ToolSpec[], builtIn: object[]): Buffer {
    const toWire = ({ name, description, inputSchema, strict }: ToolSpec): WireTool => {
      const enforced = strict && this.#abilities.takesOutputSchema ? enforceable(inputSchema) : undefined;
      return {
        name,
        description,
        input_schema: { ...(enforced ?? inputSchema), type: 'object' },
        strict: enforced && true,
        // Otherwise a long argument comes in one piece, after a silence that looks like a stall.
        eager_input_streaming: this.#isClaude || undefined,
      };
    };
    return cached(this.#toolLists, tools, () => member('tools', [...tools.map(toWire), ...builtIn]));
  }

  /** Messages of one side that follow each other, such as a round's results, make one turn. */
  #turns(messages: readonly Message[], mark: Buffer | undefined): Buffer[] {
    const marks = mark ? cacheMarksIn(messages) : [];
    const pieces: Buffer[] = [];
    let speaker: keyof typeof FIRST_TURN | undefined;
    messages.forEach((message, index) => {
      const role = message.role === 'assistant' ? 'assistant' : 'user';
      pieces.push(role === speaker ? SAME_TURN : (speaker ? NEXT_TURN : FIRST_TURN)[role]);
      speaker = role;
      const blocks = cached(this.#blocks, message, this.#encodeBlocks);
      // The mark is one more field of the last block, with that block's closing brace.
      if (mark && marks.includes(index)) pieces.push(blocks.subarray(0, -1), mark);
      else pieces.push(blocks);
    });
    pieces.push(END_OF_TURN);
    return pieces;
  }

  readonly #encodeBlocks = (message: Message): Buffer =>
    Buffer.from(JSON.stringify(blocksOf(message, this.#isClaude)).slice(1, -1));
}

/** A set of tools, such as an MCP server's, may not have a name. */
function withName({ name, definition }: { name: string; definition: JsonObject }): JsonObject {
  return String(definition.type).includes('toolset') ? definition : { name, ...definition };
}

/** The AI SDK's provider lets the budget be left out. */
function withBudget(thinking: Thinking | undefined): Thinking | undefined {
  if (thinking?.type !== 'enabled') return thinking;
  return { ...thinking, budget_tokens: thinking.budget_tokens ?? LEAST_THINKING_BUDGET };
}

function joinedChoice(own: WireChoice | undefined, extra: Partial<WireChoice> | undefined): WireChoice | undefined {
  return !extra || own?.type === 'none' ? own : ({ type: 'auto', ...extra, ...own } as WireChoice);
}
