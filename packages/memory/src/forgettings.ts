import { createHash, randomUUID } from 'node:crypto';
import { checkId, wordsIn } from 'agentx-ts/kit';
import type { KnowledgeBase } from 'agentx-ts/rag';
import type { Memory } from './memory-book.js';

/** A record that a user has had a memory forgotten, or all of them. */
export interface Forgetting {
  /** For one memory, that memory's id. */
  id: string;
  /** Rises with each of the user's, so that their order depends on no machine's clock. */
  number: number;
  at: number;
  /** Of the one memory. Absent if all were forgotten. */
  sketch?: number[];
}

const NAMESPACE = 'marks';
/** So few that each value stands for a great many words, and a sketch does not give its sentence away. */
const SKETCH_VALUES = 1024;

/** Keeps what was said before a forgetting from being learnt after it. */
export class Forgettings {
  /** `marks` is a collection without vectors, so that forgetting needs no embedding model. */
  constructor(private readonly marks: KnowledgeBase) {}

  async of(userId: string): Promise<Forgetting[]> {
    checkId('userId', userId);
    const marks = await this.marks.list({ userId, namespace: NAMESPACE, limit: Number.POSITIVE_INFINITY });
    // The one mark that 0.1.0 kept for a user has no number.
    return marks.map(({ source, metadata }) => ({ id: source, number: 0, ...metadata }) as Forgetting);
  }

  async latestNumber(userId: string): Promise<number> {
    return highestNumber(await this.of(userId));
  }

  /** Without a memory it records that all were forgotten, which takes the place of the earlier records. */
  async record(userId: string, memory?: Memory): Promise<void> {
    const earlier = await this.of(userId);
    const shelf = { userId, namespace: NAMESPACE };
    const metadata = {
      number: highestNumber(earlier) + 1,
      at: Date.now(),
      ...(memory && { sketch: sketchOf(memory.text) }),
    };
    await this.marks.add({ source: memory?.id ?? randomUUID(), text: 'forgetting', metadata }, shelf);
    if (!memory) for (const { id } of earlier) await this.marks.remove(id, shelf);
  }

  close(): Promise<void> {
    return this.marks.close();
  }
}

/** Whether a fact would bring back what was forgotten: it has all the words of that memory, or no others. */
export function covers({ sketch }: Forgetting, fact: string): boolean {
  if (!sketch) return true;
  const own = sketchOf(fact);
  const sharedCount = own.filter((value) => sketch.includes(value)).length;
  return sharedCount > 0 && sharedCount === Math.min(own.length, sketch.length);
}

function sketchOf(text: string): number[] {
  const values = wordsIn(text).map((word) => createHash('sha256').update(word).digest().readUInt16BE() % SKETCH_VALUES);
  return [...new Set(values)].sort((a, b) => a - b);
}

function highestNumber(forgettings: Forgetting[]): number {
  return forgettings.reduce((highest, { number }) => Math.max(highest, number), 0);
}
