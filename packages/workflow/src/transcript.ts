import { type Message, textOf } from 'agentx-ts';

const MAX_MESSAGE_LENGTH = 2000;

/** The conversation before a run, as lines for a prompt. Empty if there was none. */
export function transcriptOf(history: readonly Message[]): string {
  const lines = history.map(
    (message) => `${message.role}: ${JSON.stringify(shortened(textOf(message), MAX_MESSAGE_LENGTH))}\n`,
  );
  return lines.length > 0 ? `Earlier in the conversation:\n${lines.join('')}` : '';
}

/** Says so if it leaves anything out. */
export function shortened(text: string, length: number): string {
  return text.length > length
    ? `${text.slice(0, length).toWellFormed()} [${text.length - length} more characters are left out]`
    : text;
}
