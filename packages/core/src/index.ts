export type { AgentOptions, Runnable, SubagentOptions } from './agent/base-agent.js';
export type { CallOptions, DetachOptions, ResumeOptions, StartOptions } from './agent/call-options.js';
export type { DeleteOptions } from './agent/delete.js';
export type { EventStream } from './agent/event-stream.js';
export type { ForkOptions } from './agent/fork.js';
export { ReactAgent, type ReactAgentOptions } from './agent/react-agent.js';
export { ConversationReader, type ConversationSummary } from './agent/reader.js';
export {
  type EventOf,
  isOwnTool,
  type KnownTool,
  type KnownTools,
  type Needed,
  type OptionsOf,
  type PendingOf,
  type ResultFor,
  type StreamFor,
} from './agent/typing.js';
export { Workflow, type WorkflowOptions } from './agent/workflow.js';
export {
  type Activity,
  type Announce,
  type Denial,
  type Emit,
  type GivenAnswer,
  type HookEvents,
  type Hooks,
  isCustomEvent,
  type RunContext,
} from './extensions/hooks.js';
export type {
  CompactionReport,
  ConversationScope,
  JobContext,
  JobRequest,
  Note,
  ObservedActivity,
  ObserverContext,
  Plugin,
  RoundContext,
  ToolEnding,
} from './extensions/plugin.js';
export {
  type AiSdkTool,
  type ApprovalContext,
  type GenerateRequest,
  type ModelOutput,
  type ModelOutputItem,
  providerTool,
  type Tool,
  type ToolContext,
  type ToolDefinition,
  type ToolParams,
  type ToolParamsRequest,
  type Tools,
  tool,
} from './extensions/tool.js';
export type { Access } from './journal/access.js';
export type { AgentEvent, AgentEventOf, CommittedEvent, LiveEvent } from './journal/events.js';
export type { CustomAgentEvent, CustomEvents, RunLimits } from './journal/facts.js';
export type { HistoryMessage } from './journal/history.js';
export { type MemoryStoreOptions, memoryStore } from './journal/memory-store.js';
export type { ListOptions, Page, PageOptions } from './journal/pages.js';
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
} from './journal/results.js';
export type { JobUsage, Pause, RunFilter, RunSummary, Store } from './journal/store.js';
export { type AiSdkModel, aiSdkModel } from './models/ai-sdk.js';
export { type AnthropicOptions, anthropic } from './models/anthropic/anthropic.js';
export { generateText, type TextRequest } from './models/generate-text.js';
export type { ClientOptions } from './models/http/connection.js';
export type {
  FinishReason,
  Model,
  ModelChunk,
  ModelRequest,
  ModelSettings,
  ProviderToolDefinitions,
  ReportedUsage,
  ToolChoice,
  ToolSpec,
} from './models/model.js';
export { type OpenAIOptions, openai } from './models/openai/openai.js';
export type { Dialect } from './models/openai-compatible/dialect.js';
export { type OpenAICompatibleOptions, openaiCompatible } from './models/openai-compatible/openai-compatible.js';
export { ark, dashscope, deepseek, ollama, type PresetOptions } from './models/openai-compatible/presets.js';
export type { RetryOptions } from './models/retry.js';
export type { ExternalAgent } from './programs/external.js';
export type { Prompts } from './programs/prompts.js';
export type { CacheMiss } from './programs/react/cache-miss.js';
export type {
  CompactionEdit,
  CompactionFigures,
  CompactionLayer,
  CompactionLayerContext,
  MessageGroup,
} from './programs/react/compaction/layer.js';
export { LAYERS } from './programs/react/compaction/layers.js';
export type { CompactionOptions } from './programs/react/compaction/options.js';
export type { SummaryPrompts } from './programs/react/compaction/prompts.js';
export type { Trace, TraceOptions } from './programs/react/traces.js';
export type { WorkingView, WorkingViewOptions } from './programs/react/working-view.js';
export type { Diagram, WorkflowDefinition, WorkflowMove, WorkflowTurn } from './programs/workflow/definition.js';
export type { Recovered, RecoverOptions } from './runtime/recovery.js';
export type { WatchOptions } from './runtime/watch.js';
export type { WithKeys } from './values/checks.js';
export { AgentError, type ErrorCode, type ErrorCodes, type ErrorInfo } from './values/errors.js';
export type { FileData, Input, InputPart } from './values/input.js';
export type { AsJson, Json, JsonObject } from './values/json.js';
export {
  type AssistantMessage,
  type AssistantPart,
  type FilePart,
  type Message,
  type OpaquePart,
  type ProviderMetadata,
  type ReasoningPart,
  reasoningOf,
  type Source,
  type TextPart,
  type ToolCall,
  type ToolMessage,
  type ToolResult,
  type ToolStatus,
  textOf,
  toolCallsOf,
  type UserMessage,
} from './values/messages.js';
export type { Infer, JsonSchema, Schema } from './values/schemas/schema.js';
export type { ModelUsage, Price, Usage } from './values/usage.js';
