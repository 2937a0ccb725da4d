import type { JsonObject } from '../json.js';

/** The words that the agent adds to a conversation by itself. */
export interface Prompts {
  /** Given as the reason for each call that is skipped at the round limit. */
  roundLimit: string;
  /** Added to the user's message, for that run only, when the call has an `output` schema. */
  output(schema: JsonObject): string;
  /** Sent after a structured answer that was not valid. */
  invalidOutput(problem: string): string;
}

export const DEFAULT_PROMPTS: Prompts = {
  roundLimit: 'the round limit was reached. Answer now with what you have, and say what is left undone.',
  output: (schema) =>
    `Give your final answer as JSON only, with no other text. It must match this JSON Schema:\n${JSON.stringify(schema)}`,
  invalidOutput: (problem) =>
    `That answer cannot be used: ${problem}\nAnswer again, with only JSON that matches the schema.`,
};
