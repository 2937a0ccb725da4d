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
  const view = new ChatView(`${runId}-${seq}`, continuing?.parts.flatMap(({ toolCallId }) => toolCallId ?? []) ?? []);
  const frames = (...chunks: object[]) => chunks.map((chunk) => frame(chunk)).join('');
  const end = (chunk: object) => `${frame(chunk)}data: [DONE]\n\n`;
  return {
    headers: { 'x-vercel-ai-ui-message-stream': 'v1' },
    opening: () => frame({ type: 'start', messageId: continuing?.id ?? runId }),
    event: (event) => frames(...[...view.show(event)].flatMap(chunksOf)),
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

function chunksOf(showing: Showing): object[] {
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
