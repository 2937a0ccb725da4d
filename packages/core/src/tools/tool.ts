import type { Json, JsonObject } from '../json.js';
import type { Infer, Schema } from '../schema/schema.js';

export interface ToolContext<Context = unknown> {
  conversationId: string;
  runId: string;
  /** The conversation's owner. */
  userId: string | undefined;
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

  /** Emits a `tool.progress` event. It is not stored, and the model does not see it. */
  progress(data: unknown): void;

  /**
   * Pauses the run to ask a person. The tool goes no further: when the answer comes it starts again from the top, and
   * this returns the answer. Put what must not be repeated in `once`.
   */
  ask<Value = Json>(name: string, question: unknown): Promise<Value>;

  /** Runs a step and commits its result as JSON. When the tool starts again, this returns that result. */
  once<Value>(name: string, step: () => Value | PromiseLike<Value>): Promise<Value>;
}

export interface ToolDefinition<Source extends Schema, Input, Context> {
  description?: string;
  inputSchema: Source;
  /**
   * Without it this is an input tool: the run pauses, and a person's answer is the result. If it returns an async
   * iterable, each value is progress and the last is the result.
   */
  execute?: (input: Input, ctx: ToolContext<Context>) => unknown;
  /** For an input tool, what an answer must look like. */
  outputSchema?: Schema;
  /** Whether a person must say yes first. A predicate that throws blocks the call. */
  needsApproval?: boolean | ((input: Input, ctx: ApprovalContext<Context>) => boolean | PromiseLike<boolean>);
  /** `safe` lets the runtime run the tool again when a crash left its outcome unknown. Default `never`. */
  replay?: 'never' | 'safe';
  /** Overrides the agent's `toolTimeoutMs`. */
  timeoutMs?: number;
}

export type ApprovalContext<Context = unknown> = Pick<
  ToolContext<Context>,
  'conversationId' | 'runId' | 'userId' | 'toolCallId' | 'context' | 'params'
>;

declare const needs: unique symbol;

/** A tool made by `tool()`. The marker lets an agent check that it has the `Context` which the tool needs. */
export type Tool<Input = JsonObject, Context = unknown> = ToolDefinition<Schema, Input, Context> & {
  readonly [needs]: (context: Context) => void;
};

/** A tool made by the AI SDK's `tool()` or `dynamicTool()`. */
export interface AiSdkTool {
  inputSchema: object;
  description?: unknown;
  execute?: ((input: never, options: never) => unknown) | undefined;
  readonly [needs]?: never;
}

export type Tools<Context = unknown> = Record<string, Tool<never, Context> | AiSdkTool>;

/** Types `execute` and `needsApproval` from the schema. */
export function tool<Source extends Schema, Context = unknown>(
  definition: ToolDefinition<Source, Infer<Source, JsonObject>, Context>,
): Tool<Infer<Source, JsonObject>, Context> {
  return definition as unknown as Tool<Infer<Source, JsonObject>, Context>;
}
