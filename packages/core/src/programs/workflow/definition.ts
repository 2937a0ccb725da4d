import type { RunContext } from '../../extensions/hooks.js';
import type { GenerateRequest, Tools } from '../../extensions/tool.js';
import type { ToolSpec } from '../../models/model.js';
import type { AgentError } from '../../values/errors.js';
import type { Message, ToolResult } from '../../values/messages.js';
import type { Infer, Schema } from '../../values/schemas/schema.js';

/** A workflow's stages or states, each with those that can follow it. The first is where it starts. */
export type Diagram = Readonly<Record<string, readonly string[]>>;

/** Where a workflow stands, and what it can use to choose its next move. */
export interface WorkflowTurn<State, Context = unknown>
  extends Pick<RunContext<Context>, 'conversationId' | 'runId' | 'userId' | 'input' | 'params' | 'context'> {
  /** Undefined at the start of a run. A move that failed has not changed it. */
  stage: string | undefined;
  /** What this run's moves have set. Read only. */
  state: Partial<State>;
  /** The results of this run's calls, by their keys. Read only. */
  results: ReadonlyMap<string, ToolResult>;
  /** The conversation's latest messages and answers from before this run. */
  history: Message[];
  /** What the user has added since the run began. */
  steering: string[];
  /** The workflow's `tools` and its plugins', as a model would see them. */
  tools: ToolSpec[];
  /** The call's `maxRounds`, for a workflow that repeats. */
  maxRounds: number | undefined;
  /** How many of the run's calls have failed or have an unknown outcome, its subagents' included. */
  toolErrors: number;
  /** And how many a person or a guard has refused. */
  toolRefusals: number;
  /** Aborts when the run is halted. */
  signal: AbortSignal;

  /** Asks a model for text. The request is retried, traced and counted toward the run. */
  generate(request: GenerateRequest): Promise<string>;
  /** Asks for JSON that fits a schema. A reply that does not is sent back with what is wrong, and then fails with OUTPUT_INVALID. */
  generateObject<Source extends Schema>(request: GenerateRequest & { schema: Source }): Promise<Infer<Source>>;
}

/** Enters a stage. All of a move is committed as one fact, and announced as a `stage` event. */
export type WorkflowMove<State, Output = unknown> = {
  stage: string;
  /** For the event. */
  data?: unknown;
  /** Changes those keys of the state. */
  set?: Partial<State>;
} & (
  | {
      /** They run in parallel on the one tool path, and the next turn comes when all have results. */
      calls?: { key: string; toolName: string; input: Record<string, unknown> }[];
      answer?: undefined;
      error?: undefined;
    }
  | { answer: { text: string; output?: Output }; calls?: undefined; error?: undefined }
  | {
      /** Fails the run. `resume` then takes another turn from the stage before this one. */
      error: AgentError;
      calls?: undefined;
      answer?: undefined;
    }
);

export interface WorkflowDefinition<State, Output, Context = unknown> {
  /**
   * Chooses the next move. After a crash it is called again with the same turn, so every side effect belongs in a call.
   * It is also called after the answer if the user has steered meanwhile.
   */
  next(turn: WorkflowTurn<State, Context>): WorkflowMove<State, Output> | PromiseLike<WorkflowMove<State, Output>>;
  /** Set if `output` only records how the text came about. A parent then gets the text alone, unless it asks. */
  outputIsRecord?: boolean;
  /** For the studio to draw. It does not limit the moves. */
  diagram?: Diagram;
  /** Tools for the workflow's own calls, which no subagent inherits. */
  tools?: Tools<Context>;
}
