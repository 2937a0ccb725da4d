export {
  type CompiledSchema,
  checkCounts,
  checkId,
  checkKeys,
  compileSchema,
  describeIssues,
  describesObject,
  type Issue,
  invalidOptions,
  isOutput,
  type KeysOf,
  messageOf,
  NameRules,
  readOutput,
  reportedCost,
  toolNameFor,
  type Validation,
  validateFromModel,
} from '#core';
export { importPeer } from './import-peer.js';
export { jsonSchemaOf } from './json-schema-of.js';
export { wordsIn } from './words-in.js';
