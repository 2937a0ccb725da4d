// What the compiler can tell from an agent's options: whether calls need a `context`, and the types of its tools.
import type { TypesOf } from '../extensions/tool.js';
import type { AgentEvent, AgentEventOf } from '../journal/events.js';
import type { FailedResult, Pending, RunResult } from '../journal/results.js';
import type { AsJson, Json, JsonObject } from '../values/json.js';
import type { ToolStatus } from '../values/messages.js';
import type { Infer, Schema } from '../values/schemas/schema.js';
import type { EventStream } from './event-stream.js';

/** One of an agent's tools. The default stands for any tool. */
export interface KnownTool {
  toolName: string;
  /** As the model gave it, and as the schema then made it. */
  given: JsonObject;
  input: JsonObject;
  output: Json;
  /** What a person sees when it waits for input: its own input if it has no `execute`, and else a question. */
  asked: JsonObject;
}

type Fields<Value> = AsJson<Value> & JsonObject;
type AsResult<Copy> = Copy extends Json ? Copy : Copy & JsonObject;

/** A value as an event has it. */
export type Stored<Value> = unknown extends Value ? Json : AsResult<AsJson<Exclude<Value, void>>>;

type KnownToolOf<Name, Types> = Types extends { given: infer Given; input: infer Input; returned: infer Returned }
  ? {
      toolName: Name;
      given: Fields<Given>;
      input: Fields<Input>;
      output: Stored<Returned> | (undefined extends Returned ? null : never);
      asked: Fields<unknown extends Returned ? Given : { name: string; question: Json }>;
    }
  : KnownTool & { toolName: Name };

/** The agent's own tools and the runtime's. Plugins and subagents bring tools whose names cannot be known. */
export type KnownTools<ToolSet, Keys> =
  | { [Name in keyof ToolSet & string]: KnownToolOf<Name, TypesOf<ToolSet[Name]>> }[keyof ToolSet & string]
  | (KnownTool & { toolName: 'context_reload' | ('askUser' extends Keys ? 'ask_user' : never) })
  | (Keys extends 'plugins' | 'subagents' ? KnownTool : never);

/** The context that each call must give: none if the agent makes its own, or if its tools can do without. */
export type Needed<Context, Keys> = 'context' extends Keys ? never : undefined extends Context ? never : Context;

/** A method's options, which can be left out unless a context is needed. */
export type OptionsOf<Options, Need> = [Need] extends [never]
  ? [options?: Options]
  : [options: Options & { context: Need }];

type With<Base, Changes> = Changes extends unknown ? Omit<Base, keyof Changes> & Changes : never;

export type PendingOf<Known extends KnownTool> = Known extends unknown
  ? With<
      Pending,
      { toolName: Known['toolName'] } & (
        | { kind: 'approval'; input: Known['input'] }
        | { kind: 'input'; input: Known['asked'] }
      )
    >
  : never;

type ToolEventOf<Known extends KnownTool> = Known extends unknown
  ?
      | With<AgentEventOf<'tool.start'>, { toolName: Known['toolName']; input: Known['given'] }>
      | With<AgentEventOf<'tool.end'>, { toolName: Known['toolName']; status: 'ok'; output: Known['output'] }>
  : never;

/** The events of a run with those tools and that output. A call that failed can have any name, since a model can make one up. */
export type EventOf<Known extends KnownTool, Output> =
  | Exclude<AgentEvent, { type: 'tool.start' | 'tool.end' | 'tool.wait' | 'run.end' }>
  | ToolEventOf<Known>
  | With<AgentEventOf<'tool.end'>, { status: Exclude<ToolStatus, 'ok'> }>
  | With<AgentEventOf<'tool.wait'>, { pending: PendingOf<Known> }>
  | With<AgentEventOf<'run.end'>, { result: RunResult<Output, PendingOf<Known>> | FailedResult }>;

/** Narrows an event or a pending item to one of the agent's own tools, where plugins or subagents bring others. */
export function isOwnTool<Item extends object, Name extends string>(
  item: Item,
  toolName: Name,
): item is Extract<Item, { toolName: Name }> {
  const found: { toolName?: string; agentPath?: string[] } = item;
  return found.toolName === toolName && !found.agentPath?.length;
}

/** `Own` is the output when the call gives no schema. */
export type ResultFor<Output, Own, Known extends KnownTool = KnownTool> = RunResult<
  Output extends Schema ? Infer<Output, Json> : Own,
  PendingOf<Known>
>;

export type StreamFor<Output, Own, Known extends KnownTool = KnownTool> = EventStream<
  EventOf<
    Known,
    Output extends Schema ? Stored<Infer<Output, Json>> : Stored<Own> | (undefined extends Own ? undefined : never)
  >
>;
