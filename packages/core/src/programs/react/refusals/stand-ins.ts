import { type FilePart, type Message, storedTextOf } from '../../../values/messages.js';
import { filesOf, withoutReasoning } from '../compaction/render.js';
import type { Rewrite, ViewItem } from '../state/view.js';

const WHY = "left out, because the model's provider refuses it";

export function contentOf({ base64, url }: FilePart): string {
  return base64 ?? url;
}

export function nameOf({ filename, mediaType }: FilePart): string {
  return filename ? `${filename} (${mediaType})` : `a file of type ${mediaType}`;
}

/** Puts a note in the place of each of these files, wherever it is in the view. */
export function withoutFiles(items: readonly ViewItem[], files: readonly FilePart[]): Rewrite[] {
  const refused = new Set(files.map(contentOf));
  const isRefused = (file: FilePart) => refused.has(contentOf(file));
  return items.flatMap(({ message }, place): Rewrite[] =>
    filesOf(message).some(isRefused) ? [[place, withNotes(message, isRefused)]] : [],
  );
}

function withNotes(message: Message, isRefused: (file: FilePart) => boolean): Message {
  const noteOn = (file: FilePart) => `[Here was ${nameOf(file)}. It is ${WHY}. You have not seen it.]`;
  if (message.role !== 'tool') {
    const content = message.content.map((part) =>
      part.type === 'file' && isRefused(part) ? { type: 'text', text: noteOn(part) } : part,
    );
    return { ...message, content } as Message;
  }
  const { files = [], ...result } = message;
  const kept = files.filter((file) => !isRefused(file));
  const output = [storedTextOf(message), ...files.filter(isRefused).map(noteOn)].join('\n');
  return { ...result, output, ...(kept.length > 0 && { files: kept }) };
}

/**
 * Puts a plain note in the place of each message of a group, so that neither its words nor its shape can be refused. The
 * model still learns which tools have run.
 */
export function withoutMessages(items: readonly ViewItem[], places: readonly number[]): Rewrite[] {
  return places.map((place) => {
    const { message } = items[place] as ViewItem;
    const what =
      message.role === 'tool' ? `A call to ${message.toolName} ended here (${message.status}). It` : 'A message';
    const content = [{ type: 'text' as const, text: `[${what} is ${WHY}.]` }];
    return [
      place,
      message.role === 'assistant' ? { role: 'assistant', content, provider: '' } : { role: 'user', content },
    ];
  });
}

/** For each of those messages that has them, takes out only a tool's result, an assistant's reasoning or a user's files. */
export function withoutDetails(items: readonly ViewItem[], places: readonly number[]): Rewrite[] {
  return places.flatMap((place): Rewrite[] => {
    const { message } = items[place] as ViewItem;
    if (message.role === 'tool') return [[place, { ...message, output: `[This result is ${WHY}.]`, files: undefined }]];
    if (message.role === 'user') return filesOf(message).length > 0 ? [[place, withNotes(message, () => true)]] : [];
    return message.content.some(({ type }) => type === 'reasoning') ? [[place, withoutReasoning(message)]] : [];
  });
}
