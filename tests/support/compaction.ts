import { openaiCompatible } from 'agentx-ts';
import { scriptedModel } from 'agentx-ts/testing';

const SUMMARY_SHARE = 0.15;

export const withWindow = (contextWindow) => (baseURL) => openaiCompatible({ baseURL, model: 'mock', contextWindow });

/** A summariser whose summaries are of a realistic size and say nothing, so that nothing can be recalled through them. */
export function scriptedSummariser() {
  return scriptedModel(({ messages: [{ content }] }) => ({
    text: ['A summary. '.repeat(Math.ceil((content[0].text.length * SUMMARY_SHARE) / 11))],
  }));
}

/** About that many tokens, at the mock's four characters a token. */
export function prose(tokens, label = 'word') {
  return `${label} ${'the cat sat on a mat '.repeat(Math.ceil(tokens / 5.25))}`.trim();
}

export function idsIn(text) {
  return [...new Set([...text.matchAll(/context_reload id (ctx_\d+)/g)].map(([, id]) => id))];
}

/**
 * A model that knows only the ids in its prompt. It reloads each, page by page, and every id that those cite, into
 * `texts`. One call a round, since the pages fill the window and are themselves compacted.
 */
export function reloader() {
  const texts = new Map();
  const queue = [];
  let current = null;
  const follow = (text) => {
    for (const id of idsIn(text).filter((each) => !texts.has(each))) {
      texts.set(id, '');
      queue.push({ id, offset: 0 });
    }
  };
  const script = ({ messages }) => {
    if (current) {
      const [, page, offset] = /^(.*?)(?:\n\[Go on from offset (\d+) of \d+\.\])?$/s.exec(messages.at(-1).content);
      texts.set(current.id, texts.get(current.id) + page);
      if (offset) queue.unshift({ id: current.id, offset: Number(offset) });
      else follow(texts.get(current.id));
    } else {
      follow(JSON.stringify(messages));
    }
    current = queue.shift();
    return current ? { toolCalls: [{ name: 'context_reload', input: current }] } : 'All reloaded.';
  };
  return { script, texts };
}

/** The share of all prompt bytes that repeat the start of the request before. */
export class PrefixMeter {
  repeated = 0;
  total = 0;
  #previous = [];

  add({ tools = [], messages }) {
    // Earlier replies gain an empty reasoning field once a later one has reasoning. It renders to no tokens.
    const parts = [tools, ...messages].map((part) => JSON.stringify(part).replace(',"reasoning_content":""', ''));
    const firstChange = parts.findIndex((part, index) => part !== this.#previous[index]);
    const lengthOf = (some) => some.reduce((sum, part) => sum + part.length, 0);
    const isBreak = firstChange >= 0 && firstChange < this.#previous.length;
    this.repeated += lengthOf(firstChange < 0 ? parts : parts.slice(0, firstChange));
    this.total += lengthOf(parts);
    this.#previous = parts;
    return isBreak;
  }
}
