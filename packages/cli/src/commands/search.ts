import { placeOf } from 'agentx-ts/rag';
import { EXIT } from '../exit.js';
import type { Flags } from '../flags.js';
import { filledKnowledgeFor } from '../knowledge.js';
import { printable } from '../screen.js';
import type { Terminal } from '../session.js';

export async function search(
  words: string[],
  flags: Flags & { limit?: number },
  { screen, keyboard }: Terminal,
): Promise<number> {
  const { user: userId, namespace, limit } = flags;
  const knowledge = await filledKnowledgeFor(flags);
  const passages = await knowledge
    .search(words.join(' '), { userId, namespace, limit, signal: keyboard.quit })
    .finally(() => knowledge.close());

  if (passages.length === 0) screen.note('Nothing matches.');
  for (const [index, passage] of passages.entries()) {
    const excerpt = passage.match.text.replace(/^(?=.)/gm, '   ');
    screen.print(flags.json ? JSON.stringify(passage) : printable(`${index + 1}. ${placeOf(passage)}\n${excerpt}\n`));
  }
  return EXIT.completed;
}
