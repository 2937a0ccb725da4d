import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Store } from '../journal/store.js';
import type { AiSdkModel } from '../models/ai-sdk.js';
import type { Model, ProviderToolDefinitions, ToolSpec } from '../models/model.js';
import { checkKeys, type KeysOf, keysOf, type WithKeys } from '../values/checks.js';
import { invalidOptions } from '../values/errors.js';
import { type AsJson, isObject, type Json, type JsonObject } from '../values/json.js';
import type { Infer, Schema } from '../values/schemas/schema.js';
import type { Announce, Emit } from './hooks.js';

/** An answer is checked against its schema, and comes back as it was given. */
type Answered<Source> = Source extends StandardSchemaV1 ? StandardSchemaV1.InferInput<Source> : Json;

export interface ToolContext<Context = unknown> {
  conversationId: string;
  runId: string;
  /** The conversation's owner. */
  userId: string | undefined;
  /** The names of the subagents that lead to this call. */
  agentPath: string[];
  /** In a subagent that does not remember, the call that began it, which tells parallel ones apart. */
  parentCallId: string | undefined;
  /** The `callId` of this call's events. */
  toolCallId: string;
  /** The same each time this call runs, and when the model repeats it after an unknown outcome. */
  idempotencyKey: string;
  /** Aborts on a timeout, a stop, an interrupt or a pause. */
  signal: AbortSignal;
  /** The call's `context` option. */
  context: Context;
  /** The call's `params` option. */
  params: JsonObject;
  /** The agent's store, where a plugin can keep tables of its own. */
  readonly store: Store;

  /** Emits a `tool.progress` event. It is not stored, and the model does not see it. */
  progress(data: unknown): void;

  /**
   * Pauses the run to ask a person. The tool goes no further: when the answer comes it starts again from the top, and
   * this returns the answer. Put what must not be repeated in `once`.
   */
  ask<Source extends Schema>(name: string, question: unknown, options: { schema: Source }): Promise<Answered<Source>>;
  ask<Value = Json>(name: string, question: unknown, options?: { schema?: Schema }): Promise<Value>;

  /** Runs a step and commits its result as JSON. When the tool starts again, this returns that result. */
  once<Value>(
    name: string,
    step: () => Value | PromiseLike<Value>,
    /** A result that `keepIf` rejects is returned as it is, and is not committed. */
    options?: { keepIf?(value: Value): boolean },
  ): Promise<AsJson<Value>>;

  /** The state that this tool's plugin has in this conversation. The agent's own tools share one. It includes what parallel calls have set. */
  getState(): JsonObject;
  /** Changes those keys of the state. It is committed with the result, and only if the call succeeds. */
  setState(patch: Record<string, unknown>): void;
  /** Stages a `custom` event, which is committed and announced with the result if the call succeeds. */
  emit: Emit;
  announce: Announce;
  /** Asks a model for text. The request is retried, traced and counted toward the run. */
  generate(request: GenerateRequest): Promise<string>;
  /** The names of the agent's tools, as they were given. */
  toolNames(): string[];
  /** The tools that have `deferLoading`. Read only. */
  deferredTools(): ToolSpec[];
}

export type ToolParams = Record<string, unknown>;

export interface ToolParamsRequest<Context> {
  conversationId: string;
  userId: string | undefined;
  params: JsonObject;
  context: Context;
}

export interface GenerateRequest {
  prompt: string;
  system?: string;
  /** Default: the agent's. */
  model?: Model | AiSdkModel;
  maxOutputTokens?: number;
}

/** What the model gets for a tool's result, in the AI SDK's form. */
export type ModelOutput =
  | { type: 'text' | 'json' | 'error-text' | 'error-json'; value: unknown }
  | { type: 'execution-denied'; reason?: string }
  | { type: 'content'; value: ModelOutputItem[] };

/** `{ type: 'text', text }`, or `{ type: 'file', mediaType, data }` with bytes or base64. */
export interface ModelOutputItem {
  type: string;
  text?: string;
  mediaType?: string;
  filename?: string;
  url?: string;
  data?: string | Uint8Array | { data?: string | Uint8Array; url?: URL };
}

