import { AsyncLocalStorage } from 'node:async_hooks';
import type { ToolContext } from '../../extensions/tool.js';
import { checkKeys } from '../../values/checks.js';
import { type Json, resultToJson, toJson } from '../../values/json.js';
import { compileSchema } from '../../values/schemas/schema.js';
import type { Run } from '../run/run.js';

export interface Question {
  name: string;
  question: Json;
  /** A JSON Schema that the answer must fit. */
  answerSchema?: Json;
}

/** `ctx.ask` and `ctx.once` for one execution of a tool. */
export class ToolSteps {
  /** Set from the moment that the tool asks something new. What it returns after that does not count. */
  isAsking = false;
  isOver = false;

  readonly #namesUsed = new Set<string>();
  readonly #inFlight = new Set<Promise<unknown>>();

  constructor(
    private readonly run: Run,
    private readonly callId: string,
    private readonly signal: AbortSignal,
    private readonly pauseWith: (question: Question | Error) => void,
  ) {}

  /** Nothing is thrown and nothing resolves, so no `catch` can swallow the pause or undo work because of it. */
  async ask(...[name, question, options = {}]: Parameters<ToolContext['ask']>): Promise<unknown> {
    if (this.isOver || this.isAsking) return never();
    if (enclosing.getStore() === this) {
      throw new Error('ctx.ask cannot be used inside ctx.once. Ask before or after the step.');
    }
    checkKeys('ctx.ask', options, { schema: true });
    const { schema } = options;
    this.#takeName('ask', name);
    const replies = this.run.callState(this.callId)?.replies ?? {};
    if (Object.hasOwn(replies, name)) return structuredClone(replies[name]);

    const asked = { name, question: this.run.hidden.redact(toJson(question)) };
    this.isAsking = true;
    await Promise.allSettled(this.#inFlight);
    try {
      const answerSchema = schema && (await compileSchema(schema, `The schema of the question ${name}`)).json;
      this.pauseWith({ ...asked, answerSchema });
    } catch (error) {
      this.pauseWith(error as Error);
    }
    return never();
  }

  async once(name: string, step: () => unknown, options: { keepIf?(value: unknown): boolean } = {}): Promise<unknown> {
    // A step inside a running step must go on, or the question would wait for ever.
    if (this.isOver || (this.isAsking && this.#inFlight.size === 0)) return never();
    checkKeys('ctx.once', options, { keepIf: true });
    this.#takeName('once', name);
    const steps = this.run.callState(this.callId)?.steps ?? {};
    if (Object.hasOwn(steps, name)) return this.#restore(steps[name]?.value);

    this.signal.throwIfAborted();
    const running = this.#commitStep(name, step, options.keepIf);
    this.#inFlight.add(running);
    const value = await running.finally(() => this.#inFlight.delete(running));
    return this.isAsking && this.#inFlight.size === 0 ? never() : value;
  }

  async #commitStep(name: string, step: () => unknown, keepIf?: (value: unknown) => boolean): Promise<unknown> {
    const returned = await within(this, step);
    if (this.isOver) return never();
    if (keepIf && !keepIf(returned)) return returned;
    const value = returned === undefined ? undefined : this.run.hidden.seal(resultToJson(returned));
    // If this fails the run has failed, and the tool must not take that for a failed step.
    await this.run.commit({ fact: { type: 'tool.step', callId: this.callId, name, internal: { value } } }).catch(never);
    return this.#restore(value);
  }

  #restore(value: Json | undefined): Json | undefined {
    return value === undefined ? undefined : this.run.hidden.unseal(value);
  }

  #takeName(method: 'ask' | 'once', name: string): void {
    const key = `${method} ${name}`;
    if (this.#namesUsed.has(key)) throw new Error(`ctx.${method}("${name}") was used twice. Give each its own name.`);
    this.#namesUsed.add(key);
  }
}

const enclosing = new AsyncLocalStorage<ToolSteps>();
let stepsRunning = 0;

/** Marks what a step does as being inside it. That slows every promise on Node 20, so it is only on during steps. */
async function within(steps: ToolSteps, step: () => unknown): Promise<unknown> {
  stepsRunning++;
  try {
    return await enclosing.run(steps, step);
  } finally {
    if (--stepsRunning === 0) enclosing.disable();
  }
}

export function never(): Promise<never> {
  return new Promise(() => {});
}
