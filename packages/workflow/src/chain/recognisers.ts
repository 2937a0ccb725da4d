import type { AiSdkModel, Model, WorkflowTurn } from 'agentx-ts';
import { checkKeys, wordsIn } from 'agentx-ts/kit';
import { stemmer } from 'stemmer';
import { z } from 'zod';
import { transcriptOf } from '../transcript.js';

export interface IntentRequest extends Pick<WorkflowTurn<unknown>, 'history' | 'generateObject' | 'signal'> {
  input: string;
  intents: string[];
}

/** Gives one of the intents, or undefined if none fits. If it cannot tell, it must throw. */
export type Recogniser = (request: IntentRequest) => string | undefined | PromiseLike<string | undefined>;

const intentPrompt = (input: string, intents: string[], history: string) =>
  `Which of these intents does the user's message ask for? Give null if none of them clearly fits.
Intents: ${JSON.stringify(intents)}
${history}Message: ${JSON.stringify(input)}`;

/** Asks a model, by default the chain's. */
export function modelRecogniser(
  options: { model?: Model | AiSdkModel; prompt?: typeof intentPrompt } = {},
): Recogniser {
  checkKeys('modelRecogniser', options, { model: true, prompt: true });
  const { model, prompt = intentPrompt } = options;
  return async ({ input, intents, history, generateObject }) => {
    const schema = z.object({ intent: z.enum(intents).nullable() });
    return (
      (await generateObject({ model, schema, prompt: prompt(input, intents, transcriptOf(history)) })).intent ??
      undefined
    );
  };
}

/**
 * An intent matches when the message has every word of its name, or of one of its `phrases`. The match with the most
 * words wins, and a tie is no match. It does not understand "not".
 */
export function keywordRecogniser(phrases: Record<string, readonly string[]> = {}): Recogniser {
  const stemsOf = (text: string) => wordsIn(text).map(stemmer);
  return ({ input, intents }) => {
    const said = new Set(stemsOf(input));
    // Chinese is cut into words differently in different sentences.
    const isSaid = (word: string) => said.has(word) || (/\p{sc=Han}/u.test(word) && input.includes(word));
    const scores = intents.map((intent) => {
      const matching = [intent, ...(Object.hasOwn(phrases, intent) ? (phrases[intent] ?? []) : [])]
        .map(stemsOf)
        .filter((words) => words.every(isSaid));
      return Math.max(0, ...matching.map(({ length }) => length));
    });
    const best = Math.max(0, ...scores);
    return best > 0 && scores.indexOf(best) === scores.lastIndexOf(best) ? intents[scores.indexOf(best)] : undefined;
  };
}
