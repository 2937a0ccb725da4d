import type { StoredOptions } from '../../agent/call-options.js';
import type { GenerateRequest } from '../../extensions/tool.js';
import type { Entry, RunSetup } from '../../journal/facts.js';
import type { CompletedResult } from '../../journal/results.js';
import type { RunState } from '../../journal/run-state.js';
import type { Model } from '../../models/model.js';
import type { Json } from '../../values/json.js';
import type { Message, ToolCall } from '../../values/messages.js';
import type { AnyTool } from './ready-tool.js';
import type { Equipment, Run } from './run.js';

export type FinalAnswer = Pick<CompletedResult<Json | undefined>, 'text' | 'reasoning' | 'output' | 'stopReason'>;

export type Step<Action> =
  | { type: 'run-tools'; calls: readonly ToolCall[] }
  | { type: 'skip-tools'; calls: readonly ToolCall[]; why: string }
  | { type: 'perform'; action: Action }
  | { type: 'finish'; answer: FinalAnswer };

/** How a program's state comes from facts. All of it is pure. */
export interface Folding<State> {
  readonly name: string;
  /** A checkpoint of another program or version is not used, so raise this whenever the shape of a state changes. */
  readonly version: number;
  readonly initial: State;
  /** Whether the state drops most of a run when it ends, so that a checkpoint then saves later loads from reading it. */
  readonly forgetsRuns?: boolean;
  fold(state: State, entry: Entry): State;
  /** The calls that have no result yet. */
  openCalls(state: State): readonly ToolCall[];
  /** The working view. */
  messages(state: State): Message[];
  /** The state as JSON for a checkpoint, with stored messages replaced by the `seqs` of their facts. */
  snapshot(state: State): { data: unknown; seqs: number[] };
  restore(data: unknown, entries: Entry[]): State;
}

/** What a run does. The driver supplies the rest: the lease, the journal, the inbox, the tool path and the events. */
export interface Program<State, Action = unknown> extends Folding<State> {
  /** Tools that the program brings. */
  readonly tools?: Record<string, AnyTool>;
  /** Set when code chooses its calls, so that limits meant for a model leave its built-in tools alone. */
  readonly isScripted?: boolean;
  /** Its main model, if it has one. */
  readonly model?: Model;
  decide(state: State, run: RunState): Step<Action>;
  /** Commits what came of the action. Returns soon after the run is halted, and throws to fail it. */
  perform(action: Action, run: Run<State>): Promise<void>;
  /** The program's share of what a new run keeps for life. */
  setup(options: StoredOptions, equipment: Equipment): Omit<RunSetup, 'limits' | 'toolParamNames'>;
  /** Asks a model for text, beside the conversation. */
  generate(run: Run<State>, request: SideRequest): Promise<string>;
}

export type SideRequest = GenerateRequest & { purpose: string; signal?: AbortSignal };
