import type {
  AssistantPart,
  CommittedEvent,
  FilePart,
  Json,
  JsonObject,
  RunOutcome,
  Source,
  ToolStatus,
} from 'agentx-ts';
import { formatCount } from '../../src/format.js';

export interface ReplyRow {
  type: 'reply';
  text: string;
  reasoning: string;
  files?: FilePart[];
  sources?: Source[];
  /** The calls that the model is still writing, by id. */
  calls?: Map<string, { name: string; text: string }>;
  isStreaming: boolean;
}

export interface ToolRow {
  type: 'tool';
  name: string;
  input: JsonObject;
  status: ToolStatus | 'queued' | 'running' | 'waiting' | 'requested';
  isRunByProvider?: boolean;
  output?: Json;
  files?: FilePart[];
  progress?: Json;
  /** What a subagent did for this call. */
  rows: Row[];
  /** Kept here, since a row that has scrolled out of sight is unmounted. */
  isOpen?: boolean;
}

export type Row =
  | ReplyRow
  | ToolRow
  | { type: 'user'; text: string; files: FilePart[]; isSteering: boolean }
  | { type: 'stage'; stage: string; data?: Json }
  | { type: 'notice'; text: string; detail?: Json; isBad?: boolean }
  | { type: 'ending'; result: RunOutcome; seq: number };

/** The row that an event adds by itself. */
export function rowFor(event: CommittedEvent): Row | undefined {
  switch (event.type) {
    case 'run.start':
    case 'steer': {
      const content = event.message?.content;
      if (content)
        return { type: 'user', text: joined(content), files: filesIn(content), isSteering: event.type === 'steer' };
      return 'resumed' in event && event.resumed === 'crashed'
        ? { type: 'notice', text: 'Recovered after a crash' }
        : undefined;
    }
    case 'note':
      return (
        event.message && { type: 'notice', text: `Note from ${event.plugin}`, detail: joined(event.message.content) }
      );
    case 'retry':
      return { type: 'notice', text: `Tried again after ${event.error.code}`, detail: event.error.message };
    case 'stage':
      return { type: 'stage', stage: event.stage, data: event.data };
    case 'compaction':
      return {
        type: 'notice',
        text: `Context compacted from ${formatCount(event.tokensBefore)} to ${formatCount(event.tokensAfter)} tokens`,
      };
    case 'warning':
    case 'hook.error':
      return { type: 'notice', text: event.message, isBad: true };
    case 'custom':
      return event.name === 'todos' ? undefined : { type: 'notice', text: event.name, detail: event.data };
    case 'run.end':
      return event.result.status === 'paused' ? undefined : { type: 'ending', result: event.result, seq: event.seq };
    default:
      return undefined;
  }
}

/** One row, or none if there is nothing to show. */
export function replyRows(parts: readonly AssistantPart[], sources?: Source[]): ReplyRow[] {
  const reply = { text: joined(parts), reasoning: joined(parts, 'reasoning'), files: filesIn(parts), sources };
  const isEmpty = !reply.text && !reply.reasoning && reply.files.length === 0 && !sources;
  return isEmpty ? [] : [{ type: 'reply', ...reply, isStreaming: false }];
}

/** A subagent that was stopped while it was paused never ends its own calls. */
export function closeCallsIn(rows: Row[]): void {
  for (const row of rows) {
    if (row.type !== 'tool') continue;
    if (row.status === 'running') row.status = 'unknown';
    if (row.status === 'queued' || row.status === 'waiting') row.status = 'skipped';
    closeCallsIn(row.rows);
  }
}

function joined(parts: readonly AssistantPart[], type: 'text' | 'reasoning' = 'text'): string {
  return parts.map((part) => (part.type === type ? part.text : '')).join('');
}

function filesIn(parts: readonly AssistantPart[]): FilePart[] {
  return parts.filter((part) => part.type === 'file');
}
