import type { Knex } from 'knex';

export type Value = string | number | bigint | Uint8Array | null;
export type Row = Record<string, Value>;

export interface Statement {
  /** With `?` for each value. */
  sql: string;
  values: readonly Value[];
}

/** What a transaction found once it had taken its locks. */
export interface Locked {
  /** The conversations that it could lock. Others hold the rest for now. */
  conversationIds: ReadonlySet<string>;
  /** Their rows of `agentx_thread`. */
  threads: Row[];
  /** By the database's clock. */
  now: number;
}

/**
 * All that differs between SQLite and PostgreSQL. Statements go straight to the driver: building and preparing them
 * through knex each time would cost more than the rest of a round, and knex would quote their values in errors.
 */
export interface Database {
  readonly dialect: 'sqlite' | 'postgres';
  /** An expression for the time in epoch milliseconds. */
  readonly now: string;
  /** A condition that a column is among the texts of a JSON array, which is the one value. */
  amongTexts(column: string): string;
  /** A condition that a column holds a text, in any case. */
  containing(column: string, text: string): Statement;
  /** Keeps prompts from being added while unused ones are removed. */
  readonly guardPrompts: Statement[];

  hasTable(name: string): Promise<boolean>;
  query(statement: Statement): Promise<Row[]>;
  /** In one transaction: locks what it can without waiting, and runs the statements that `plan` returns. */
  transact(conversationIds: string[], plan: (locked: Locked) => Statement[]): Promise<void>;
  /** Runs statements in one transaction, after any other with the same `lock`. Resolves to the rows of the last. */
  atomically(statements: readonly Statement[], lock?: string): Promise<Row[]>;
  /** SQLite only. */
  loadExtension?(path: string): void;
  /** Runs migrations in a transaction, one process at a time. */
  exclusively(work: (transaction: Knex.Transaction) => Promise<unknown>): Promise<void>;
  /** Calls `wake` when another process may have changed those conversations, or any. Returns how to stop. */
  watch(wake: (conversationIds?: string[]) => void): () => void;
  close(): Promise<void>;
}

export interface Timing {
  leaseMs: number;
  lockTimeoutMs: number;
}

/** Random, so that processes which collided do not collide again, and longer the longer the lock has been held. */
export function backoffMs(waitedMs: number): number {
  return 1 + Math.random() * Math.min(4 + waitedMs / 4, 50);
}

export function lockedError(waitedMs: number): Error {
  return new Error(`another connection has kept the database locked for ${waitedMs} ms (lockTimeoutMs)`);
}

/** A pattern for a text in any case. The databases' own case folding stops at ASCII, in SQLite always. */
export function inAnyCase(text: string, literal: (character: string) => string): string {
  const patternOf = (character: string) => {
    const cases = new Set([character, character.toLowerCase(), character.toUpperCase()]);
    return cases.size > 1 ? `[${[...cases].filter((each) => [...each].length === 1).join('')}]` : literal(character);
  };
  return Array.from(text, patternOf).join('');
}
