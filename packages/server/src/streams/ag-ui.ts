import type { Answer, InputPart, Pending } from 'agentx-ts';
import { z } from 'zod';
import { Refusal } from '../refusal.js';
import { id, listOf } from '../schemas.js';
import { AgUiCalls } from './ag-ui-calls.js';
import { ChatView, type Showing } from './chat-view.js';
import { frame, type Protocol } from './streams.js';

const content = z.looseObject({
  type: z.string(),
  text: z.string().optional(),
  source: z.looseObject({ value: z.string(), mimeType: z.string().optional() }).optional(),
});
const message = z.looseObject({
  id: z.string().min(1).max(255),
  role: z.string(),
  content: z.union([z.string(), listOf(content), z.looseObject({})]).nullish(),
  toolCalls: listOf(
    z.looseObject({ id: z.string(), function: z.looseObject({ arguments: z.string() }).optional() }),
  ).optional(),
});

export const AG_UI_INPUT = z.looseObject({
  threadId: id,
  runId: z.string().max(255),
  messages: listOf(message, Number.POSITIVE_INFINITY).describe(
    'Only the last is read, since the server has the conversation',
  ),
  resume: listOf(
    z.looseObject({
      interruptId: z.string(),
      status: z.enum(['resolved', 'cancelled']),
      payload: z.unknown().optional(),
    }),
  ).optional(),
});
type AgUiInput = z.infer<typeof AG_UI_INPUT>;

const APPROVAL = z.object({
  approved: z.boolean(),
  reason: z.string().optional(),
  editedArgs: z.record(z.string(), z.unknown()).optional(),
});
const APPROVAL_SCHEMA = z.toJSONSchema(APPROVAL);

export function inputOf({ content }: z.infer<typeof message>): InputPart[] {
  if (!Array.isArray(content)) return typeof content === 'string' ? [content] : [];
  return content.map(({ type, text = '', source }) => {
    if (type === 'text') return text;
    if (!source) throw new Refusal(400, 'INVALID_INPUT', `A part of the type "${type}" needs a source.`);
    const { value: data, mimeType: mediaType } = source;
    return type === 'image' ? { type, image: data, mediaType } : { type: 'file', data, mediaType };
  });
}

export function answersIn(
  entries: NonNullable<AgUiInput['resume']>,
  pending: readonly Pending[],
): Record<string, Answer<unknown>> {
  const answers = entries.map(({ interruptId, status, payload = null }): [string, Answer<unknown>] => {
    if (status === 'cancelled') return [interruptId, { approve: false }];
    if (pending.find(({ id }) => id === interruptId)?.kind !== 'approval') return [interruptId, { value: payload }];
    const { data } = APPROVAL.safeParse(payload);
    if (!data)
      throw new Refusal(400, 'INVALID_ANSWER', 'The payload for an approval is { approved, reason?, editedArgs? }.');
    return [
      interruptId,
      data.approved ? { approve: true, input: data.editedArgs } : { approve: false, reason: data.reason },
    ];
  });
  return Object.fromEntries(answers);
}

