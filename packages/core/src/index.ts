export type { CompactionEdit, CompactionLayer, CompactionLayerContext, MessageGroup } from './compaction/layer.js';
export { LAYERS } from './compaction/layers.js';
export type { CompactionFigures, CompactionOptions } from './compaction/options.js';
export type { SummaryPrompts } from './compaction/prompts.js';
export type { Access } from './conversations/access.js';
export type { DeleteOptions } from './conversations/delete.js';
export type { ForkOptions } from './conversations/fork.js';
export type { HistoryMessage } from './conversations/history.js';
export type { FileData, Input, InputPart } from './conversations/input.js';
export type { ListOptions, Page, PageOptions } from './conversations/pages.js';
export { ConversationReader, type ConversationSummary } from './conversations/reader.js';
export type { Recovered, RecoverOptions } from './conversations/recover.js';
export type { WatchOptions } from './conversations/watch.js';
export type { WorkingView, WorkingViewOptions } from './conversations/working-view.js';
export { AgentError, type ErrorCode, type ErrorCodes, type ErrorInfo } from './errors.js';
export type { RunLimits } from './journal/facts.js';
export { type MemoryStoreOptions, memoryStore } from './journal/memory-store.js';
export type { OpaquePart, ProviderMetadata } from './journal/messages.js';
export {
  type AssistantMessage,
  type AssistantPart,
  type FilePart,
  type Message,
  type ReasoningPart,
  reasoningOf,
  type TextPart,
  type ToolCall,
  type ToolMessage,
  type ToolResult,
  type ToolStatus,
  textOf,
  toolCallsOf,
  type UserMessage,
} from './journal/messages.js';
export type { Pause, RunFilter, RunSummary, Store } from './journal/store.js';
export type { AsJson, Json, JsonObject } from './json.js';
export { type AiSdkModel, aiSdkModel } from './models/ai-sdk.js';
export type { TextRequest } from './models/generate-text.js';
export { generateText } from './models/generate-text.js';
export type {
  FinishReason,
  Model,
  ModelChunk,
  ModelRequest,
  ModelSettings,
  ReportedUsage,
  ToolSpec,
} from './models/model.js';
export type { Dialect } from './models/openai-compatible/dialect.js';
export { type OpenAICompatibleOptions, openaiCompatible } from './models/openai-compatible/openai-compatible.js';
export { ark, dashscope, deepseek, ollama, type PresetOptions } from './models/openai-compatible/presets.js';
export type { RetryOptions } from './models/retry.js';
export type { Usage } from './models/usage.js';
export type { CompactionReport, ObservedActivity, ObserverContext } from './plugins/activities.js';
export type { Announce, Emit, GivenAnswer } from './plugins/hooks.js';
export {
  type Activity,
  type CustomAgentEvent,
  type CustomEvents,
  type Denial,
  type HookEvents,
  type Hooks,
  isCustomEvent,
  type RunContext,
} from './plugins/hooks.js';
export type {
  ConversationScope,
  JobContext,
  JobRequest,
  Note,
  Plugin,
  RoundContext,
  ToolEnding,
} from './plugins/plugin.js';
export type { Prompts } from './react/prompts.js';
export { ReactAgent, type ReactAgentOptions } from './react/react-agent.js';
export type { Trace, TraceOptions } from './react/traces.js';
export type { EventStream } from './run/event-stream.js';
export type { AgentEvent, AgentEventOf, CommittedEvent, LiveEvent } from './run/events.js';
export type { HostOptions, ToolParamsRequest } from './run/host.js';
export type { CallOptions, DetachOptions, ResumeOptions, StartOptions } from './run/options.js';
export type {
  Answer,
  CancelledResult,
  CompletedResult,
  FailedResult,
  PausedResult,
  PauseReason,
  Pending,
  RunIds,
  RunOutcome,
  RunResult,
  Started,
  StopReason,
} from './run/result.js';
export type { Diagram, ResultFor, Runnable } from './run/runnable.js';
export type { Infer, JsonSchema, Schema } from './schema/schema.js';
export type { SubagentOptions } from './subagents/subagents.js';
export type { AiSdkTool, GenerateRequest, ModelOutput, ModelOutputItem } from './tools/tool.js';
export {
  type ApprovalContext,
  type Tool,
  type ToolContext,
  type ToolDefinition,
  type Tools,
  tool,
} from './tools/tool.js';
export type { ToolParams } from './tools/tool-params.js';
export type { WorkflowDefinition, WorkflowMove, WorkflowTurn } from './workflow/definition.js';
export { Workflow, type WorkflowOptions } from './workflow/workflow.js';
