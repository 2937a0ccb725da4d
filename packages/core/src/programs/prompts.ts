import type { JsonObject } from '../values/json.js';

/** The words that the agent adds to a conversation by itself. */
export interface Prompts {
  /** Given as the reason for each call that is skipped at the round limit. */
  roundLimit: string;
  /** Added to the user's message, for that run only, when the call has an `output` schema. */
  output(schema: JsonObject): string;
  /** Sent after a structured answer that was not valid. */
  invalidOutput(problem: string): string;
  /** Sent after a reply that had neither text nor calls. */
  emptyReply: string;
  /** Sent after a reply that had a tool call in its text. */
  callInText(mayCallTools: boolean): string;
  /** Added to the result of a call that keeps giving the same. */
  repeatedCall(times: number): string;
}

export const DEFAULT_PROMPTS: Prompts = {
  roundLimit: 'the round limit was reached. Answer now with what you have, and say what is left undone.',
  output: (schema) =>
    `Give your final answer as JSON only, with no other text. It must match this JSON Schema:\n${JSON.stringify(schema)}`,
  invalidOutput: (problem) =>
    `That answer cannot be used: ${problem}\nAnswer again, with only JSON that matches the schema.`,
  emptyReply: 'Your reply was empty. Go on with the task, or give your answer now.',
  callInText: (mayCallTools) =>
    `Your reply had a tool call written out as text, so nothing ran and the reply was discarded. ${
      mayCallTools
        ? 'Make the call again in exactly the format that you were given for tools, or answer in plain words.'
        : 'You cannot call tools now, so answer in plain words.'
    }`,
  repeatedCall: (times) =>
    `[You have made this same call ${times} times, with the same result. Do not repeat it: try another way, or answer with what you have.]`,
};
