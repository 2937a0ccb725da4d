export * from './agents.js';
export * from './anthropic.js';
export * from './compaction.js';
export * from './databases.js';
export * from './processes.js';
export { DATA, POSTGRES_URL } from './services.js';
