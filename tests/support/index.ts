export * from './agents.js';
export * from './anthropic.js';
export { blocksIn } from './anthropic-rules.js';
export * from './bedrock.js';
export * from './compaction.js';
export * from './databases.js';
export * from './knowledge.js';
export * from './processes.js';
export * from './recordings.js';
export * from './responses.js';
export * from './sandbox.js';
export * from './server.js';
export {
  CHROMIUM,
  DATA,
  DOCKER_IMAGE,
  HAS_BUBBLEWRAP,
  MODELS,
  PGBOUNCER_URL,
  POSTGRES_URL,
  REDIS_URL,
  S3_URL,
} from './services.js';
export * from './soak.js';
export * from './stop-reasons.js';
export * from './wire-mock.js';
export * from './wires.js';
