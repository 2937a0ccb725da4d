import type { Access } from '../journal/access.js';
import type { RunLimits } from '../journal/facts.js';
import type { Answer } from '../journal/results.js';
import type { ModelSettings } from '../models/model.js';
import type { ToolParams } from '../runtime/run/hidden-params.js';
import type { Input } from '../values/input.js';
import type { Schema } from '../values/schemas/schema.js';

/** What cannot be stored with a run, and so is given again to `resume`. */
export interface LiveOptions<Context = unknown, Output extends Schema | undefined = Schema | undefined> extends Access {
  /** Values for tools' arguments of the same name. The model neither sees nor sets them, and they are never stored. */
  toolParams?: ToolParams;
  /** Dependencies for tools, as `ctx.context`. */
  context?: Context;
  /** Asks for a structured answer, returned as `result.output`. */
  output?: Output;
  /** Aborting it cancels the run. */
  signal?: AbortSignal;
  /** What to do if the conversation has a run in progress. Default `reject`, with CONVERSATION_BUSY. */
  whenBusy?: 'reject' | 'wait';
}

/** What is committed when a run starts. Each overrides the agent's option of the same name. */
export interface StoredOptions extends ModelSettings {
  /** Data that the model is shown with the message. */
  params?: Record<string, unknown>;
  maxRounds?: number;
  limits?: RunLimits;
}

export interface CallOptions<Context = unknown, Output extends Schema | undefined = Schema | undefined>
  extends LiveOptions<Context, Output>,
    StoredOptions {
  /** Continues that conversation, or begins it. Default: a generated id. */
  conversationId?: string;
  /** What to do if it has a crashed run: `close` that, which is the default, or `reject` as busy until it is recovered. */
  whenCrashed?: 'close' | 'reject';
}

export type ResumeOptions<Context = unknown, Output extends Schema | undefined = Schema | undefined> = LiveOptions<
  Context,
  Output
> &
  (
    | {
        /** By pending id. Any that are left out stay pending. */
        answers?: Record<string, Answer<unknown>>;
        /** Replaces those of the run's limits. */
        limits?: RunLimits;
        message?: undefined;
      }
    | ({
        /** Closes the paused or crashed run and opens a new one with this message. */
        message: Input;
        answers?: undefined;
      } & StoredOptions)
  );

export interface DetachOptions {
  /** Only commits the start, for any process with this agent to `recover`. Until then the conversation is busy. */
  handOff?: boolean;
}

export interface StartOptions<Context = unknown> extends CallOptions<Context>, DetachOptions {
  /** A second start with the same key, user and conversation starts nothing, and gives the first one's run. */
  idempotencyKey?: string;
}
