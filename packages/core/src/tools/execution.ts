import { delay, map, merge, NEVER, Observable, take, tap, timer } from 'rxjs';
import { messageOf } from '../errors.js';
import type { ToolCall } from '../journal/messages.js';
import { type Json, toJson } from '../json.js';
import { MAX_TIMER_MS } from '../limits.js';
import type { Run } from '../run/run.js';
import { approvalContext } from './context.js';
import { endingOf } from './output.js';
import { ENDINGS, type Ending } from './results.js';
import type { ToolContext } from './tool.js';
import type { ReadyTool } from './toolbox.js';

export type Outcome =
  | { type: 'end'; ending: Ending }
  | { type: 'ask'; name: string; question: Json }
  /** The run was halted and the tool gave no result in time. The call stays open, as after a crash. */
  | { type: 'abandoned' };

/** One running of a tool's `execute`, from its start to a result, a question or a timeout. */
export class Execution {
  readonly #controller = new AbortController();
  readonly #namesUsed = new Set<string>();
  readonly #stepsInFlight = new Set<Promise<unknown>>();
  #settle: (outcome: Outcome) => void = () => {};
  #isAsking = false;
  #isOver = false;

  constructor(
    private readonly run: Run,
    private readonly call: ToolCall,
    private readonly tool: ReadyTool,
    private readonly idempotencyKey: string,
  ) {}

  /** Emits exactly one outcome. */
  start(input: unknown): Observable<Outcome> {
    const { toolTimeoutMs, toolGraceMs } = this.run.host;
    const timeoutMs = this.tool.definition.timeoutMs ?? toolTimeoutMs;
    const timedOut = (timeoutMs > MAX_TIMER_MS ? NEVER : timer(timeoutMs)).pipe(
      map((): Outcome => ({ type: 'end', ending: ENDINGS.timedOut(timeoutMs) })),
    );
    const abandoned = this.run.halts.raised.pipe(
      tap(() => this.#controller.abort()),
      delay(toolGraceMs),
      map((): Outcome => ({ type: 'abandoned' })),
    );
    return merge(timedOut, abandoned, this.#invoke(input)).pipe(take(1));
  }

  #invoke(input: unknown): Observable<Outcome> {
    return new Observable((subscriber) => {
      let returned = false;
      this.#settle = (outcome) => subscriber.next(outcome);
      void this.#execute(input).then((outcome) => {
        // A tool that returns without having waited for its own question has still asked it.
        if (this.#isAsking) return;
        returned = true;
        this.#settle(outcome);
      });
      return () => {
        this.#isOver = true;
        if (!returned) this.#controller.abort();
      };
    });
  }

  async #execute(input: unknown): Promise<Outcome> {
    const { definition } = this.tool;
    const { hidden } = this.run;
    try {
      const returned = await definition.execute?.(input, this.#context());
      const output = isAsyncIterable(returned) ? await this.#lastOf(returned) : returned;
      return { type: 'end', ending: await endingOf(definition, { toolCallId: this.call.id, input, output }, hidden) };
    } catch (error) {
      // A tool that gives up on the signal has not said whether its work went through.
      if (this.#controller.signal.aborted) return { type: 'abandoned' };
      return { type: 'end', ending: ENDINGS.error(hidden.redactError(messageOf(error))) };
    }
  }

  async #lastOf(values: AsyncIterable<unknown>): Promise<unknown> {
    let last: unknown;
    for await (last of values) {
      if (this.#isOver) break;
      this.#progress(last);
    }
    return last;
  }

  #context(): ToolContext {
    const { signal } = this.#controller;
    return Object.assign(approvalContext(this.run, this.call), {
      idempotencyKey: this.idempotencyKey,
      signal,
      // The AI SDK's name for it.
      abortSignal: signal,
      progress: (data: unknown) => this.#progress(data),
      ask: <Value>(name: string, question: unknown) => this.#ask(name, question) as Promise<Value>,
      once: <Value>(name: string, step: () => unknown) => this.#once(name, step) as Promise<Value>,
    });
  }

  #progress(data: unknown): void {
    if (this.#isOver) return;
    const { id: callId, toolName } = this.call;
    this.run.emit({ type: 'tool.progress', callId, toolName, data: this.run.hidden.redact(toJson(data)) });
  }

  /** Nothing is thrown and nothing resolves, so no `catch` can swallow the pause or undo work because of it. */
  async #ask(name: string, question: unknown): Promise<unknown> {
    if (this.#isOver || this.#isAsking) return never();
    this.#useName('ask', name);
    const replies = this.run.state.calls[this.call.id]?.replies ?? {};
    if (Object.hasOwn(replies, name)) return structuredClone(replies[name]);

    const outcome: Outcome = { type: 'ask', name, question: this.run.hidden.redact(toJson(question)) };
    this.#isAsking = true;
    await Promise.allSettled(this.#stepsInFlight);
    this.#settle(outcome);
    return never();
  }

  async #once(name: string, step: () => unknown): Promise<unknown> {
    // A step inside a running step must go on, or the question would wait for ever.
    if (this.#isOver || (this.#isAsking && this.#stepsInFlight.size === 0)) return never();
    this.#useName('once', name);
    const steps = this.run.state.calls[this.call.id]?.steps ?? {};
    if (Object.hasOwn(steps, name)) return structuredClone(steps[name]?.value);

    this.#controller.signal.throwIfAborted();
    const running = this.#commitStep(name, step);
    this.#stepsInFlight.add(running);
    const value = await running.finally(() => this.#stepsInFlight.delete(running));
    return this.#isAsking && this.#stepsInFlight.size === 0 ? never() : value;
  }

  async #commitStep(name: string, step: () => unknown): Promise<unknown> {
    const returned = await step();
    if (this.#isOver) return never();
    const value = returned === undefined ? undefined : toJson(returned);
    // If this fails the run has failed, and the tool must not take that for a failed step.
    await this.run
      .commit({ fact: { type: 'tool.step', callId: this.call.id, name, internal: { value } } })
      .catch(never);
    return structuredClone(value);
  }

  #useName(method: 'ask' | 'once', name: string): void {
    const key = `${method} ${name}`;
    if (this.#namesUsed.has(key)) throw new Error(`ctx.${method}("${name}") was used twice. Give each its own name.`);
    this.#namesUsed.add(key);
  }
}

function never(): Promise<never> {
  return new Promise(() => {});
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}