export interface ToolDefinition<Source extends Schema, Input, Context, Returned = unknown> {
  description?: string;
  inputSchema: Source;
  /**
   * Without it this is an input tool: the run pauses, and a person's answer is the result. If it returns an async
   * iterable, each value is progress and the last is the result.
   */
  execute?: (input: Input, ctx: ToolContext<Context>) => Returned;
  /** For an input tool, what an answer must look like. */
  outputSchema?: Schema;
  /** Whether a person must say yes first. A predicate that throws blocks the call. */
  needsApproval?: boolean | ((input: Input, ctx: ApprovalContext<Context>) => boolean | PromiseLike<boolean>);
  /** `safe` lets the runtime run the tool again when a crash left its outcome unknown. Default `never`. */
  replay?: 'never' | 'safe';
  /** Says that it is meant to be called again and again with the same result, so that this is not taken for a loop. */
  polls?: boolean;
  /** Overrides the agent's `toolTimeoutMs`. */
  timeoutMs?: number;
  /**
   * `paged` says that the tool limits its own output, so its results are not capped on arrival. `keep` also protects
   * them from compaction, and `keep-latest` protects the latest one.
   */
  compaction?: 'paged' | 'keep' | 'keep-latest';
  /** For a plugin's tool whose arguments only share their names with the application's `toolParams` by chance. */
  ignoresToolParams?: boolean;
  /** For a tool that checks its own input, such as a server's: if its schema cannot be checked here, it still runs. */
  checksOwnInput?: boolean;
  /** Keeps the tool out of the prompt until a plugin such as `toolSearch` reveals it. */
  deferLoading?: boolean;
  /** Turns what `execute` returned into the result, which is how a tool returns images or reports an error. */
  toModelOutput?(call: {
    toolCallId: string;
    input: Input;
    output: OutputOf<Returned>;
  }): ModelOutput | PromiseLike<ModelOutput>;
}

type OutputOf<Returned> = Returned extends AsyncIterable<infer Last> ? Last : Awaited<Returned>;

export type ApprovalContext<Context = unknown> = Pick<
  ToolContext<Context>,
  'conversationId' | 'runId' | 'userId' | 'agentPath' | 'toolCallId' | 'context' | 'params'
>;

declare const needs: unique symbol;

/** A tool made by `tool()`. The marker lets an agent check that it has the `Context` which the tool needs, and type its events. */
export type Tool<Input = never, Context = unknown, Types = unknown> = ToolDefinition<Schema, Input, Context> & {
  readonly [needs]: (context: Context) => Types;
};

/** What a tool is `given`, the `input` that its schema makes of that, and what it has `returned`. */
export type TypesOf<Definition> = Definition extends { readonly [needs]: (context: never) => infer Types }
  ? Types
  : Definition extends { execute?: (input: infer Input, options: never) => infer Returned }
    ? { given: Input; input: Input; returned: OutputOf<Returned> }
    : unknown;

/** A tool made by the AI SDK's `tool()` or `dynamicTool()`. */
export interface AiSdkTool {
  inputSchema: object;
  description?: unknown;
  execute?: ((input: never, options: never) => unknown) | undefined;
  readonly [needs]?: never;
}

export type Tools<Context = unknown> = Record<string, Tool<never, Context> | AiSdkTool>;

/** The last two are the AI SDK's, and are passed on to the provider. */
export const TOOL_KEYS: KeysOf<
  ToolDefinition<Schema, unknown, unknown> & Pick<ToolSpec, 'strict' | 'providerOptions'>
> = {
  ...keysOf('description', 'inputSchema', 'execute', 'outputSchema', 'toModelOutput'),
  ...keysOf('needsApproval', 'replay', 'polls', 'timeoutMs', 'compaction', 'deferLoading'),
  ...keysOf('ignoresToolParams', 'checksOwnInput', 'strict', 'providerOptions'),
};

/** Types `execute` and `needsApproval` from the schema. */
export function tool<
  Source extends Schema,
  Context = unknown,
  Returned = unknown,
  Keys extends keyof typeof TOOL_KEYS = never,
>(
  definition: ToolDefinition<Source, Infer<Source, JsonObject>, Context, Returned> & WithKeys<Keys>,
): Tool<
  Infer<Source, JsonObject>,
  Context,
  {
    given: Answered<Source>;
    input: Infer<Source, JsonObject>;
    returned: 'toModelOutput' extends Keys ? Json : OutputOf<Returned>;
  }
> {
  checkKeys('A tool', definition, TOOL_KEYS);
  return definition as never;
}

/** A tool that the provider runs, such as its web search. Give its definition for each wire that the agent's models use. */
export function providerTool(definitions: ProviderToolDefinitions): AiSdkTool {
  checkKeys('providerTool', definitions, keysOf('anthropic', 'openai', 'openaiCompatible', 'aiSdk'));
  const given = Object.values(definitions ?? {}).filter((each) => each !== undefined);
  if (given.length === 0 || !given.every((each) => isObject(each) && Object.keys(each).length > 0)) {
    throw invalidOptions("providerTool takes a definition for each wire, as in { openai: { type: 'web_search' } }.");
  }
  return { type: 'provider', isProviderExecuted: true, definitions, inputSchema: { type: 'object' } } as AiSdkTool;
}
