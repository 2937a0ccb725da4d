import { ACCESS_KEYS } from '../journal/access.js';
import type { RunLimits } from '../journal/facts.js';
import type { Answer } from '../journal/results.js';
import { SETTING_KEYS } from '../models/model.js';
import type { StoredOptions } from '../runtime/run/program.js';
import type { LiveOptions } from '../runtime/run/resources.js';
import { checkKeys, type KeysOf, keysOf } from '../values/checks.js';
import { invalidOptions } from '../values/errors.js';
import type { Input } from '../values/input.js';
import type { Schema } from '../values/schemas/schema.js';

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

/** For a method that is given the conversation's id. One `{ conversationId, userId }` may serve it and `call` alike. */
export function checkKeysFor(method: string, conversationId: string, options: object, known: object): void {
  const { conversationId: repeated = conversationId, ...others } = options as { conversationId?: string };
  if (repeated !== conversationId) throw invalidOptions(`${method} was given two different conversation ids.`);
  checkKeys(method, others, known);
}

const LIVE_KEYS: KeysOf<LiveOptions> = {
  ...ACCESS_KEYS,
  ...keysOf('toolParams', 'context', 'output', 'signal', 'whenBusy'),
};
const STORED_KEYS: KeysOf<StoredOptions> = { ...SETTING_KEYS, params: true, maxRounds: true, limits: true };

export const CALL_KEYS: KeysOf<CallOptions> = { ...LIVE_KEYS, ...STORED_KEYS, conversationId: true, whenCrashed: true };
export const START_KEYS: KeysOf<StartOptions> = { ...CALL_KEYS, handOff: true, idempotencyKey: true };
export const RESUME_KEYS: KeysOf<ResumeOptions> = { ...LIVE_KEYS, ...STORED_KEYS, answers: true, message: true };
