import type { JsonObject } from '../../values/json.js';
import { cached } from '../../values/maps.js';
import type { Message } from '../../values/messages.js';
import { forGrammars } from '../../values/schemas/for-grammars.js';
import type { ModelRequest, ToolSpec } from '../model.js';
import { oneCallAtATime, takingTurns } from '../provider-rules.js';
import { type Dialect, toWireName } from './dialect.js';
import { cameWithReasoningContent, toWireMessage, withToolFiles } from './wire-messages.js';

const END = Buffer.from(']}');

/** Encodes requests. Each message and tool list is encoded once, so a long history costs a copy and no more. */
export class RequestEncoder {
  readonly #plainMessages = new WeakMap<Message, Buffer>();
  readonly #messagesWithReasoning = new WeakMap<Message, Buffer>();
  readonly #toolLists = new WeakMap<readonly ToolSpec[], Buffer>();

  constructor(
    private readonly modelId: string,
    private readonly dialect: Dialect,
    private readonly extraBody: JsonObject | undefined,
  ) {}

  encode(request: ModelRequest, parallelCalls: boolean): Buffer {
    const sendsTools = request.tools.length > 0 && (!request.toolsOff || this.dialect.obeysToolChoice);
    const fields = JSON.stringify(this.#fields(request, sendsTools));
    const pieces: Buffer[] = [Buffer.from(fields.slice(0, -1))];
    if (sendsTools) pieces.push(this.#tools(request.tools));

    const messages = this.#messages(request, parallelCalls);
    // Every message is encoded with a leading comma, which the first one must lose.
    const first = messages.shift()?.subarray(1) ?? Buffer.alloc(0);
    return Buffer.concat(pieces.concat(Buffer.from(',"messages":['), first, messages, END));
  }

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
      ...(sendsTools && request.toolsOff && { tool_choice: 'none' }),
      stream: true,
    };
  }

  #responseFormat({ outputSchema: schema, tools, toolsOff }: ModelRequest): object | undefined {
    const { structuredOutput: type, structuredOutputWithTools } = this.dialect;
    const wouldBlockTools = tools.length > 0 && !toolsOff && !structuredOutputWithTools;
    if (schema?.type !== 'object' || type === 'none' || wouldBlockTools) return undefined;
    return type === 'json_object' ? { type } : { type, json_schema: { name: 'answer', schema: this.#schema(schema) } };
  }

  #schema(schema: JsonObject): JsonObject {
    return this.dialect.takesAnySchema ? schema : forGrammars(schema);
  }

  #tools(tools: readonly ToolSpec[]): Buffer {
    return cached(this.#toolLists, tools, () => {
      const list = tools.map(({ name, description, inputSchema, strict }) => ({
        type: 'function',
        function: { name: toWireName(name, this.dialect), description, parameters: this.#schema(inputSchema), strict },
      }));
      return Buffer.from(`,"tools":${JSON.stringify(list)}`);
    });
  }

  #messages({ system, messages }: ModelRequest, parallelCalls: boolean): Buffer[] {
    const { reasoningBack } = this.dialect;
    // A server that sends `reasoning_content` may have DeepSeek's rule, and is known to accept the field.
    const reasoningOnAll =
      reasoningBack === 'always' || (reasoningBack === 'as-received' && messages.some(cameWithReasoningContent));
    const cache = reasoningOnAll ? this.#messagesWithReasoning : this.#plainMessages;
    const pieces = system ? [listItem({ role: 'system', content: system })] : [];

    const withFiles = this.dialect.takesToolImages ? withToolFiles(messages) : messages;
    const encode = (message: Message) => listItem(toWireMessage(message, this.dialect, reasoningOnAll));
    const inTurns = takingTurns(parallelCalls ? withFiles : oneCallAtATime(withFiles));
    return pieces.concat(inTurns.map((message) => cached(cache, message, encode)));
  }
}

function listItem(value: object): Buffer {
  return Buffer.from(`,${JSON.stringify(value)}`);
}
