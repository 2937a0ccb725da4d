import type { Plugin, ToolEnding } from '../../extensions/plugin.js';
import type { ApprovalContext, ToolContext } from '../../extensions/tool.js';
import type { Fact } from '../../journal/facts.js';
import { originOf } from '../../journal/rows.js';
import type { Store } from '../../journal/store.js';
import { toSdkPrompt } from '../../models/ai-sdk-prompt.js';
import { sendableMessages } from '../../models/sendable.js';
import { onAbort, unlessAborted } from '../../values/abort.js';
import { MAX_TIMER_MS } from '../../values/checks.js';
import { AgentError, describeCause, messageOf } from '../../values/errors.js';
import { type JsonObject, resultToJson, toJson } from '../../values/json.js';
import type { ToolCall } from '../../values/messages.js';
import type { Run } from '../run/run.js';
import type { ReadyTool } from '../run/toolbox.js';
import { pendingStateOf, StagedState } from './staged-state.js';
import { ENDINGS, endingOfOutput } from './tool-results.js';
import { never, type Question, ToolSteps } from './tool-steps.js';

export type Outcome =
  /** `state` and `events` are what the tool staged, to be committed with its result. `cause` is what it threw. */
  | { type: 'end'; ending: ToolEnding; state?: StagedState; events?: Fact[]; cause?: string }
  | ({ type: 'ask' } & Question)
  /** There is no result, and the call stays open: the run was halted, or a subagent has paused. */
  | { type: 'open' };

/** A call that may run. `input` is plain JSON, and `value` is what the schema made of it, with the hidden parameters in place. */
export type Permit = { type: 'run'; tool: ReadyTool; input: JsonObject; value: unknown; repeatsKey?: string };

/** One running of a tool, from its start to a result, a question or a timeout. */
export class Execution {
  readonly #controller = new AbortController();
  readonly #steps: ToolSteps;
  readonly #events: Fact[] = [];
  #state: StagedState | undefined;
  #hasSetState = false;
  #cause: string | undefined;
  #child: Promise<unknown> | undefined;
  #hasReturned = false;
  #settle: (outcome: Outcome) => void = () => {};

