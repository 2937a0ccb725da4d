import { argumentsOf, piecesOf } from '../script.js';
import type { ChatMessage } from './chat.js';
import type { MockReplyScript } from './reply.js';
import { parseOrUndefined } from './rules.js';

/** Remembers the reasoning and signatures that the mock sent, in order to check that they come back unchanged. */
export class Issued {
  /** By what a reply said and called. Different replies can say the same, so each has a set. */
  readonly #thoughts = new Map<string, Set<string>>();

  remember({ text, reasoning, toolCalls = [] }: MockReplyScript): void {
    const key = keyOf(
      piecesOf(text).join(''),
      toolCalls.map((call) => [call.name, argumentsOf(call)]),
    );
    const thoughts = thoughtsOf(
      reasoning,
      toolCalls.map(({ signature }) => signature),
    );
    this.#thoughts.set(key, (this.#thoughts.get(key) ?? new Set<string>()).add(thoughts));
  }

  problemsIn(messages: ChatMessage[]): string[] {
    return messages.flatMap(({ role, content, reasoning_content, tool_calls = [] }, index) => {
      if (role !== 'assistant') return [];
      const calls = tool_calls.map((call): [string, string] => [call.function.name, call.function.arguments]);
      const issued = this.#thoughts.get(keyOf(typeof content === 'string' ? content : '', calls));
      const signatures = tool_calls.map((call) => call.extra_content?.google?.thought_signature);
      if (!issued || issued.has(thoughtsOf(reasoning_content, signatures))) return [];
      return [`the reasoning or a signature of message ${index} did not come back unchanged`];
    });
  }
}

/** Beside calls the text is left out, because a client may put a placeholder there. */
function keyOf(text: string, calls: [name: string, argumentsText: string][]): string {
  return JSON.stringify(calls.length > 0 ? calls.map(([name, text]) => [name, parseOrUndefined(text)]) : text);
}

function thoughtsOf(reasoning: string | undefined, signatures: (string | undefined)[]): string {
  return JSON.stringify([reasoning ?? '', signatures]);
}
