import type { JsonObject } from '../../values/json.js';
import { cached } from '../../values/maps.js';
import type { Message } from '../../values/messages.js';
import { cacheMarksIn, withoutStaleSignatures } from '../claude.js';
import { headOf, jsonBody, listItems, member, oncePerChange } from '../http/body.js';
import type { ChunkListener, ModelRequest, ToolSpec } from '../model.js';
import {
  checkOpenAIChatTools,
  forcedChoice,
  isClaude,
  oneCallAtATime,
  providerToolsOn,
  takingTurns,
  warnOfUnused,
  withGrammarSchemas,
} from '../provider-rules.js';
import { type Dialect, toWireName } from './dialect.js';
import { cameWithReasoningContent, toWireMessage, withCacheMark, withToolFiles } from './wire-messages.js';

/** Encodes chat-completions requests, and each message and tool list only once. */
export class RequestEncoder {
  readonly #plainMessages = new WeakMap<Message, Buffer>();
  readonly #messagesWithReasoning = new WeakMap<Message, Buffer>();
  readonly #toolLists = new WeakMap<readonly ToolSpec[], Buffer>();
  readonly #isClaude: boolean;
  readonly #marksCache: boolean;

  constructor(
    private readonly modelId: string,
    private readonly dialect: Dialect,
    private readonly extraBody: JsonObject | undefined,
  ) {
    this.#isClaude = isClaude(modelId);
    this.#marksCache = this.#isClaude && dialect.passesCacheMarks;
  }

  encode(request: ModelRequest, parallelCalls: boolean, emit: ChunkListener): Buffer {
    const { head, system } = this.#head(request, emit);
    return jsonBody(head, system.concat(this.#messages(request, parallelCalls)));
  }

  readonly #head = oncePerChange((given, emit) => {
    const request = this.dialect.takesAnySchema ? given : withGrammarSchemas(given);
    if (this.dialect.name === 'openai') checkOpenAIChatTools(request);
    const builtIn = providerToolsOn('openaiCompatible', request, emit).map(({ definition }) => definition);
    const hasTools = request.tools.length + builtIn.length > 0;
    const sendsTools = hasTools && (!request.toolsOff || this.dialect.obeysToolChoice);
    if (!this.dialect.obeysToolChoice && forcedChoice(request, 'openaiCompatible'))
      warnOfUnused(['toolChoice'], request.settings, this.modelId, emit);
    const tools = sendsTools ? [this.#tools(request.tools, builtIn)] : [];
    const message = { role: 'system', content: request.system };
    const system = request.system ? [listItems([this.#marksCache ? withCacheMark(message) : message])] : [];
    return { head: headOf(this.#fields(request, sendsTools), tools, 'messages'), system };
  });

  #fields(request: ModelRequest, sendsTools: boolean): object {
    const { settings } = request;
    return {
      model: this.modelId,
      stream_options: this.dialect.includeUsage ? { include_usage: true } : undefined,
      temperature: settings.temperature,
      top_p: settings.topP,
      top_k: settings.topK,
      [this.dialect.maxTokensField]: settings.maxOutputTokens,
      presence_penalty: settings.presencePenalty,
      frequency_penalty: settings.frequencyPenalty,
      stop: settings.stopSequences,
      seed: settings.seed,
      response_format: this.#responseFormat(request),
      ...this.extraBody,
      ...settings.providerOptions?.openaiCompatible,
      ...settings.providerOptions?.[this.dialect.name],
      ...(sendsTools && this.#toolChoice(request)),
      stream: true,
    };
  }

  #responseFormat({ outputSchema: schema, tools, toolsOff }: ModelRequest): object | undefined {
    const { structuredOutput: type, structuredOutputWithTools } = this.dialect;
    const wouldBlockTools = tools.length > 0 && !toolsOff && !structuredOutputWithTools;
    if (schema?.type !== 'object' || type === 'none' || wouldBlockTools) return undefined;
    return type === 'json_object' ? { type } : { type, json_schema: { name: 'answer', schema } };
  }

  #toolChoice(request: ModelRequest): object | undefined {
    const choice = request.toolsOff ? 'none' : forcedChoice(request, 'openaiCompatible');
    if (typeof choice !== 'object') return choice && { tool_choice: choice };
    return { tool_choice: { type: 'function', function: { name: toWireName(choice.toolName, this.dialect) } } };
  }

  #tools(tools: readonly ToolSpec[], builtIn: object[]): Buffer {
    return cached(this.#toolLists, tools, () => {
      const list = tools.map(({ name, description, inputSchema, strict }) => ({
        type: 'function',
        function: { name: toWireName(name, this.dialect), description, parameters: inputSchema, strict },
      }));
      return member('tools', [...list, ...builtIn]);
    });
  }

  #messages(request: ModelRequest, parallelCalls: boolean): Buffer[] {
    const { dialect } = this;
    const messages = this.#isClaude ? withoutStaleSignatures(request) : request.messages;
    // A server that sends `reasoning_content` may have DeepSeek's rule, and is known to accept the field.
    const reasoningOnAll =
      dialect.reasoningBack === 'always' ||
      (dialect.reasoningBack === 'as-received' && messages.some(cameWithReasoningContent));
    const cache = reasoningOnAll ? this.#messagesWithReasoning : this.#plainMessages;
    const toWire = (message: Message) => toWireMessage(message, dialect, reasoningOnAll);
    const encode = (message: Message) => listItems([toWire(message)]);

    const withFiles = dialect.takesToolImages ? withToolFiles(messages) : messages;
    const inTurns = takingTurns(parallelCalls ? withFiles : oneCallAtATime(withFiles));
    const marks = this.#marksCache ? cacheMarksIn(inTurns) : [];
    return inTurns.map((message, index) =>
      marks.includes(index) ? listItems([withCacheMark(toWire(message))]) : cached(cache, message, encode),
    );
  }
}
