export type { AgentDefinition, AgentRow } from './agents/agent-table.js';
export type {
  Identity,
  Resources,
  RuntimeOptions,
  ServerOptions,
  Strategy,
  StrategyContext,
  WorkerOptions,
} from './options.js';
export { type AgentServer, createServer } from './server.js';
export { type AgentWorker, startWorker } from './worker.js';
