import type { ErrorCode, ErrorInfo } from '../values/errors.js';
import type { UserMessage } from '../values/messages.js';
import type { Usage } from '../values/usage.js';
import type { Checkpoint, Entry } from './facts.js';
import type { PauseReason, Pending, RunOutcome } from './results.js';

/**
 * Where conversations live. A store keeps rows and makes each change atomic; it never reads a fact. The rules of
 * leases are in `nextThread`, which every store applies. `storeConformance` in agentx-ts/testing checks the rest.
 */
export interface Store {
  /** How long a run keeps its conversation without a sign of life. */
  readonly leaseMs: number;

  /** Applies a change whole or not at all, and resolves once it is durable. Rejects as `nextThread` does. */
  commit(change: Change): Promise<Thread>;

  thread(conversationId: string): Promise<Thread | undefined>;
  /** In order of `seq`. */
  facts(conversationId: string, query: FactQuery): Promise<FactRow[]>;
  checkpoint(conversationId: string): Promise<Checkpoint | undefined>;
  /** The undelivered commands, oldest first. */
  inbox(conversationId: string): Promise<InboxItem[]>;
  /** In order of `seq`. */
  traces(conversationId: string, query: { after: number; runId?: string; limit: number }): Promise<TraceRow[]>;
  prompt(hash: string): Promise<string | undefined>;

  /** The open waits that match, in order of `seq`. `isDue` keeps those whose `wakeAt` has come, by the store's clock. */
  waits(query: { conversationIds?: string[]; agent?: string; isDue?: boolean }): Promise<Wait[]>;

  /** For each plugin and key of an agent's, the job that was committed first. Those due soonest come first. */
  jobs(query: { agent: string; plugins: string[]; limit: number }): Promise<Job[]>;
  /** Reschedules a job and raises its `version` or, with null, removes it. False if `version` is not the stored one. */
  changeJob(job: Pick<Job, 'id' | 'version'>, schedule: JobSchedule | null): Promise<boolean>;
  /** What the jobs of those runs have spent, in order of `startedAt`. */
  jobUsage(query: { conversationIds: string[]; runIds: string[] }): Promise<JobUsage[]>;

  /** Listings come newest first. */
  listThreads(query: ListQuery & { status?: ThreadStatus; leased?: boolean }): Promise<Positioned<Thread>[]>;
  listRuns(query: ListQuery & RunFilter): Promise<Positioned<RunSummary>[]>;
  listPauses(query: ListQuery & { unexpiredAt?: number }): Promise<Positioned<Pause>[]>;

  /**
   * Calls the listener soon after any process changes the conversation, with undefined once it is deleted. Calls may
   * be merged, repeated or stale. Returns the function that unsubscribes.
   */
  subscribe(conversationId: string, listener: ThreadListener): () => void;

  close(): Promise<void>;
}

export type ThreadListener = (thread: Thread | undefined) => void;

/** `running` with no live lease means crashed, or parked by a shutdown. */
export type ThreadStatus = 'idle' | 'running' | 'paused';

/** A conversation's head: its owner, how far its journal goes, and who may write to it. */
export interface Thread {
  conversationId: string;
  userId?: string;
  agent: string;
  status: ThreadStatus;
  /** The run that is running or paused. */
  runId?: string;
  head: number;
  /** How many commands were ever sent to it. */
  commands: number;
  /** Rises with each claim. */
  token: number;
  /** By the store's clock. Absent once released. */
  leaseExpiresAt?: number;
  /** Whether the lease was live at the moment of reading. */
  leased: boolean;
  createdAt: number;
  updatedAt: number;
}

export type Change = { conversationId: string } & (
  | {
      /** Takes the lease and writes, provided that nothing has changed since `seen` was read. */
      type: 'claim';
      seen: Thread | undefined;
      /** Set when the claimer knows that the holder of the live lease has given up. */
      takeOver?: boolean;
      userId?: string;
      agent: string;
      batch: Batch;
    }
  | {
      /** Writes under a lease and renews it or, with `release`, gives it up if no command is unread. */
      type: 'append';
      token: number;
      release?: { commandsRead: number };
      batch: Batch;
    }
  | {
      /** Puts a command in a run's inbox. */
      type: 'send';
      runId: string;
      command: Command;
      /** For an answer: removes those waits, provided that the lease and the inbox are as they were `seen`. */
      consumes?: { waitIds: string[]; seen: Thread };
    }
  | {
      /** Adds what a job has spent, unless its `id` is there. It needs no lease, and leaves the thread as it is. */
      type: 'spend';
      seen: Pick<Thread, 'createdAt'>;
      spent: JobUsage;
    }
  | {
      /** Removes a conversation that is as it was `seen` and has no live lease or, with `token`, whose lease that is. */
      type: 'delete';
      seen: Thread;
      token?: number;
    }
);

/** What one transaction writes for one conversation. */
export interface Batch {
  /** The thread's new values. */
  head: number;
  status: ThreadStatus;
  runId?: string;

