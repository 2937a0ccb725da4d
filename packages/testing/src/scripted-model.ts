import { setTimeout as sleep } from 'node:timers/promises';
import type { Model, ModelRequest } from 'agentx-ts';
import { checkKeys, checkPrice, type KeysOf } from '#core';
import {
  argumentsOf,
  checkReply,
  finishReasonOf,
  piecesOf,
  type ReplyScript,
  replyFrom,
  type Script,
} from './script.js';

/** An error is thrown in place of a reply. An `AgentError` with a transient code is retried. */
export type ScriptedReply = string | ReplyScript | Error;

export interface ScriptedModel extends Model {
  /** Every request so far. */
  readonly requests: ModelRequest[];
}

export type ScriptedModelOptions = Partial<Pick<Model, 'modelId' | 'price'>>;

const OPTION_KEYS: KeysOf<ScriptedModelOptions> = { modelId: true, price: true };

/** A model that answers from a script, in process. Unless a reply gives its usage, that is estimated. */
export function scriptedModel(
  script: Script<ModelRequest, ScriptedReply>,
  options: ScriptedModelOptions = {},
): ScriptedModel {
  checkKeys('scriptedModel', options, OPTION_KEYS);
  const { modelId = 'scripted', price } = options;
  checkPrice(price);
  const requests: ModelRequest[] = [];
  return {
    provider: 'scripted',
    modelId,
    price,
    requests,
    async stream(request, emit, signal) {
      const scripted = await replyFrom(script, request, requests.push(request) - 1);
      if (scripted instanceof Error) throw scripted;
      const reply = typeof scripted === 'string' ? { text: scripted } : scripted;
      checkReply(reply);

      for (const text of piecesOf(reply.reasoning)) emit({ type: 'reasoning', text });
      for (const text of piecesOf(reply.text)) {
        if (reply.delayMs) await sleep(reply.delayMs, undefined, { signal });
        emit({ type: 'text', text });
      }
      for (const call of reply.toolCalls ?? []) {
        emit({ type: 'tool-call', providerId: call.id, toolName: call.name, arguments: argumentsOf(call) });
      }
      if (reply.usage) emit({ type: 'usage', usage: reply.usage });
      emit({ type: 'finish', reason: finishReasonOf(reply) });
    },
  };
}
