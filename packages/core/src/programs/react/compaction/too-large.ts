import { leanMessageTokens, leanTokens } from '../../../models/estimate.js';
import { AgentError } from '../../../values/errors.js';
import type { Message } from '../../../values/messages.js';
import type { ReactState } from '../state/fold.js';
import type { StoredPrefix } from '../state/prefix.js';
import { itemsOf } from '../state/view.js';
import { unseenResults } from './protection.js';

/** The parts of a request, by our lower estimate, so that nothing which might fit is turned away. */
export function partsOf({ view, questionSeq = 0 }: ReactState, prefix: StoredPrefix): Record<string, number> {
  const items = itemsOf(view);
  const sum = (messages: Message[]) => messages.reduce((total, message) => total + leanMessageTokens(message), 0);
  const ofThisRun = items.filter(({ seq = 0 }) => seq >= questionSeq).map(({ message }) => message);
  const question = sum(ofThisRun.filter(({ role }) => role === 'user'));
  const results = sum(unseenResults(items));
  return {
    'the system prompt': leanTokens(prefix.system ?? ''),
    'the tool definitions': prefix.tools.length > 0 ? leanTokens(JSON.stringify(prefix.tools)) : 0,
    "the user's message": question,
    'the latest tool results': results,
    'the rest of the conversation': sum(items.map(({ message }) => message)) - question - results,
  };
}

export function tooLarge(reason: string, parts: Record<string, number>): AgentError {
  const sizes = Object.entries(parts).filter(([, tokens]) => tokens > 0);
  const list = sizes.sort(([, a], [, b]) => b - a).map(([name, tokens]) => `${name} ${tokens}`);
  const message = `${reason}\nCompaction can take out no more. In tokens, largest first: ${list.join(', ')}.`;
  return new AgentError('CONTEXT_OVERFLOW', message, { cause: { reason, parts } });
}