export function agUiProtocol({ threadId, runId, messages }: AgUiInput, prefix: string): Protocol {
  const calls = new AgUiCalls(messages.flatMap(({ toolCalls = [] }) => toolCalls));
  const view = new ChatView(prefix, calls.inputs());
  // AG-UI cannot take anything back, except by sending all the messages again.
  let kept: { id: string; [field: string]: unknown }[] = [...messages];
  const snapshot = () => ({ type: 'MESSAGES_SNAPSHOT', messages: kept });
  let stepStart = kept.length;
  let spoken = { id: '', content: '' };

  function startCall({ callId: toolCallId, toolName }: { callId: string; toolName: string }): object[] {
    const parentMessageId = messageIdOf(toolCallId);
    kept.push({ id: parentMessageId, role: 'assistant', toolCalls: [calls.start(toolCallId, toolName)] });
    return [{ type: 'TOOL_CALL_START', toolCallId, toolCallName: toolName, parentMessageId }];
  }

  function eventsOf(showing: Showing): object[] {
    switch (showing.type) {
      case 'step':
        stepStart = kept.length;
        return [];
      case 'open': {
        const { id: messageId, voice } = showing;
        const role = voice === 'text' ? 'assistant' : 'reasoning';
        spoken = Object.assign({ id: messageId, role }, { content: '' });
        kept.push(spoken);
        if (voice === 'text') return [{ type: 'TEXT_MESSAGE_START', messageId, role }];
        return [
          { type: 'REASONING_START', messageId },
          { type: 'REASONING_MESSAGE_START', messageId, role },
        ];
      }
      case 'delta':
        spoken.content += showing.text;
        return [{ type: `${showing.voice.toUpperCase()}_MESSAGE_CONTENT`, messageId: showing.id, delta: showing.text }];
      case 'close': {
        const types = showing.voice === 'text' ? ['TEXT_MESSAGE_END'] : ['REASONING_MESSAGE_END', 'REASONING_END'];
        return types.map((type) => ({ type, messageId: showing.id }));
      }
      case 'withdraw':
        kept.length = stepStart;
        return [...calls.dropOpen(), snapshot()];
      case 'call-start':
        return startCall(showing);
      case 'call-delta':
        return calls.add(showing.callId, showing.text);
      case 'call': {
        const start = calls.has(showing.callId) ? [] : startCall(showing);
        const { events, wasReplaced } = calls.settle(showing.callId, showing.input);
        return [...start, ...events, ...(wasReplaced ? [snapshot()] : [])];
      }
      case 'drop-calls':
        kept = kept.filter(({ id }) => !showing.callIds.map(messageIdOf).includes(id));
        return [...showing.callIds.flatMap((callId) => calls.drop(callId)), snapshot()];
      case 'source':
        return [{ type: 'CUSTOM', name: 'source', value: showing.source }];
      case 'result': {
        const { callId: toolCallId, output } = showing.result;
        const result = {
          role: 'tool',
          toolCallId,
          content: typeof output === 'string' ? output : JSON.stringify(output),
        };
        kept.push({ id: `result-${toolCallId}`, ...result });
        return [{ type: 'TOOL_CALL_RESULT', messageId: `result-${toolCallId}`, ...result }];
      }
      case 'pending':
        return [];
      case 'data':
        return [{ type: 'CUSTOM', name: showing.name, value: showing.data }];
    }
  }

  const finished = (rest: object) => frame({ type: 'RUN_FINISHED', threadId, runId, ...rest });
  return {
    opening: () => frame({ type: 'RUN_STARTED', threadId, runId }),
    event: (event) =>
      Array.from(view.show(event), (showing) =>
        eventsOf(showing)
          .map((each) => frame(each))
          .join(''),
      ).join(''),
    closing(result) {
      if (result?.status === 'failed') return runError(result.error);
      if (result?.status === 'completed') return finished({ result: result.output, outcome: { type: 'success' } });
      const interrupts = result?.status === 'paused' ? result.pending.map(interruptOf) : [];
      return finished({ outcome: interrupts.length > 0 ? { type: 'interrupt', interrupts } : { type: 'cancelled' } });
    },
    broken: runError,
  };
}

function messageIdOf(callId: string): string {
  return `call-${callId}`;
}

function runError({ code, message }: { code: string; message: string }): string {
  return frame({ type: 'RUN_ERROR', code, message });
}

function interruptOf({ id, kind, callId: toolCallId, toolName, input, agentPath, repeatsUnknown }: Pending) {
  const common = { id, toolCallId, metadata: { toolName, input, agentPath, repeatsUnknown } };
  return kind === 'approval'
    ? { ...common, reason: 'tool_call', responseSchema: APPROVAL_SCHEMA }
    : { ...common, reason: 'input_required' };
}
