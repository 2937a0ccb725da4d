import { isDeepStrictEqual } from 'node:util';
import {
  type AgentEvent,
  type AgentEventOf,
  type AssistantMessage,
  type JsonObject,
  type Pending,
  reasoningOf,
  type Source,
  type ToolResult,
  textOf,
  toolCallsOf,
} from 'agentx-ts';

export type Voice = 'text' | 'reasoning';

interface Call {
  callId: string;
  toolName: string;
  input: JsonObject;
}

/** What a chat client shows of a run. Each wire format says it in its own way. */
export type Showing =
  | { type: 'step' }
  | { type: 'open' | 'close'; voice: Voice; id: string }
  | { type: 'delta'; voice: Voice; id: string; text: string }
  /** Takes back all of this step, whose text and reasoning have been closed. */
  | { type: 'withdraw' }
  | { type: 'call-start'; callId: string; toolName: string }
  | { type: 'call-delta'; callId: string; text: string }
  /** The input that counts, whatever has been streamed. It comes again if the input changes. */
  | ({ type: 'call' } & Call)
  /** Takes back calls of this step that have only been streamed. */
  | { type: 'drop-calls'; callIds: string[] }
  | { type: 'source'; id: string; source: Source }
  | { type: 'result'; result: ToolResult }
  | { type: 'pending'; pending: Pending }
  | { type: 'data'; name: string; data: unknown };

const VOICES: Voice[] = ['reasoning', 'text'];

/** Reduces events to those. Of a subagent it shows only the calls that need a person. */
export class ChatView {
  readonly #inputs = new Map<string, JsonObject>();
  /** With the input that the client has for each. */
  readonly #shownCalls: Map<string, unknown>;
  /** The calls whose arguments have been streamed, and that have not yet got anywhere. */
  readonly #streamedCalls = new Set<string>();
  readonly #shownSources = new Set<string | undefined>();
  #said = { text: '', reasoning: '' };
  #open: { voice: Voice; id: string } | undefined;
  #parts = 0;
  #isInStep = false;

  /** `knownCalls` are those that the client has from earlier streams. `prefix` makes this stream's ids its own. */
  constructor(
    private readonly prefix: string,
    knownCalls: Iterable<[callId: string, input: unknown]>,
  ) {
    this.#shownCalls = new Map(knownCalls);
  }

