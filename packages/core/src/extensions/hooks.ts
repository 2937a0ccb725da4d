import type { CustomAgentEvent, CustomEvents, RoundEndFact } from '../journal/facts.js';
import type { Answer, Pending, RunIds, RunOutcome } from '../journal/results.js';
import type { Store } from '../journal/store.js';
import type { AgentError } from '../values/errors.js';
import type { Input } from '../values/input.js';
import type { JsonObject } from '../values/json.js';
import type { Message, ToolResult, UserMessage } from '../values/messages.js';
import type { Usage } from '../values/usage.js';

/** A name that has been declared takes its own type of data, and any other takes anything that can be JSON. */
export type Emit = <Name extends keyof CustomEvents | (string & {})>(
  name: Name,
  data: Name extends keyof CustomEvents ? CustomEvents[Name] : unknown,
) => void;

/** Narrows an event to one of your own. */
export function isCustomEvent<Event extends { type: string }, Name extends keyof CustomEvents | (string & {})>(
  event: Event,
  name: Name,
): event is Event & CustomAgentEvent<Name> {
  return event.type === 'custom' && 'name' in event && event.name === name;
}

/** Work of a plugin's or a tool's that a tracer should see, such as a search. */
export interface Activity {
  type: 'retrieval';
  /** What is searched. */
  source: string;
  query: string;
}

/** Does the work in sight of the plugins that have `observe`. */
export type Announce = <Result>(activity: Activity, work: () => Promise<Result>) => Promise<Result>;

/** What hooks and plugins know about a run. */
export interface RunContext<Context = unknown> extends RunIds {
  /** The conversation's owner. */
  userId: string | undefined;
  /** The names of the subagents that lead here. Empty in the agent that was called. */
  agentPath: string[];
  /** In a subagent, the call that it is working on. */
  taskCallId: string | undefined;
  /** The text of the message that began the run. */
  input: string;
  params: JsonObject;
  context: Context;
  /** The agent's store, where a plugin can keep tables of its own. */
  store: Store;
  /** A copy of the working view. */
  readonly messages: Message[];
  /** The committed totals of this agent's run, across pauses, with its subagents' usage and calls. */
  readonly totals: { usage: Usage; rounds: number; toolCalls: number };
  /** A copy of this plugin's committed state in this conversation. */
  readonly state: JsonObject;
  /** Commits and announces a `custom` event. */
  emit: Emit;
  announce: Announce;
}

type Hook<Event, Context, Change = never> = (
  event: Event,
  ctx: RunContext<Context>,
  // biome-ignore lint/suspicious/noConfusingVoidType: a hook that only looks has no return statement.
) => Change | void | PromiseLike<Change | void>;

type Observer<Event, Context> = (event: Event, ctx: RunContext<Context>) => unknown;

export interface Denial {
  deny: string;
}

export interface GivenAnswer {
  pending: Pending;
  answer: Answer;
  answeredBy: { userId?: string; admin: boolean };
}

export interface HookEvents {
  /** When a run is resumed there is no `message`, and there may be `answers`, which the hook can deny but not change. */
  beforeCall: { trigger: 'call' | 'resume' | 'steer'; message?: UserMessage; answers?: GivenAnswer[] };
  beforeReasoning: { round: number; messages: Message[] };
  afterReasoning: Pick<RoundEndFact, 'round' | 'message' | 'finishReason' | 'usage'>;
  /** `input` is without hidden parameters. */
  beforeToolExecution: { callId: string; toolName: string; input: JsonObject };
  afterToolExecution: ToolResult & { input: JsonObject };
  afterCall: { result: RunOutcome };
  error: { error: AgentError; source: 'model' | 'tool' | 'hook' | 'run'; attempt: number; willRetry: boolean };
}

/**
 * A before-hook changes what it is given, in place or by returning the new value, or denies the action. One that throws
 * blocks the action. The others observe: one that throws is reported as a `hook.error` event, and the run goes on.
 */
export interface Hooks<Context = unknown> {
  /** Higher goes first. Default 0. */
  priority?: number;
  /** Before a message is stored or a run is resumed. After a denial the conversation is as it was. */
  beforeCall?: Hook<HookEvents['beforeCall'], Context, Denial | { input: Input }>;
  /** Before each round. Changed messages are for that request only. A denial fails the run. */
  beforeReasoning?: Hook<HookEvents['beforeReasoning'], Context, Denial | { messages: Message[] }>;
  afterReasoning?: Observer<HookEvents['afterReasoning'], Context>;
  /** After validation and before any approval. Changed input is validated again. The model sees a denial's reason. */
  beforeToolExecution?: Hook<HookEvents['beforeToolExecution'], Context, Denial | { input: Record<string, unknown> }>;
  afterToolExecution?: Observer<HookEvents['afterToolExecution'], Context>;
  /** Just before `run.end`, however the run ends or pauses. */
  afterCall?: Observer<HookEvents['afterCall'], Context>;
  error?: Observer<HookEvents['error'], Context>;
}
