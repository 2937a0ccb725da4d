export type { StoreOptions } from './connect.js';
export type { Statement, Value } from './database.js';
export { openStore } from './open-store.js';
export { isSqlStore, openTables, type Tables, type TablesOptions, tablesOf } from './tables.js';
