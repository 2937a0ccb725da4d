// The keys that each kind of options can have. Any other is refused.
import type { Access } from '../journal/access.js';
import type { ModelSettings } from '../models/model.js';
import { invalidOptions } from '../values/errors.js';
import { checkKeys, type KeysOf } from '../values/known-keys.js';
import type { HostOptions } from './agent-options.js';
import type { CallOptions, LiveOptions, ResumeOptions, StartOptions, StoredOptions } from './call-options.js';

export const ACCESS_KEYS: KeysOf<Access> = { userId: true, admin: true };

/** For a method that is given the conversation's id. One `{ conversationId, userId }` may serve it and `call` alike. */
export function checkKeysFor(method: string, conversationId: string, options: object, known: object): void {
  const { conversationId: repeated = conversationId, ...others } = options as { conversationId?: string };
  if (repeated !== conversationId) throw invalidOptions(`${method} was given two different conversation ids.`);
  checkKeys(method, others, known);
}

export const SETTING_KEYS: KeysOf<ModelSettings> = {
  temperature: true,
  topP: true,
  topK: true,
  maxOutputTokens: true,
  presencePenalty: true,
  frequencyPenalty: true,
  stopSequences: true,
  seed: true,
  providerOptions: true,
};

export const HOST_KEYS: KeysOf<HostOptions> = {
  name: true,
  description: true,
  store: true,
  tools: true,
  hooks: true,
  plugins: true,
  subagents: true,
  maxDepth: true,
  needsApproval: true,
  askUser: true,
  toolParams: true,
  context: true,
  toolConcurrency: true,
  toolsInOrder: true,
  toolTimeoutMs: true,
  toolGraceMs: true,
  limits: true,
  pauseTtlMs: true,
  maxRecoveries: true,
  trace: true,
  sessions: true,
};

const LIVE_KEYS: KeysOf<LiveOptions> = {
  ...ACCESS_KEYS,
  toolParams: true,
  context: true,
  output: true,
  signal: true,
  whenBusy: true,
};
const STORED_KEYS: KeysOf<StoredOptions> = { ...SETTING_KEYS, params: true, maxRounds: true, limits: true };

export const CALL_KEYS: KeysOf<CallOptions> = { ...LIVE_KEYS, ...STORED_KEYS, conversationId: true, whenCrashed: true };
export const START_KEYS: KeysOf<StartOptions> = { ...CALL_KEYS, handOff: true, idempotencyKey: true };
export const RESUME_KEYS: KeysOf<ResumeOptions> = { ...LIVE_KEYS, ...STORED_KEYS, answers: true, message: true };