  facts: FactRow[];
  traces: TraceRow[];
  /** Kept once by hash, for as long as a trace refers to them. */
  prompts: { hash: string; data: string }[];
  /** Inserted, or replaced by `runId`. */
  runs: RunSummary[];
  /** Replaces the pause; null removes it. */
  pause?: Pause | null;
  /** Waits to insert unless they are there, and the ids of waits to remove. */
  waits?: { opened: Wait[]; closed: string[] };
  checkpoint?: Checkpoint;
  /** Numbers of the commands to remove from the inbox. */
  delivered: number[];
  /** They are due at once, and go with the conversation if it is deleted. */
  jobs?: NewJob[];
}

/** One thing that a run waits for. Its row is there from the fact that opens it until it is answered or closed. */
export interface Wait {
  conversationId: string;
  /** Unique in the conversation. */
  id: string;
  agent: string;
  kind: Pending['kind'] | 'signal' | 'timer' | 'task';
  /** The `seq` of the fact that opened it. */
  seq: number;
  /** When the run is due to go on without an answer, in epoch milliseconds. */
  wakeAt?: number;
  /** What a person is asked. */
  pending?: Pending;
}

/** A plugin's work that follows from a run. */
export interface NewJob {
  conversationId: string;
  runId: string;
  userId?: string;
  agent: string;
  plugin: string;
  key: string;
  /** The first and last `seq` of the run. */
  firstSeq: number;
  lastSeq: number;
  /** JSON. */
  data: string;
}

export interface JobSchedule {
  /** From now, by the store's clock. For a running job, when its lease ends. */
  dueInMs: number;
  attempts: number;
  isRunning: boolean;
}

export interface Job extends NewJob, JobSchedule {
  /** Rises in the order of commits, and is never used again. */
  id: number;
  version: number;
}

/** One attempt at a model request that a plugin's job made. It counts toward the run that the job follows from. */
export interface JobUsage extends Pick<NewJob, 'conversationId' | 'runId' | 'userId' | 'agent' | 'plugin'> {
  id: string;
  startedAt: number;
  durationMs: number;
  /** With its model and price. */
  usage: Usage;
  /** Set if the attempt failed or was cut off. */
  errorCode?: ErrorCode;
}

export type StateKey = 'original_messages' | 'working_messages' | 'offload_context' | 'run_state';

export interface FactRow {
  seq: number;
  runId: string;
  /** Empty for the agent that owns the conversation. */
  agentPath: string;
  stateKey: StateKey;
  version: number;
  at: number;
  /** JSON. */
  data: string;
}

export interface FactQuery {
  after: number;
  /** The last `seq` to include. */
  through?: number;
  stateKey?: StateKey;
  runId?: string;
  /** Only those with this agent path, or one beneath it. */
  under?: string;
  /** Only these. */
  seqs?: number[];
  limit: number;
}

export type Command =
  | { type: 'stop' }
  | { type: 'interrupt' }
  | { type: 'steer'; message: UserMessage }
  /** Answers that have been checked, with any events that the hooks emitted then. */
  | { type: 'answer'; entries: Pick<Entry, 'fact' | 'path'>[] };

export interface InboxItem {
  /** The thread's `commands` count once this one was sent. */
  number: number;
  command: Command;
}

/** One model attempt, tool call or compaction. What was sent and received is in the journal, up to and at `seq`. */
export interface TraceRow {
  seq: number;
  runId: string;
  kind: 'model' | 'tool' | 'compaction';
  /** The model's id, the tool's name, or the layers. */
  name: string;
  promptHash?: string;
  startedAt: number;
  durationMs: number;
  /** JSON. */
  data: string;
}

export interface RunSummary {
  conversationId: string;
  runId: string;
  userId?: string;
  agent: string;
  status: 'running' | RunOutcome['status'];
  question?: string;
  answer?: string;
  error?: ErrorInfo;
  rounds: number;
  toolCalls: number;
  toolErrors: number;
  /** A store keeps the run's own. `listRuns` of an agent or a reader adds `jobUsage` to it. */
  usage: Usage;
  /** What plugins' jobs, such as memory's, have spent since the run ended. Absent if nothing, and no part of the stored row. */
  jobUsage?: JobUsage[];
  startedAt: number;
  endedAt?: number;
}

export interface RunFilter {
  /** Its id, or the start of it. */
  runId?: string;
  status?: RunSummary['status'];
  /** Text that its question, answer, agent, owner or one of its ids holds, in any case. */
  search?: string;
}

/** A run that waits for a person. It may still be running other tools. */
export interface Pause {
  conversationId: string;
  runId: string;
  userId?: string;
  agent: string;
  reason: PauseReason;
  /** Where the run stood. */
  safePoint: 'before_model' | 'streaming' | 'tools';
  /** Rounds finished so far. */
  round: number;
  pending: Pending[];
  /** The fact that the run goes on from. */
  seq: number;
  pausedAt: number;
  expiresAt?: number;
}

export interface Position {
  position: number;
  conversationId: string;
}

/** A listed item with its place in the order: by position, then by conversation id, both descending. */
export interface Positioned<Item> extends Position {
  item: Item;
}

export interface ListQuery {
  /** A user id, null for conversations without an owner, or absent for everyone's. */
  owner?: string | null;
  agent?: string;
  conversationId?: string;
  before?: Position;
  limit: number;
}
