import { generousTokens } from '../../../models/estimate.js';
import type { ProgramContext } from '../../../runtime/run/program.js';
import { AgentError } from '../../../values/errors.js';
import type { Message } from '../../../values/messages.js';
import type { CompactionConfig } from './options.js';
import type { SummaryPrompts } from './prompts.js';
import { digest, head, headAndTail, inGroups, render, withoutReasoning } from './render.js';

const TASK_CHARS = 2000;
const SMALLEST_BUDGET = 60;
const SHORTEST_EXTRACT = 80;
/** A summary that is this much longer than was asked for is cut. */
const OVERRUN = 1.5;
const WORDS_PER_TOKEN = 0.6;

/** Writes the summaries of one compaction. Once the model has failed, it is not asked again. */
export class Summariser {
  /** Why extracts were used in place of summaries, if they were. */
  failure: AgentError | undefined;

  /** `inputTokens` is the most that one request may read. */
  constructor(
    private readonly run: ProgramContext,
    private readonly config: CompactionConfig,
    private readonly inputTokens: number,
  ) {}

  async summarise(kind: keyof SummaryPrompts, messages: readonly Message[], maxTokens: number): Promise<string> {
    const budget = Math.max(Math.floor(Math.min(maxTokens, this.inputTokens / 3)), SMALLEST_BUDGET);
    const texts =
      kind === 'history' ? historyTexts(messages) : messages.map((message) => render(withoutReasoning(message)));
    try {
      if (!this.failure) return await this.#ask(kind, texts.join('\n\n'), budget);
    } catch (error) {
      const isTheModels =
        AgentError.is(error) && (error.code.startsWith('MODEL_') || error.code === 'CONTEXT_OVERFLOW');
      if (!isTheModels) throw error;
      this.failure ??= error;
    }
    return extract(texts, budget);
  }

  /** A record that is too long for one request is read in parts, each with the summary of those before it. */
  async #ask(kind: keyof SummaryPrompts, record: string, budget: number): Promise<string> {
    const { run, config } = this;
    const system = `${config.prompts[kind]}\nUse at most ${Math.ceil(budget * WORDS_PER_TOKEN)} words.`;
    const task = kind === 'history' ? '' : `The task:\n${head(run.input, TASK_CHARS)}\n\n`;
    const tokens = generousTokens(record);
    const parts = tokens <= this.inputTokens ? 1 : Math.ceil(tokens / (this.inputTokens - budget * OVERRUN));
    const partLength = Math.ceil(record.length / parts);
    let summary = '';

    for (let start = 0; start < record.length; start += partLength) {
      const earlier = summary && `Summary of the record so far:\n${summary}\n\n`;
      const prompt = `${task}${earlier}The record:\n${record.slice(start, start + partLength)}`;
      summary = (await run.generate({ purpose: 'compaction', model: config.model, system, prompt })).trim();
      summary = within(summary, budget * OVERRUN);
    }
    return summary;
  }
}

/** Where a reply has said what the results meant, each call is cut down to a line. Others are read in full. */
function historyTexts(messages: readonly Message[]): string[] {
  let isAnswered = false;
  const texts = inGroups(messages)
    .toReversed()
    .map((group) => {
      if (group.length > 1 && isAnswered) return digest(group, Number.POSITIVE_INFINITY);
      if (group.length === 1) isAnswered = group[0]?.role === 'assistant';
      return group.map((message) => render(withoutReasoning(message))).join('\n');
    });
  return texts.reverse();
}

/** With no model: the start of each message and, if that is still too much, the first and the last of those. */
function extract(texts: string[], budget: number): string {
  const share = Math.max(Math.floor((budget * 4) / texts.length), SHORTEST_EXTRACT);
  return within(texts.map((text) => headAndTail(text, share)).join('\n'), budget);
}

function within(text: string, tokens: number): string {
  return headAndTail(text, Math.floor((text.length * tokens) / Math.max(generousTokens(text), 1)));
}
