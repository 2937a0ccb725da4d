import {
  type AgentEvent,
  type JsonObject,
  type Pending,
  reasoningOf,
  type ToolResult,
  textOf,
  toolCallsOf,
} from 'agentx-ts';

export type Voice = 'text' | 'reasoning';

/** What a chat client shows of a run. Each wire format says it in its own way. */
export type Showing =
  | { type: 'step' }
  | { type: 'open' | 'close'; voice: Voice; id: string }
  | { type: 'delta'; voice: Voice; id: string; text: string }
  /** Takes back the text and reasoning of this step, which have been closed. */
  | { type: 'withdraw' }
  | { type: 'call'; callId: string; toolName: string; input: JsonObject }
  | { type: 'result'; result: ToolResult }
  | { type: 'pending'; pending: Pending }
  | { type: 'data'; name: string; data: unknown };

const VOICES: Voice[] = ['reasoning', 'text'];

/** Reduces events to those. Of a subagent it shows only the calls that need a person. */
export class ChatView {
  readonly #inputs = new Map<string, JsonObject>();
  readonly #shownCalls: Set<string>;
  #said = { text: '', reasoning: '' };
  #open: { voice: Voice; id: string } | undefined;
  #parts = 0;
  #isInStep = false;

  /** `knownCalls` are those that the client has from earlier streams. `prefix` makes this stream's ids its own. */
  constructor(
    private readonly prefix: string,
    knownCalls: Iterable<string>,
  ) {
    this.#shownCalls = new Set(knownCalls);
  }

  *show(event: AgentEvent): Generator<Showing> {
    if (event.type === 'tool.end' && this.#shownCalls.has(event.callId)) return yield { type: 'result', result: event };
    if (event.agentPath) return;
    switch (event.type) {
      case 'text.delta':
      case 'reasoning.delta':
        return yield* this.#say(event.type === 'text.delta' ? 'text' : 'reasoning', event.text);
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
      case 'run.end': {
        const pending = event.result.status === 'paused' && !event.parked ? event.result.pending : [];
        yield* this.#withdraw();
        // The call that began a subagent is still open, and a client waits for all of its last step.
        if (pending.some(({ agentPath, callId }) => agentPath.length > 0 && !this.#shownCalls.has(callId)))
          yield { type: 'step' };
        for (const each of pending) yield* [...this.#call(each), { type: 'pending', pending: each } as const];
      }
    }
  }

  *#say(voice: Voice, text: string): Generator<Showing> {
    if (!this.#isInStep) yield { type: 'step' };
    this.#isInStep = true;
    if (!text) return;
    if (this.#open?.voice !== voice) {
      yield* this.#close();
      this.#open = { voice, id: `${this.prefix}-${++this.#parts}` };
      yield { type: 'open', ...this.#open };
    }
    this.#said[voice] += text;
    yield { type: 'delta', ...this.#open, text };
  }

  /** Deltas can be missed, so the committed message decides: what they left out is added, or they are taken back. */
  *#complete(message: Parameters<typeof reasoningOf>[0]): Generator<Showing> {
    const whole = { text: textOf(message), reasoning: reasoningOf(message) };
    if (!VOICES.every((voice) => whole[voice].startsWith(this.#said[voice]))) yield* this.#withdraw();
    for (const voice of VOICES) yield* this.#say(voice, whole[voice].slice(this.#said[voice].length));
    yield* this.#close();
    for (const { id, input } of toolCallsOf(message)) this.#inputs.set(id, input);
    this.#said = { text: '', reasoning: '' };
    this.#isInStep = false;
  }

  *#withdraw(): Generator<Showing> {
    yield* this.#close();
    if (this.#said.text || this.#said.reasoning) yield { type: 'withdraw' };
    this.#said = { text: '', reasoning: '' };
  }

  *#close(): Generator<Showing> {
    if (this.#open) yield { type: 'close', ...this.#open };
    this.#open = undefined;
  }

  /** A call is shown when it gets somewhere, so that one which waits its turn does not look as if it were running. */
  *#call({ callId, toolName, input }: { callId: string; toolName: string; input: JsonObject }): Generator<Showing> {
    if (!this.#shownCalls.has(callId)) yield { type: 'call', callId, toolName, input };
    this.#shownCalls.add(callId);
  }
}