  *show(event: AgentEvent): Generator<Showing> {
    if (event.type === 'tool.end' && this.#shownCalls.has(event.callId)) return yield { type: 'result', result: event };
    if (event.agentPath) return;
    switch (event.type) {
      case 'text.delta':
      case 'reasoning.delta':
        return yield* this.#say(event.type === 'text.delta' ? 'text' : 'reasoning', event.text);
      case 'tool.delta':
        return yield* this.#streamCall(event);
      case 'retry':
      case 'round.abort':
      case 'run.start':
        return yield* this.#withdraw();
      case 'stage':
        if (event.message) yield* this.#complete(event.message);
        return yield { type: 'data', name: 'stage', data: { stage: event.stage, data: event.data } };
      case 'round.end':
        return yield* this.#complete(event.message);
      case 'tool.start':
        return yield* this.#call(event);
      case 'tool.end':
        yield* this.#call({ ...event, input: this.#inputs.get(event.callId) ?? {} });
        return yield { type: 'result', result: event };
      case 'custom':
        return yield { type: 'data', name: event.name, data: event.data };
      case 'run.end':
        return yield* this.#end(event.result.status === 'paused' && !event.parked ? event.result.pending : []);
    }
  }

  *#enterStep(): Generator<Showing> {
    if (!this.#isInStep) yield { type: 'step' };
    this.#isInStep = true;
  }

  *#say(voice: Voice, text: string): Generator<Showing> {
    yield* this.#enterStep();
    if (!text) return;
    if (this.#open?.voice !== voice) {
      yield* this.#close();
      this.#open = { voice, id: this.#newId() };
      yield { type: 'open', ...this.#open };
    }
    this.#said[voice] += text;
    yield { type: 'delta', ...this.#open, text };
  }

  *#streamCall({ callId, toolName, text }: AgentEventOf<'tool.delta'>): Generator<Showing> {
    yield* this.#enterStep();
    if (!this.#streamedCalls.has(callId)) yield { type: 'call-start', callId, toolName };
    this.#streamedCalls.add(callId);
    yield { type: 'call-delta', callId, text };
  }

  /** Deltas can be missed, so the committed message decides: what they left out is added, or they are taken back. */
  *#complete(message: AssistantMessage): Generator<Showing> {
    const whole = { text: textOf(message), reasoning: reasoningOf(message) };
    const calls = toolCallsOf(message);
    const isWrong = (voice: Voice) => !whole[voice].startsWith(this.#said[voice]);
    const wouldFollowCalls = (voice: Voice) => this.#streamedCalls.size > 0 && whole[voice] && !this.#said[voice];
    const hasStrayCall = [...this.#streamedCalls].some((callId) => !calls.some(({ id }) => id === callId));
    if (hasStrayCall || VOICES.some(isWrong) || VOICES.some(wouldFollowCalls)) yield* this.#withdraw();
    for (const voice of VOICES) yield* this.#say(voice, whole[voice].slice(this.#said[voice].length));
    yield* this.#close();
    yield* this.#cite(message.sources ?? []);
    for (const { id, input } of calls) this.#inputs.set(id, input);
    this.#said = { text: '', reasoning: '' };
    this.#isInStep = false;
  }

  *#cite(sources: readonly Source[]): Generator<Showing> {
    for (const source of sources) {
      const name = source.url ?? source.title;
      if (!this.#shownSources.has(name)) yield { type: 'source', id: this.#newId(), source };
      this.#shownSources.add(name);
    }
  }

  /** Takes back a reply that has not been committed. */
  *#withdraw(): Generator<Showing> {
    yield* this.#close();
    if (!this.#isInStep) return;
    if (this.#said.text || this.#said.reasoning || this.#streamedCalls.size > 0) yield { type: 'withdraw' };
    this.#said = { text: '', reasoning: '' };
    this.#streamedCalls.clear();
  }

  *#close(): Generator<Showing> {
    if (this.#open) yield { type: 'close', ...this.#open };
    this.#open = undefined;
  }

  /** A client sends its answers only once every call of its last step has a result or an answer. */
  *#end(pending: readonly Pending[]): Generator<Showing> {
    yield* this.#withdraw();
    // The call that began a subagent is still open, so what the subagent asks needs a step of its own.
    const needsStep = pending.some(({ agentPath, callId }) => agentPath.length > 0 && !this.#shownCalls.has(callId));
    const staying = needsStep ? [] : pending.map(({ callId }) => callId);
    const callIds = [...this.#streamedCalls].filter((callId) => !staying.includes(callId));
    for (const callId of callIds) this.#streamedCalls.delete(callId);
    if (callIds.length > 0) yield { type: 'drop-calls', callIds };
    if (needsStep) yield { type: 'step' };
    for (const each of pending) {
      // The input of a question from a running tool is the question, and not the call's.
      if (each.kind === 'approval' || !this.#shownCalls.has(each.callId)) yield* this.#call(each);
      yield { type: 'pending', pending: each };
    }
  }

  /** A call is whole when it gets somewhere, so that one which waits its turn does not look as if it were running. */
  *#call({ callId, toolName, input }: Call): Generator<Showing> {
    if (!isDeepStrictEqual(this.#shownCalls.get(callId), input)) yield { type: 'call', callId, toolName, input };
    this.#shownCalls.set(callId, input);
    this.#streamedCalls.delete(callId);
  }

  #newId(): string {
    return `${this.prefix}-${++this.#parts}`;
  }
}
