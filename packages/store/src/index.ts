// For a store of your own.
export {
  type Batch,
  type Change,
  type Checkpoint,
  type Command,
  type FactQuery,
  type FactRow,
  type InboxItem,
  type Job,
  type JobSchedule,
  type JobUsage,
  type ListQuery,
  type NewJob,
  nextThread,
  type Position,
  type Positioned,
  type StateKey,
  storeFailure,
  type Thread,
  type ThreadListener,
  type ThreadStatus,
  type TraceRow,
  type Wait,
} from '#core';
export type { StoreOptions } from './connect.js';
export type { Statement, Value } from './database.js';
export type { MigrationSet } from './migrate.js';
export { openStore } from './open-store.js';
export { isSqlStore, openTables, type Tables, type TablesOptions, tablesOf } from './tables.js';
