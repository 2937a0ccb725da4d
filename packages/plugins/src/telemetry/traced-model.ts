import {
  AgentError,
  type Message,
  type Model,
  type ModelChunk,
  type ModelRequest,
  type ReportedUsage,
  type RunContext,
} from 'agentx-ts';
import { isOutput, reportedCost } from 'agentx-ts/kit';
import type { Tracing } from './tracing.js';

/** The conventions' names for the providers that they list, by the AI SDK's name or the host. */
const PROVIDER_NAMES = [
  [/^azure|\.(azure|microsoft)\.(com|us|cn)$/, 'azure.ai.openai'],
  [/^openai\b(?!-)|(^|\.)api\.openai\.com$/, 'openai'],
  [/^(api\.)?anthropic\b/, 'anthropic'],
  [/^(api\.)?deepseek\b/, 'deepseek'],
  [/^(api\.)?groq\b/, 'groq'],
  [/^(api\.)?mistral\b/, 'mistral_ai'],
  [/^google\b/, 'gcp.gen_ai'],
  [/^amazon-bedrock/, 'aws.bedrock'],
] as const;

/** Our own clients put their wire after the host, as in `api.openai.com/responses`. */
function providerNameOf(provider: string): string {
  const name = provider.replace(/\/(messages|responses)$/, '');
  return PROVIDER_NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? name;
}

/** The model, with a span for each attempt. */
export function tracedModel(model: Model, tracing: Tracing, ctx: RunContext): Model {
  const { provider, modelId, contextWindow, startsInReasoning } = model;
  const dimensions = { 'gen_ai.provider.name': providerNameOf(provider), 'gen_ai.request.model': modelId };

  const stream: Model['stream'] = (request, emit, signal) => {
    const attributes = settingsOf(request);
    const chat = tracing.begin(ctx, { operation: 'chat', target: modelId, isRemote: true, dimensions, attributes });
    chat.capture('gen_ai.system_instructions', () => request.system && [{ type: 'text', content: request.system }]);
    chat.capture('gen_ai.input.messages', () => request.messages.map(messageOf));
    const chunks: ModelChunk[] = [];
    let hasOutput = false;
    const receive = (chunk: ModelChunk) => {
      if (!hasOutput && isOutput(chunk)) {
        hasOutput = true;
        chat.gotFirstChunk();
      }
      chunks.push(chunk);
      emit(chunk);
    };
    const report = () => {
      const usage: ReportedUsage = Object.assign(
        {},
        ...chunks.flatMap((each) => (each.type === 'usage' ? each.usage : [])),
      );
      const reason = chunks.findLast((each) => each.type === 'finish')?.reason;
      chat.used(usage, reportedCost(model, request, usage));
      if (!reason) return;
      chat.span.setAttribute('gen_ai.response.finish_reasons', [reason]);
      const finish_reason = reason === 'tool_calls' ? 'tool_call' : reason;
      chat.capture('gen_ai.output.messages', () => [{ role: 'assistant', parts: partsOf(chunks), finish_reason }]);
    };
    // An attempt that the runtime fails, as for a stall, is aborted with that error. Any other abort is a halt.
    const faultIn = (error: unknown) =>
      signal.aborted ? (AgentError.is(signal.reason) ? signal.reason : undefined) : error;
    const work = () =>
      new Promise<void>((resolve, reject) => {
        // The span ends when the runtime gives up, however long the model takes to notice.
        signal.addEventListener('abort', () => reject(signal.reason));
        model.stream(request, receive, signal).then(resolve, reject);
      }).finally(report);
    return chat.lasting(work, { faultIn });
  };
  return { provider, modelId, contextWindow, startsInReasoning, stream };
}

function settingsOf({ settings, outputSchema }: ModelRequest) {
  return {
    'gen_ai.request.stream': true,
    'gen_ai.request.temperature': settings.temperature,
    'gen_ai.request.top_p': settings.topP,
    'gen_ai.request.top_k': settings.topK,
    'gen_ai.request.max_tokens': settings.maxOutputTokens,
    'gen_ai.request.presence_penalty': settings.presencePenalty,
    'gen_ai.request.frequency_penalty': settings.frequencyPenalty,
    'gen_ai.request.stop_sequences': settings.stopSequences,
    'gen_ai.request.seed': settings.seed,
    'gen_ai.output.type': outputSchema && 'json',
  };
}

/** Files are named by their type, and their bytes left out. */
function messageOf(message: Message) {
  if (message.role === 'tool') {
    return { role: 'tool', parts: [{ type: 'tool_call_response', id: message.callId, response: message.output }] };
  }
  const parts = message.content.flatMap((part): object[] => {
    if (part.type === 'tool-call')
      return [{ type: 'tool_call', id: part.id, name: part.toolName, arguments: part.input }];
    if (part.type === 'file') return [{ type: 'attachment', mime_type: part.mediaType }];
    return part.type === 'opaque' ? [] : [{ type: part.type, content: part.text }];
  });
  return { role: message.role, parts };
}

function partsOf(chunks: ModelChunk[]): object[] {
  const joined = (type: 'reasoning' | 'text') => {
    const content = chunks.map((chunk) => (chunk.type === type ? chunk.text : '')).join('');
    return content ? [{ type, content }] : [];
  };
  const calls = chunks.flatMap((chunk) =>
    chunk.type === 'tool-call'
      ? { type: 'tool_call', id: chunk.providerId, name: chunk.toolName, arguments: chunk.arguments }
      : [],
  );
  return [...joined('reasoning'), ...joined('text'), ...calls];
}
