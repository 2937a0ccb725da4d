export { chunkStoreConformance } from './conformance/chunks.js';
export { type ConformanceCheck, storeConformance } from './conformance/index.js';
export type { ChatCall, ChatMessage, ChatRequest } from './mock/chat.js';
export type { HttpFailure, MockReply, MockReplyScript, RawStream } from './mock/reply.js';
export { type MockOptions, type MockServer, startMockServer } from './mock/server.js';
export { recordModel, replayModel } from './recording.js';
export type { ReplyScript, Script, ScriptedCall } from './script.js';
export { type ScriptedModel, type ScriptedModelOptions, type ScriptedReply, scriptedModel } from './scripted-model.js';
