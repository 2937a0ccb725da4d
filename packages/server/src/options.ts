import type { AiSdkModel, Model, Plugin, ReactAgentOptions, Runnable, Store, Tools } from 'agentx-ts';
import type { AgentDefinition, AgentRow } from './agents/agent-table.js';

/** What agents' configs can name. It lives in code, so no key ever has to be in the table. */
export interface Resources {
  /** A config without a `model` gets the one named `default`. */
  models?: Record<string, Model | AiSdkModel>;
  tools?: Tools<never>;
  plugins?: Record<string, Plugin<never>>;
  /** Hidden parameters, for the tools of every agent. */
  toolParams?: ReactAgentOptions['toolParams'];
  /** For chains. */
  services?: Record<string, object>;
}

export interface StrategyContext extends Required<Omit<Resources, 'toolParams'>>, Pick<Resources, 'toolParams'> {
  store: Store;
  /** Makes another agent of the table, to use as a subagent or a member. */
  agent(id: string): Promise<Runnable>;
}

/** Makes the agent that a row describes, with the row's `id` as its `name`, and on the given store. */
export type Strategy = (row: AgentRow, context: StrategyContext) => Runnable<never> | PromiseLike<Runnable<never>>;

/** What servers and workers share. Give them the same. */
export interface RuntimeOptions extends Resources {
  /** A SQLite file, a `postgres://` URL, or a store from `openStore`. Default `agentx.db`. */
  store?: string | Store;
  /** For a store that is given by name. It decides how soon a dead process's runs go on. Default 10,000. */
  leaseMs?: number;
  /** Written to the table at start-up. */
  agents?: readonly AgentDefinition[];
  /** Set to false to keep `agents` in this process only. The table is then neither read nor written. */
  storeAgents?: boolean;
  /** Added to `react`, `auto`, `flow`, `chain`, `guided` and `team`. */
  strategies?: Record<string, Strategy>;
  /** The `context` for a run's tools and hooks, in whichever process it runs. */
  context?(run: { userId: string | undefined; agentId: string }): unknown;
  /** Gets a line for each fault, with secrets taken out. Default: standard error. */
  log?(line: string): void;
}

export interface Identity {
  userId?: string;
  /** Reaches every user's conversations. */
  admin?: boolean;
}

export interface ServerOptions extends RuntimeOptions {
  /** Who is calling, or undefined to refuse them. */
  authenticate?(request: Request): Identity | undefined | PromiseLike<Identity | undefined>;
  /** Or identities by the key in `Authorization: Bearer <key>`. A key has at least 16 characters. */
  apiKeys?: Record<string, Identity & { userId: string }>;
  /** A key that makes its bearer an admin. It does not count as authentication: without other, loopback stays open. */
  adminKey?: string;
  /** Answers the requests outside /api/v1, such as `studioPages()`. It needs no credentials. */
  pages?(request: Request): Response | Promise<Response>;
  /** The host names that requests may be addressed to, besides loopback's. */
  allowedHosts?: readonly string[];
  /** The web origins that may call it, besides its own, such as `https://app.example.com`. There is no wildcard. */
  allowedOrigins?: readonly string[];
  /** Whether runs go to `agentx worker` processes. Default: true if `store` is a `postgres://` URL. */
  useWorkers?: boolean;
  /** Default 10 MiB. */
  maxBodyBytes?: number;
  /** Runs in progress or queued. Default 20. */
  maxRunsPerUser?: number;
  /** Open streams and waiting requests, in one process. Default 100. */
  maxStreamsPerUser?: number;
  /** How often a silent stream sends a comment. Default 15,000. */
  heartbeatMs?: number;
}

export interface WorkerOptions extends RuntimeOptions {
  /** Runs at once in this process. Default 100. */
  concurrency?: number;
}
