import { randomUUID } from 'node:crypto';
import type { DocumentInfo, KnowledgeBase } from 'agentx-ts/rag';
import { checkId, invalidOptions } from '#core';

export interface Memory {
  id: string;
  text: string;
  /** When the user said it, or it was edited. Epoch milliseconds. */
  toldAt: number;
  /** Where it was said, unless it holds more than was said there. */
  conversationId?: string;
}

export const MAX_MEMORY_LENGTH = 1000;

/** Each user's memories, kept as one-chunk documents that they own. */
export class MemoryBook {
  constructor(
    private readonly knowledge: KnowledgeBase,
    /** A collection without vectors, so that forgetting needs no embedding model. */
    private readonly marks: KnowledgeBase,
    private readonly minSimilarity: number | undefined,
  ) {}

  /** The most recently changed first. */
  async list(userId: string, query: { ids?: string[]; offset?: number; limit?: number } = {}): Promise<Memory[]> {
    checkId('userId', userId);
    return (await this.knowledge.list({ ...query, userId, sources: query.ids })).map(memoryOf);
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

  /** Records that a user has had something forgotten, so that what they said before now is not learnt afterwards. */
  async markForgetting(userId: string): Promise<void> {
    checkId('userId', userId);
    await this.marks.add(
      { source: 'forgetting', text: 'forgetting', metadata: { at: Date.now() } },
      { userId, namespace: 'marks' },
    );
  }

  async lastForgetting(userId: string): Promise<number> {
    return Number((await this.marks.list({ userId, namespace: 'marks' }))[0]?.metadata.at ?? 0);
  }

  async close(): Promise<void> {
    await Promise.all([this.knowledge.close(), this.marks.close()]);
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
