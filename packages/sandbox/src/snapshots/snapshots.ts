import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { Tables } from 'agentx-ts/store';
import type { SnapshotStorage } from './storage.js';

export interface SnapshotFacts {
  workspaceId: string;
  /** The conversation that saved it, and how far its journal had got. */
  conversationId: string;
  seq: number;
  files: number;
  bytes: number;
}

/** Archives with their rows. Which one is current is for the workspace's record to say. */
export class Snapshots {
  constructor(
    private readonly tables: Tables,
    private readonly storage: SnapshotStorage,
  ) {}

  /** The row goes first, so that an upload which is cut off is found and removed later. Resolves to the id. */
  async add({ workspaceId, conversationId, seq, files, bytes }: SnapshotFacts, archive: Readable): Promise<string> {
    const id = randomUUID();
    await this.tables.query(
      `insert into agentx_sandbox_snapshot (id, workspace_id, conversation_id, seq, files, bytes, created_at)
       values (?, ?, ?, ?, ?, ?, ${this.tables.now})`,
      ...[id, workspaceId, conversationId, seq, files, bytes],
    );
    await this.storage.put(keyOf(id), archive);
    return id;
  }

  async copy(id: string, to: Pick<SnapshotFacts, 'workspaceId' | 'conversationId' | 'seq'>): Promise<string> {
    const [size] = await this.tables.query('select files, bytes from agentx_sandbox_snapshot where id = ?', id);
    return this.add({ ...to, files: Number(size?.files), bytes: Number(size?.bytes) }, await this.open(id));
  }

  async open(id: string, signal?: AbortSignal): Promise<Readable> {
    const archive = await this.storage.get(keyOf(id), signal);
    signal?.addEventListener('abort', () => archive.destroy());
    return archive;
  }

  async idsOf(workspaceId: string): Promise<string[]> {
    const rows = await this.tables.query('select id from agentx_sandbox_snapshot where workspace_id = ?', workspaceId);
    return rows.map(({ id }) => String(id));
  }

  async remove(ids: readonly string[]): Promise<void> {
    for (const id of ids) {
      await this.storage.delete(keyOf(id));
      await this.tables.query('delete from agentx_sandbox_snapshot where id = ?', id);
    }
  }
}

function keyOf(id: string): string {
  return `${id}.tar.gz`;
}
