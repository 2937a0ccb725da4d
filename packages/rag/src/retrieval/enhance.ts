import { type Message, textOf } from 'agentx-ts';
import { messageOf } from 'agentx-ts/kit';
import type { Problem } from './search.js';

/** Each costs one request to a model. All but `compress` run in parallel, and add to the query without replacing it. */
export interface Enhancements {
  /** Turns a follow-up into a question that stands alone, by the conversation before it. */
  compress?: boolean;
  /** Searches for the question in the words that a document would use, too. */
  rewrite?: boolean;
  /** Searches for a made-up answer, too. */
  hyde?: boolean;
  /** Searches for this many other phrasings, too. True means 3. */
  multiQuery?: boolean | number;
}

export const ENHANCEMENT_PROMPTS = {
  compress: (question: string, history: string) =>
    `Here is a conversation, and then its latest message. Rewrite that message as one question that can be understood alone, in its own language. Reply with the question only.\n\n${history}\n\nLatest message: ${question}`,
  rewrite: (question: string) =>
    `Rewrite this as a clear search query, in the terms that a document on the subject would use. Keep its language, names and numbers. Reply with the query only.\n\n${question}`,
  hyde: (question: string) =>
    `Write a short paragraph, such as a reference document might have, that answers this question in its language. Reply with the paragraph only.\n\n${question}`,
  multiQuery: (question: string, count: number) =>
    `Write ${count} search queries that each look for the answer to this question in a different way, in its language. Reply with one query on each line, and nothing else.\n\n${question}`,
};

export interface EnhancementRequest {
  enhance: Enhancements;
  prompts: typeof ENHANCEMENT_PROMPTS;
  history: readonly Message[];
  ask(prompt: string): Promise<string>;
  onProblem(problem: Problem): void;
  signal?: AbortSignal;
}

const HISTORY = { messages: 8, length: 1000 };

/** A step that fails is reported and left out. */
export async function enhanceQuery(
  given: string,
  request: EnhancementRequest,
): Promise<{ query: string; variants: string[] }> {
  const { enhance, prompts, ask, onProblem, signal } = request;
  const step = async (name: keyof Enhancements, prompt: string) => {
    if (!enhance[name]) return '';
    try {
      return (await ask(prompt)).trim();
    } catch (error) {
      signal?.throwIfAborted();
      onProblem({ step: name, message: messageOf(error) });
      return '';
    }
  };

  const history = transcriptOf(request.history);
  const query = (history && (await step('compress', prompts.compress(given, history)))) || given;
  const count = enhance.multiQuery === true ? 3 : Number(enhance.multiQuery);
  const [rewritten, answer, list] = await Promise.all([
    step('rewrite', prompts.rewrite(query)),
    step('hyde', prompts.hyde(query)),
    step('multiQuery', prompts.multiQuery(query, count)),
  ]);
  const phrasings = list.split('\n').map((line) => line.replace(/^\s*([-*•] |\d+([.)] |、))/, '').trim());
  return { query, variants: [rewritten, answer, ...phrasings.filter(Boolean).slice(0, count)].filter(Boolean) };
}

function transcriptOf(messages: readonly Message[]): string {
  const spoken = messages.filter(
    (message) => (message.role === 'user' ? !message.plugin : message.role === 'assistant') && textOf(message),
  );
  return spoken
    .slice(-HISTORY.messages)
    .map((message) => `${message.role}: ${textOf(message).slice(0, HISTORY.length)}`)
    .join('\n');
}
