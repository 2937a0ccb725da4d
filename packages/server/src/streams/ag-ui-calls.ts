import { isDeepStrictEqual } from 'node:util';
import type { JsonObject } from 'agentx-ts';
import { tryParseJson } from '#core';

interface WireCall {
  id: string;
  function?: { arguments: string };
}

/** The tool calls that an AG-UI client has. It changes them in place, so that a snapshot of their messages is current. */
export class AgUiCalls {
  readonly #written = new Map<string, { arguments: string }>();
  readonly #open = new Set<string>();

  constructor(known: readonly WireCall[]) {
    for (const call of known) this.#written.set(call.id, call.function ?? { arguments: '' });
  }

  has(callId: string): boolean {
    return this.#written.has(callId);
  }

  inputs(): [callId: string, input: unknown][] {
    return Array.from(this.#written, ([callId, written]) => [callId, tryParseJson(written.arguments)]);
  }

  /** Returns the call as it stands in a message. */
  start(id: string, name: string): object {
    const written = { name, arguments: '' };
    this.#written.set(id, written);
    this.#open.add(id);
    return { id, type: 'function', function: written };
  }

  add(toolCallId: string, delta: string): object[] {
    const written = this.#written.get(toolCallId);
    if (!written || !delta) return [];
    written.arguments += delta;
    return [{ type: 'TOOL_CALL_ARGS', toolCallId, delta }];
  }

  /** Ends a call with that input. If no delta could make it of what was written, only a snapshot tells the client. */
  settle(callId: string, input: JsonObject): { events: object[]; wasReplaced: boolean } {
    const written = this.#written.get(callId) ?? { arguments: '' };
    const json = JSON.stringify(input);
    const canFinish = this.#open.has(callId) && json.startsWith(written.arguments);
    const rest = canFinish ? this.add(callId, json.slice(written.arguments.length)) : [];
    const wasReplaced = !isDeepStrictEqual(tryParseJson(written.arguments), input);
    if (wasReplaced) written.arguments = json;
    return { events: [...rest, ...this.#end(callId)], wasReplaced };
  }

  drop(callId: string): object[] {
    this.#written.delete(callId);
    return this.#end(callId);
  }

  dropOpen(): object[] {
    return [...this.#open].flatMap((callId) => this.drop(callId));
  }

  #end(toolCallId: string): object[] {
    return this.#open.delete(toolCallId) ? [{ type: 'TOOL_CALL_END', toolCallId }] : [];
  }
}
