import type { Context, SpanContext } from '@opentelemetry/api';
import { type HookEvents, type ObservedActivity, type ObserverContext, type RunContext, textOf } from 'agentx-ts';
import { type Beginning, Operation } from './operation.js';
import type { Telemetry } from './telemetry.js';

/** The open spans of one agent's or subagent's run. */
interface Agent {
  tracing: Tracing;
  run: Operation;
  tools: Map<string, { operation: Operation; abortedAt?: number }>;
  /** The spans of its tools, searches and compactions, which its model requests can be part of. */
  inner: WeakSet<object>;
}

type ToolCall = HookEvents['beforeToolExecution'];

const MAX_LINKS = 32;

/** Of every plugin, since a subagent can have its own beside the one that it inherits. */
const agents = new Map<string, Agent>();

/** Keeps track of which span belongs under which. */
export class Tracing {
  /** By call id, for the subagents that they may start. */
  readonly #calls = new Map<string, Context>();

  constructor(private readonly telemetry: Telemetry) {}

  /** False if the plugin of an agent above is tracing this run already. */
  isInCharge(ctx: RunContext): boolean {
    return (agents.get(keyOf(ctx))?.tracing ?? this) === this;
  }

  /** Begins a span under whichever part of the agent's run is active, or under the run. */
  begin(ctx: RunContext, beginning: Omit<Beginning, 'parent'>, parent = this.#parentIn(ctx)): Operation {
    const attributes = { 'gen_ai.conversation.id': ctx.conversationId, ...beginning.attributes };
    const operation = new Operation(this.telemetry, { ...beginning, parent, attributes });
    if (!beginning.isRemote) agents.get(keyOf(ctx))?.inner.add(operation.span);
    return operation;
  }

  observe(activity: ObservedActivity, ctx: ObserverContext): void {
    // The runtime reports a failure of the work itself.
    this.#spanOf(activity, ctx).catch(() => {});
  }

  runTool<Ending>(call: ToolCall & { signal: AbortSignal }, next: () => Promise<Ending>, ctx: RunContext) {
    const tool = this.#tool(call, ctx);
    call.signal.addEventListener('abort', () => Object.assign(tool, { abortedAt: performance.now() }));
    this.#calls.set(keyOf(ctx, call.callId), tool.operation.context);
    return tool.operation.within(next);
  }

  /** A call that was refused or invalid never ran, and gets its span here. */
  endTool(result: HookEvents['afterToolExecution'], ctx: RunContext): void {
    const { operation } = this.#tool(result, ctx);
    const { callId, status } = result;
    operation.span.setAttribute('agentx.tool.status', status);
    if (status === 'ok') operation.capture('gen_ai.tool.call.result', () => result.output);
    if (status === 'error' || status === 'unknown') {
      const code = status === 'error' ? 'TOOL_FAILED' : 'OUTCOME_UNKNOWN';
      operation.failed({ code, message: textOf({ role: 'tool', ...result }) });
    }
    operation.end();
    agents.get(keyOf(ctx))?.tools.delete(callId);
    this.#calls.delete(keyOf(ctx, callId));
  }

  #spanOf(activity: ObservedActivity, ctx: ObserverContext): Promise<unknown> {
    if (activity.type === 'run') return this.#run(activity, ctx);
    if (activity.type === 'compaction') {
      const compaction = this.begin(ctx, { operation: 'compaction' });
      return compaction.lasting(activity.start, {
        report: (report) =>
          compaction.span.setAttributes({
            'agentx.compaction.layers': report?.layers ?? [],
            'agentx.compaction.tokens_before': report?.tokensBefore,
            'agentx.compaction.tokens_after': report?.tokensAfter,
          }),
      });
    }
    const { source, query } = activity;
    const dimensions = { 'gen_ai.data_source.id': source };
    const retrieval = this.begin(ctx, { operation: 'retrieval', target: source, dimensions });
    retrieval.capture('gen_ai.retrieval.query.text', () => query);
    return retrieval.lasting(activity.start);
  }

  #run({ agent: name, isWorkflow, start }: ObservedActivity & { type: 'run' }, ctx: ObserverContext) {
    const { api } = this.telemetry;
    const key = keyOf(ctx);
    const part = { runId: ctx.runId, callId: ctx.taskCallId ?? null };
    const stored = ctx.state as Partial<typeof part & { spans: SpanContext[] }>;
    const earlier = stored.runId === part.runId && stored.callId === part.callId ? (stored.spans ?? []) : [];
    const run = this.begin(
      ctx,
      {
        operation: isWorkflow ? 'invoke_workflow' : 'invoke_agent',
        target: name,
        links: earlier.map((context) => ({ context })),
        dimensions: { [isWorkflow ? 'gen_ai.workflow.name' : 'gen_ai.agent.name']: name },
        attributes: { 'agentx.run.id': ctx.runId },
      },
      this.#calls.get(key) ?? api.context.active(),
    );
    const { traceId, spanId, traceFlags } = run.span.spanContext();
    // Stored, since the run may go on in another process.
    if (run.span.isRecording())
      ctx.setState({ ...part, spans: [...earlier, { traceId, spanId, traceFlags }].slice(-MAX_LINKS) });

    const agent: Agent = { tracing: this, run, tools: new Map(), inner: new WeakSet() };
    agents.set(key, agent);
    const work = () => start().finally(() => this.#leave(agent, ctx));
    return run.lasting(work, {
      report(result) {
        run.span.setAttribute('agentx.run.status', result.status);
        if (result.status === 'failed') run.failed(result.error);
      },
    });
  }

  /** Calls that are still open have paused, or were given up. */
  #leave(agent: Agent, ctx: RunContext): void {
    for (const [callId, { operation, abortedAt }] of agent.tools) {
      operation.span.setAttribute('agentx.tool.status', 'open');
      operation.end(abortedAt);
      this.#calls.delete(keyOf(ctx, callId));
    }
    if (agents.get(keyOf(ctx)) === agent) agents.delete(keyOf(ctx));
  }

  #tool({ callId, toolName, input }: ToolCall, ctx: RunContext) {
    const agent = agents.get(keyOf(ctx));
    const known = agent?.tools.get(callId);
    if (known) return known;
    const beginning = {
      operation: 'execute_tool',
      target: toolName,
      attributes: { 'gen_ai.tool.name': toolName, 'gen_ai.tool.call.id': callId, 'gen_ai.tool.type': 'function' },
    };
    const tool = { operation: this.begin(ctx, beginning, agent?.run.context) };
    tool.operation.capture('gen_ai.tool.call.arguments', () => input);
    agent?.tools.set(callId, tool);
    return tool;
  }

  #parentIn(ctx: RunContext): Context {
    const { context, trace } = this.telemetry.api;
    const agent = agents.get(keyOf(ctx));
    const active = trace.getActiveSpan();
    return !agent || (active && agent.inner.has(active)) ? context.active() : agent.run.context;
  }
}

function keyOf({ runId, taskCallId }: RunContext, callId = taskCallId): string {
  return `${runId} ${callId ?? ''}`;
}
