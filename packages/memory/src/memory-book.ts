import { randomUUID } from 'node:crypto';
import { checkId, invalidOptions } from 'agentx-ts/kit';
import type { DocumentInfo, KnowledgeBase } from 'agentx-ts/rag';

export interface Memory {
  id: string;
  text: string;
  /** When the user said it, or it was edited. Epoch milliseconds. */
  toldAt: number;
  /** Where it was said, unless it holds more than was said there. */
  conversationId?: string;
}

export interface Page {
  offset?: number;
  limit?: number;
}

export const MAX_MEMORY_LENGTH = 1000;

/** Each user's memories, kept as one-chunk documents that they own. */
export class MemoryBook {
  constructor(
    private readonly knowledge: KnowledgeBase,
    private readonly minSimilarity: number | undefined,
  ) {}

  /** The most recently changed first. */
  async list(userId: string, { ids, ...page }: Page & { ids?: string[] } = {}): Promise<Memory[]> {
    checkId('userId', userId);
    return (await this.knowledge.list({ ...page, userId, sources: ids })).map(memoryOf);
  }

  async get(userId: string, id: string): Promise<Memory | undefined> {
    return (await this.list(userId, { ids: [id] }))[0];
  }

  async matching(userId: string, text: string, limit: number, signal?: AbortSignal): Promise<Memory[]> {
    checkId('userId', userId);
    return (await this.knowledge.search(text, { userId, limit, minSimilarity: this.minSimilarity, signal })).map(
      memoryOf,
    );
  }

  /** Inserts a memory, or replaces the one with its id in one step. */
  async put(userId: string, { id = randomUUID(), ...given }: Omit<Memory, 'id'> & { id?: string }): Promise<Memory> {
    checkId('userId', userId);
    const text = typeof given.text === 'string' ? given.text.replace(/\s+/g, ' ').trim() : '';
    if (!text || text.length > MAX_MEMORY_LENGTH)
      throw invalidOptions(`A memory is a text of 1 to ${MAX_MEMORY_LENGTH} characters.`);
    const { toldAt, conversationId } = given;
    const metadata = { text, toldAt, ...(conversationId && { conversationId }) };
    await this.knowledge.add({ source: id, text, metadata }, { userId, split: { size: MAX_MEMORY_LENGTH } });
    return { id, ...metadata };
  }

  remove(userId: string, id: string): Promise<boolean> {
    checkId('userId', userId);
    return this.knowledge.remove(id, { userId });
  }

  close(): Promise<void> {
    return this.knowledge.close();
  }
}

function memoryOf({ source, metadata }: Pick<DocumentInfo, 'source' | 'metadata'>): Memory {
  return { id: source, ...metadata } as Memory;
}

export function distinct(memories: Memory[]): Memory[] {
  return [...new Map(memories.map((memory) => [memory.id, memory])).values()];
}

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
