import type { Answer, InputPart, Pending } from 'agentx-ts';
import { z } from 'zod';
import { listOf } from '../schemas.js';
import { ChatView, type Showing } from './chat-view.js';
import { frame, type Protocol } from './streams.js';

// The AI SDK's UI message stream, which `useChat` speaks.

const part = z.looseObject({
  type: z.string(),
  text: z.string().optional(),
  url: z.string().optional(),
  mediaType: z.string().optional(),
  filename: z.string().optional(),
  toolCallId: z.string().optional(),
  state: z.string().optional(),
  input: z.unknown().optional(),
  output: z.unknown().optional(),
  approval: z
    .looseObject({ id: z.string(), approved: z.boolean().optional(), reason: z.string().optional() })
    .optional(),
});

export const UI_MESSAGE = z.looseObject({ id: z.string().min(1).max(255), role: z.string(), parts: listOf(part) });
type UiMessage = z.infer<typeof UI_MESSAGE>;

export function inputOf({ parts }: UiMessage): InputPart[] {
  return parts.flatMap(({ type, text = '', url = '', mediaType, filename }): InputPart[] => {
    if (type === 'file') return [{ type, data: url, mediaType, filename }];
    return type === 'text' ? [text] : [];
  });
}

/** Only the yes or no is taken from the client. The call that it allows is the one in the journal. */
export function answersIn({ parts }: UiMessage, pending: readonly Pending[]): Record<string, Answer<unknown>> {
  const answers = pending.flatMap(({ id, kind, callId }): [string, Answer<unknown>][] => {
    const { state, approval, output = null } = parts.find(({ toolCallId }) => toolCallId === callId) ?? {};
    if (kind === 'input') return state === 'output-available' ? [[id, { value: output }]] : [];
    if (state !== 'approval-responded' || approval?.id !== id) return [];
    return [[id, approval.approved === true ? { approve: true } : { approve: false, reason: approval.reason }]];
  });
  return Object.fromEntries(answers);
}

const FINISH_REASONS = { stop: 'stop', max_rounds: 'stop', length: 'length', content_filter: 'content-filter' };

/** `continuing` is the assistant's message that this stream adds to. */
export function uiMessageProtocol(runId: string, seq: number, continuing?: UiMessage): Protocol {
  const parts = continuing?.parts ?? [];
  const view = new ChatView(`${runId}-${seq}`, callsIn(parts));
  const steps = new Steps(parts);
  const frames = (...chunks: object[]) => chunks.map((chunk) => frame(chunk)).join('');
  const end = (chunk: object) => `${frame(chunk)}data: [DONE]\n\n`;
  return {
    headers: { 'x-vercel-ai-ui-message-stream': 'v1' },
    opening: () => frame({ type: 'start', messageId: continuing?.id ?? runId }),
    event: (event) => frames(...[...view.show(event)].flatMap((showing) => steps.chunksFor(showing))),
    closing(result) {
      if (result?.status === 'failed') return end({ type: 'error', errorText: result.error.message });
      return end(
        result?.status === 'cancelled'
          ? { type: 'abort' }
          : {
              type: 'finish',
              finishReason: result?.status === 'paused' ? 'tool-calls' : FINISH_REASONS[result?.stopReason ?? 'stop'],
            },
      );
    },
    broken: ({ message }) => end({ type: 'error', errorText: message }),
  };
}

function callsIn(parts: UiMessage['parts']): [callId: string, input: unknown][] {
  return parts.flatMap(({ toolCallId, input }) => (toolCallId === undefined ? [] : [[toolCallId, input]]));
}

type Chunk = { type: string; toolCallId?: string; [field: string]: unknown };

/** The client can change only its last step, and can take a part out of that only by clearing it. */
class Steps {
  /** What draws the last step again. */
  #chunks: Chunk[] = [];
  readonly #earlierCalls: Set<string | undefined>;
  #calls: (string | undefined)[];

  constructor(parts: UiMessage['parts']) {
    const start = parts.findLastIndex(({ type }) => type === 'step-start') + 1;
    const callIds = parts.map(({ toolCallId }) => toolCallId);
    this.#earlierCalls = new Set(callIds.slice(0, start));
    this.#calls = callIds.slice(start);
  }

  chunksFor(showing: Showing): Chunk[] {
    if (showing.type === 'drop-calls') return this.#redrawWithout(showing.callIds);
    if (showing.type === 'call' && this.#earlierCalls.has(showing.callId)) return [];
    if (showing.type === 'call') this.#calls.push(showing.callId);
    if (showing.type === 'step') for (const callId of this.#calls.splice(0)) this.#earlierCalls.add(callId);
    const chunks = chunksOf(showing);
    if (showing.type === 'step' || showing.type === 'withdraw') this.#chunks = [];
    else if (showing.type !== 'call-delta') this.#chunks.push(...chunks);
    return chunks;
  }

  #redrawWithout(callIds: string[]): Chunk[] {
    this.#chunks = this.#chunks.filter(({ toolCallId = '' }) => !callIds.includes(toolCallId));
    return [...chunksOf({ type: 'withdraw' }), ...this.#chunks];
  }
}

function chunksOf(showing: Exclude<Showing, { type: 'drop-calls' }>): Chunk[] {
  switch (showing.type) {
    case 'step':
      return [{ type: 'start-step' }];
    case 'open':
    case 'close':
      return [{ type: `${showing.voice}-${showing.type === 'open' ? 'start' : 'end'}`, id: showing.id }];
    case 'delta':
      return [{ type: `${showing.voice}-delta`, id: showing.id, delta: showing.text }];
    case 'withdraw':
      return [{ type: 'reset-step' }];
    case 'source': {
      const { url, title } = showing.source;
      // The protocol requires a media type, and providers give none.
      const kind = url
        ? { type: 'source-url', url }
        : { type: 'source-document', mediaType: 'application/octet-stream' };
      return [{ ...kind, sourceId: showing.id, title }];
    }
    case 'call-start':
      return [{ type: 'tool-input-start', toolCallId: showing.callId, toolName: showing.toolName }];
    case 'call-delta':
      return [{ type: 'tool-input-delta', toolCallId: showing.callId, inputTextDelta: showing.text }];
    case 'call':
      return [
        { type: 'tool-input-available', toolCallId: showing.callId, toolName: showing.toolName, input: showing.input },
      ];
    case 'result': {
      const { callId: toolCallId, status, output } = showing.result;
      if (status === 'ok') return [{ type: 'tool-output-available', toolCallId, output }];
      return [
        status === 'refused'
          ? { type: 'tool-output-denied', toolCallId }
          : { type: 'tool-output-error', toolCallId, errorText: String(output) },
      ];
    }
    case 'pending': {
      const { id, kind, callId: toolCallId } = showing.pending;
      return [
        kind === 'approval'
          ? { type: 'tool-approval-request', approvalId: id, toolCallId }
          : { type: 'data-question', id, data: showing.pending },
      ];
    }
    case 'data':
      return [{ type: `data-${showing.name}`, data: showing.data }];
  }
}
