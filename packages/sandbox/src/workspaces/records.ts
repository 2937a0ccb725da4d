import { randomUUID } from 'node:crypto';
import type { Tables } from 'agentx-ts/store';
import { UNUSED, type WorkspaceState } from './state.js';

export interface WorkspaceRecord {
  id: string;
  version: number;
  state: WorkspaceState;
  /** By the database's clock, when it was read. */
  now: number;
}

/** The rows of `agentx_sandbox_workspace`. */
export class Records {
  constructor(private readonly tables: Tables) {}

  /** `scope` says whose it is. */
  find(scope: string): Promise<WorkspaceRecord | undefined> {
    return this.#read('scope', scope);
  }

  /** Finds deleted ones too. */
  byId(id: string): Promise<WorkspaceRecord | undefined> {
    return this.#read('id', id);
  }

  async findOrCreate(scope: string): Promise<WorkspaceRecord> {
    const found = await this.find(scope);
    if (found) return found;
    const sql =
      'insert into agentx_sandbox_workspace (id, scope, version, state) values (?, ?, 0, ?) on conflict do nothing';
    await this.tables.query(sql, randomUUID(), scope, JSON.stringify(UNUSED));
    return this.findOrCreate(scope);
  }

  /** Applies a change to the latest state, atomically. False if `change` declines, or the workspace is deleted. */
  async update(id: string, change: (state: WorkspaceState, now: number) => WorkspaceState | false): Promise<boolean> {
    const sql =
      'update agentx_sandbox_workspace set state = ?, version = version + 1 where id = ? and version = ? returning id';
    for (;;) {
      const record = await this.#read('scope is not null and id', id);
      const state = record && change(record.state, record.now);
      if (!record || !state) return false;
      const updated = await this.tables.query(sql, JSON.stringify(state), id, record.version);
      if (updated.length > 0) return true;
    }
  }

  async markDeleted(id: string): Promise<void> {
    const sql = 'update agentx_sandbox_workspace set scope = null, state = ?, version = version + 1 where id = ?';
    await this.tables.query(sql, JSON.stringify(UNUSED), id);
  }

  async #read(column: string, value: string): Promise<WorkspaceRecord | undefined> {
    const sql = `select id, version, state, ${this.tables.now} as now from agentx_sandbox_workspace where ${column} = ?`;
    const [row] = await this.tables.query(sql, value);
    return (
      row && {
        id: String(row.id),
        version: Number(row.version),
        state: JSON.parse(String(row.state)),
        now: Number(row.now),
      }
    );
  }
}
