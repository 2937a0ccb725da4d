import { AgentError } from '../values/errors.js';
import { cached } from '../values/maps.js';
import { type Message, toolCallsOf } from '../values/messages.js';
import { forGrammars } from '../values/schemas/for-grammars.js';
import type {
  ChunkListener,
  FinishReason,
  ModelRequest,
  ModelSettings,
  ProviderToolDefinitions,
  ToolSpec,
} from './model.js';

/** DeepSeek refuses a request with tools unless every assistant message in it has a `reasoning_content`. */
export function isDeepSeek(modelId: string): boolean {
  return /^deepseek-(chat|reasoner|flash|v\d[\w.-]*)$/.test(modelId);
}

export function isClaude(modelId: string): boolean {
  return /claude/i.test(modelId);
}

export const OPENAI_HOSTS = /(^|\.)api\.openai\.com$/;
const AZURE_HOSTS = /\.(openai|cognitiveservices|services\.ai|api\.cognitive)\.(azure|microsoft)\.(com|us|cn)$/;

export function servesOpenAI(hostname: string): boolean {
  return OPENAI_HOSTS.test(hostname) || AZURE_HOSTS.test(hostname);
}

const MAX_OPENAI_CHAT_TOOLS = 128;

export const TOO_MANY_TOOLS_ADVICE =
  'Use openai() from agentx-ts, or give some tools deferLoading and add the toolSearch plugin.';

export function checkOpenAIChatTools({ tools }: ModelRequest): void {
  if (tools.length <= MAX_OPENAI_CHAT_TOOLS) return;
  throw new AgentError(
    'MODEL_REJECTED',
    `OpenAI's chat completions take ${MAX_OPENAI_CHAT_TOOLS} tools, and this request has ${tools.length}.\n` +
      TOO_MANY_TOOLS_ADVICE,
  );
}

/** What providers call each way in which a reply can end well, or be cut off. */
const FINISH_REASONS: [RegExp, FinishReason][] = [
  [/^(stop|stop_sequence|end|end_turn|eos|eos_token|complete|completed|finished|normal)$/i, 'stop'],
  [/^(tool[_-]calls?|tool_use|function_call)$/i, 'tool_calls'],
  [/^(length|max_tokens|max_output_tokens|model_length)$/i, 'length'],
  [
    /^(content[_-]filter(ed)?|sensitive|refusal|safety|(image_)?recitation|(image_)?prohibited_content|guardrail_intervened)\b/i,
    'content_filter',
  ],
  [/^pause_turn$/, 'pause'],
];

/** Throws for any other reason, since the reply cannot be known to be whole. */
export function finishReasonOf(reason: string): FinishReason {
  const known = FINISH_REASONS.find(([names]) => names.test(reason));
  if (known) return known[1];
  const code = reason === 'model_context_window_exceeded' ? 'CONTEXT_OVERFLOW' : 'MODEL_UNAVAILABLE';
  throw new AgentError(code, `The provider broke off its reply with the reason "${reason.slice(0, 100)}".`);
}

type Wire = keyof ProviderToolDefinitions;

/** The request's `toolChoice`, if that forces a call which the wire can make. A provider's own tool has a `definition`. */
export function forcedChoice<On extends Wire>(
  { settings: { toolChoice }, toolsOff, providerTools }: ModelRequest,
  wire: On,
): 'required' | { toolName: string; definition?: ProviderToolDefinitions[On] } | undefined {
  if (toolsOff || toolChoice === 'auto' || toolChoice === 'none') return undefined;
  if (typeof toolChoice !== 'object') return toolChoice;
  const { toolName } = toolChoice;
  const definitions = providerTools?.find(({ name }) => name === toolName)?.definitions;
  if (!definitions) return { toolName };
  return definitions[wire] ? { toolName, definition: definitions[wire] } : undefined;
}

/** A warning for each of those settings that is set, which the wire or the model does not take. */
export function warnOfUnused(
  names: (keyof ModelSettings)[],
  settings: ModelSettings,
  modelId: string,
  emit: ChunkListener,
): void {
  for (const name of names) {
    if (settings[name] !== undefined)
      emit({ type: 'warning', message: `${modelId} takes no ${name}, so it was left out.` });
  }
}

/** The provider's own tools as one wire defines them, with a warning for each that it does not. */
export function providerToolsOn<On extends Wire>(
  wire: On,
  { providerTools = [] }: ModelRequest,
  emit: ChunkListener,
): { name: string; definition: NonNullable<ProviderToolDefinitions[On]> }[] {
  return providerTools.flatMap(({ name, definitions }) => {
    const definition = definitions?.[wire];
    if (definition) return { name, definition };
    emit({
      type: 'warning',
      message: `The provider's tool ${name} has no definition for "${wire}", so it was left out.`,
    });
    return [];
  });
}

const mendedTools = new WeakMap<readonly ToolSpec[], ToolSpec[]>();

/** For a server that may turn schemas into grammars. */
export function withGrammarSchemas(request: ModelRequest): ModelRequest {
  const { tools, outputSchema } = request;
  const mended = cached(mendedTools, tools, () =>
    tools.map((spec) => ({ ...spec, inputSchema: forGrammars(spec.inputSchema) })),
  );
  return { ...request, tools: mended, outputSchema: outputSchema && forGrammars(outputSchema) };
}

/** For a server that may also have any chat template. */
export function forAnyServer(request: ModelRequest): ModelRequest {
  return { ...withGrammarSchemas(request), messages: takingTurns(request.messages) };
}

export const PLACEHOLDER_REPLY = '(no reply yet)';

const NO_REPLY_YET: Message = { role: 'assistant', content: [{ type: 'text', text: PLACEHOLDER_REPLY }], provider: '' };
const GO_ON: Message = { role: 'user', content: [{ type: 'text', text: '(go on)' }] };

/**
 * Templates such as Mistral's refuse a conversation unless the user's messages and the assistant's answers take turns.
 * Calls and results count as neither. A placeholder fills each gap, where joining two messages would change one that has
 * been sent and cached, and would run a plugin's or a summary's words together with the user's.
 */
export function takingTurns(messages: readonly Message[]): Message[] {
  const result: Message[] = [];
  let isUsersTurn = true;
  for (const message of messages) {
    if (message.role === 'user' && !isUsersTurn) result.push(NO_REPLY_YET);
    if (message.role === 'assistant' && isUsersTurn) result.push(GO_ON);
    result.push(message);
    isUsersTurn = message.role === 'assistant' && !message.content.some(({ type }) => type === 'tool-call');
  }
  return result;
}

/** For templates that take one call in a message: each of a round's calls is followed by its own result. */
export function oneCallAtATime(messages: readonly Message[]): Message[] {
  let laterCalls = new Map<string, Message>();
  return messages.flatMap((message) => {
    if (message.role === 'tool') return [laterCalls.get(message.callId) ?? [], message].flat();
    laterCalls = new Map();
    if (message.role === 'user') return message;

    const later = toolCallsOf(message).slice(1);
    for (const call of later) laterCalls.set(call.id, { ...message, content: [call] });
    const isFirstOrNoCall = (part: object) => !(later as object[]).includes(part);
    return later.length > 0 ? { ...message, content: message.content.filter(isFirstOrNoCall) } : message;
  });
}