  constructor(
    private readonly run: Run,
    private readonly call: ToolCall,
    private readonly permit: Permit,
    private readonly idempotencyKey: string,
  ) {
    this.#steps = new ToolSteps(run, call.id, this.#controller.signal, (question) =>
      this.#settle(
        question instanceof Error
          ? { type: 'end', ending: ENDINGS.error(question.message) }
          : { type: 'ask', ...question },
      ),
    );
  }

  /** Resolves to whichever comes first: a result, a question, the timeout, or the end of the grace after a halt. */
  async start(): Promise<Outcome> {
    const { isSubagent, timeoutMs: ownTimeoutMs } = this.permit.tool.definition;
    const { signal, config } = this.run;
    const timeoutMs = isSubagent ? Number.POSITIVE_INFINITY : (ownTimeoutMs ?? config.toolTimeoutMs);
    const timeOut = () => this.#settle({ type: 'end', ending: ENDINGS.timedOut(timeoutMs) });
    const timeout = timeoutMs > MAX_TIMER_MS ? undefined : setTimeout(timeOut, timeoutMs);
    const stopListening = onAbort(signal, () => this.#controller.abort());

    const settled = new Promise<Outcome>((resolve) => {
      this.#settle = (outcome) => {
        if (this.#steps.isOver) return;
        this.#steps.isOver = true;
        clearTimeout(timeout);
        stopListening();
        if (!this.#hasReturned) this.#controller.abort();
        if (outcome.type !== 'end' || !outcome.state) this.#state?.discard();
        resolve(outcome);
      };
    });
    void this.#invoke();
    const withGrace = () => unlessAborted(() => settled, signal, config.toolGraceMs);
    // A subagent winds up by itself, and must have committed that before its call is closed.
    if (!(await withGrace()) && this.#child) await this.#child.then(withGrace, withGrace);
    this.#settle({ type: 'open' });
    return settled;
  }

  async #invoke(): Promise<void> {
    const { run, call, permit } = this;
    const ending = await throughWrappers(run, call, { input: permit.input, signal: this.#controller.signal }, () =>
      this.#execute(),
    );
    // A tool that returns without having waited for its own question has still asked it.
    if (this.#steps.isAsking) return;
    this.#hasReturned = true;
    const staged = { state: this.#hasSetState ? this.#state : undefined, events: this.#events };
    this.#settle({ type: 'end', ending, ...(ending.status === 'ok' ? staged : { cause: this.#cause }) });
  }

  /** Never settles where there is no result, so that wrappers only ever see real ones. */
  async #execute(): Promise<ToolEnding> {
    const { run, call } = this;
    const { tool, value: input } = this.permit;
    // A wrapper may call this late, when the call has been given up.
    if (this.#steps.isOver) return never();
    try {
      if (tool.definition.executeInRun) {
        const running = tool.definition.executeInRun(run as never, input, call);
        if (tool.definition.isSubagent) this.#child = running;
        return (await running) ?? this.#leaveOpen();
      }
      const returned = await tool.definition.execute?.(input, this.#context());
      const output = isAsyncIterable(returned) ? await this.#lastOf(returned) : returned;
      return await endingOfOutput(tool.definition, { toolCallId: call.id, input, output }, run.hidden);
    } catch (error) {
      // A tool that gives up on the signal has not said whether its work went through.
      if (this.#controller.signal.aborted) return this.#leaveOpen();
      // A wrapper may be there to keep something out of the store, and it is never shown this.
      const isWrapped = run.hooks.plugins.wrapping.length > 0;
      if (!isWrapped) this.#cause = run.hidden.redactError(describeCause(error));
      const message = run.hidden.redactError(messageOf(error));
      return AgentError.is(error, 'OUTCOME_UNKNOWN') ? ENDINGS.inDoubt(message) : ENDINGS.error(message);
    }
  }

  #leaveOpen(): Promise<never> {
    if (!this.#steps.isAsking) this.#settle({ type: 'open' });
    return never();
  }

  async #lastOf(values: AsyncIterable<unknown>): Promise<unknown> {
    let last: unknown;
    for await (last of values) {
      if (this.#steps.isOver) break;
      this.#progress(last);
    }
    return last;
  }

  #context(): ToolContext {
    const { run } = this;
    const { signal } = this.#controller;
    const context = new CallContext(run, this.call) as CallContext & ToolContext & { abortSignal: AbortSignal };
    context.idempotencyKey = this.idempotencyKey;
    context.signal = signal;
    // The AI SDK's name for it.
    context.abortSignal = signal;
    context.progress = (data) => this.#progress(data);
    context.ask = (...question: Parameters<ToolContext['ask']>) => this.#steps.ask(...question) as never;
    context.once = (name, step, options) => this.#steps.once(name, step, options) as never;
    context.getState = () => this.#stagedState().get();
    context.setState = (patch) => {
      if (this.#steps.isOver) return;
      this.#stagedState().set(run.hidden.redact(toJson(patch)) as JsonObject);
      this.#hasSetState = true;
    };
    context.emit = (name, data) => void this.#events.push(run.hooks.customFact(name, data));
    context.announce = (activity, work) => run.hooks.observed(activity, work);
    context.generate = (request) => run.generate({ ...request, purpose: this.call.toolName, signal });
    context.toolNames = () =>
      [...run.tools.values()].flatMap(({ given, definition }) => (definition.isUnlisted ? [] : given));
    context.deferredTools = () => run.deferredTools();
    return context;
  }

  #stagedState(): StagedState {
    const { run } = this;
    const { plugin } = this.permit.tool;
    const committed = () => run.hooks.context(plugin).state;
    this.#state ??= new StagedState(committed, pendingStateOf(run.hooks.holderOf(plugin), plugin));
    return this.#state;
  }

  #progress(data: unknown): void {
    if (this.#steps.isOver) return;
    const { id: callId, toolName } = this.call;
    this.run.emit({ type: 'tool.progress', callId, toolName, data: this.run.hidden.redact(resultToJson(data)) });
  }
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

const STATUSES = ['ok', 'error', 'refused', 'skipped', 'unknown'];

/** Runs a tool inside its plugins' `wrapTool`, the first outermost. If one throws, nothing of the result gets past it. */
function throughWrappers(
  run: Run,
  call: ToolCall,
  { input, signal }: { input: JsonObject; signal: AbortSignal },
  execute: () => Promise<ToolEnding>,
): Promise<ToolEnding> {
  if (run.hooks.plugins.wrapping.length === 0) return execute();
  let hasRun = false;
  const executeOnce = () => {
    if (hasRun && run.tools.get(call.toolName)?.definition.replay !== 'safe') throw new Error('it called next twice');
    hasRun = true;
    return execute();
  };

  const wrap = (next: () => Promise<ToolEnding>, plugin: Plugin) => async () => {
    try {
      const event = { callId: call.id, toolName: call.toolName, input: structuredClone(input), signal };
      const ending = await plugin.wrapTool?.(event, next, run.hooks.guardContext(plugin.name));
      if (!ending || !STATUSES.includes(ending.status)) throw new Error('it returned no { status, output }');
      const { status, output, files } = ending;
      return { status, output: resultToJson(output), ...(files && { files }) };
    } catch (error) {
      const reason = `${plugin.name}: ${run.hidden.redactError(messageOf(error))}`;
      return hasRun ? ENDINGS.withheld(reason) : ENDINGS.guardFailed(reason);
    }
  };
  return run.hooks.plugins.wrapping.reduceRight(wrap, executeOnce)();
}

/** What a tool may know about its run. */
export class CallContext implements ApprovalContext {
  readonly conversationId: string;
  readonly runId: string;
  readonly userId: string | undefined;
  readonly agentPath: string[];
  readonly parentCallId: string | undefined;
  readonly toolCallId: string;
  readonly context: unknown;
  readonly params: JsonObject;
  readonly #run: Run;
  readonly #program: unknown;

  constructor(run: Run, call: ToolCall) {
    this.conversationId = run.conversationId;
    this.runId = run.runId;
    this.userId = run.userId;
    this.agentPath = [...run.agentPath];
    this.parentCallId = originOf(run.journal.path).parentCallId;
    this.toolCallId = call.id;
    this.context = run.context;
    this.params = run.params ? structuredClone(run.params) : {};
    this.#run = run;
    this.#program = run.programState;
  }

  get store(): Store {
    return this.#run.config.store;
  }

  /** Tools written for the AI SDK can read the conversation up to the message that called them. */
  get messages(): unknown[] {
    const messages = this.#run.config.program.messages(this.#program).slice(0, -1);
    return structuredClone(toSdkPrompt({ messages: sendableMessages(messages, '') }));
  }
}
