import { AgentError } from '../values/errors.js';
import type { FinishReason } from './model.js';

/** DeepSeek refuses a request with tools unless every assistant message in it has a `reasoning_content`. */
export function isDeepSeek(modelId: string): boolean {
  return /^deepseek-(chat|reasoner|flash|v\d[\w.-]*)$/.test(modelId);
}

/** Throws for the reasons by which a provider says that it gave up. */
export function finishReasonOf(reason: string): FinishReason {
  switch (reason) {
    case 'tool_calls':
    case 'tool-calls':
      return 'tool_calls';
    case 'length':
    case 'max_tokens':
    case 'model_length':
      return 'length';
    case 'content_filter':
    case 'content-filter':
    case 'sensitive':
      return 'content_filter';
    case 'insufficient_system_resource':
    case 'aborted':
    case 'abort':
    case 'network_error':
    case 'error':
      throw new AgentError('MODEL_UNAVAILABLE', `The provider broke off its reply with the reason "${reason}".`);
    default:
      return 'stop';
  }
}
