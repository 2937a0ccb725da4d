import { mkdir, readdir } from 'node:fs/promises';
import type { ConversationScope } from 'agentx-ts';
import { invalidOptions } from 'agentx-ts/kit';
import type { Tables } from 'agentx-ts/store';
import { sandboxFailure } from '../failure.js';
import type { SandboxConfig } from '../options.js';
import { unpack } from '../snapshots/archive.js';
import { Snapshots } from '../snapshots/snapshots.js';
import { Copies } from './copies.js';
import { Records } from './records.js';
import { liveHolds, UNUSED, withoutHold } from './state.js';
import { type RunScope, type Site, Visit } from './visit.js';

/** Whose workspace. With `scope: 'user'`, only `userId` counts. */
export interface Whose {
  conversationId?: string;
  userId?: string | undefined;
}

const SWEEP_EVERY_MS = 60 * 60 * 1000;

/** The workspaces that one database knows of. */
export class Workspaces {
  readonly #site: Site;
  readonly #visits = new Map<string, Visit>();
  readonly #closing = new AbortController();
  readonly #sweeps: NodeJS.Timeout;
  #sweeping: Promise<void>;

  constructor(
    config: SandboxConfig,
    private readonly tables: Tables,
  ) {
    const snapshots = new Snapshots(tables, config.snapshots);
    this.#site = { config, snapshots, records: new Records(tables), copies: new Copies(config, snapshots) };
    this.#sweeping = this.#sweep();
    this.#sweeps = setInterval(() => {
      this.#sweeping = this.#sweep();
    }, SWEEP_EVERY_MS).unref();
  }

  get isInUse(): boolean {
    return this.#visits.size > 0;
  }

  /** A run's visit, which its subagents share. It costs nothing until it is used. */
  visit({ conversationId, userId, runId, store }: RunScope): Visit {
    const run = { conversationId, userId, runId, store };
    const visit = this.#visits.get(runId) ?? new Visit(this.#site, this.#scopeOf(run), run);
    this.#visits.set(runId, visit);
    return visit;
  }

  async endVisit(runId: string): Promise<void> {
    const visit = this.#visits.get(runId);
    this.#visits.delete(runId);
    await visit?.end();
  }

  /** A fork starts from the workspace as it was last saved. */
  async fork(from: Whose, to: ConversationScope): Promise<void> {
    const { records, snapshots } = this.#site;
    const source = (await records.find(this.#scopeOf(from)))?.state.snapshot;
    if (!source || this.#scopeOf(from) === this.#scopeOf(to)) return;
    const { conversationId, store } = to;
    const { id } = await records.findOrCreate(this.#scopeOf(to));
    const seq = (await store.thread(conversationId))?.head ?? 0;
    const snapshot = await snapshots.copy(source, { workspaceId: id, conversationId, seq });
    await records.update(id, () => ({ ...UNUSED, snapshot }));
  }

  /** Deletes the conversation's own workspace. One that it shares with its user's others stays. */
  async forget({ conversationId, userId }: ConversationScope): Promise<void> {
    const { records } = this.#site;
    const scope = this.#scopeOf({ conversationId, userId });
    if (scope !== this.#scopeOf({ userId }))
      return void (await this.delete({ conversationId, userId }, conversationId));
    const record = await records.find(scope);
    if (!record) return;
    await records.update(record.id, (state) => ({
      ...withoutHold(state, conversationId),
      losses: state.losses.filter((loss) => loss.conversationId !== conversationId),
    }));
  }

  /** The record goes last, so that a delete which fails can be tried again. `idle` names a conversation that has no run. */
  async delete(whose: Whose, idle?: string): Promise<boolean> {
    const { records, snapshots, copies } = this.#site;
    const record = await records.find(this.#scopeOf(whose));
    if (!record) return false;
    const isFree = await records.update(
      record.id,
      (state, now) => liveHolds(state, now).every(({ conversationId }) => conversationId === idle) && UNUSED,
    );
    if (!isFree) throw sandboxFailure('A run is using the workspace. Delete it when that has ended.');
    await snapshots.remove(await snapshots.idsOf(record.id));
    await copies.remove(record.id);
    await records.markDeleted(record.id);
    return true;
  }

  async copyOut(whose: Whose, folder: string): Promise<boolean> {
    const { records, snapshots, config } = this.#site;
    const snapshot = (await records.find(this.#scopeOf(whose)))?.state.snapshot;
    if (!snapshot) return false;
    await mkdir(folder, { recursive: true });
    if ((await readdir(folder)).length > 0) throw invalidOptions(`${folder} is not empty.`);
    await unpack(await snapshots.open(snapshot), folder, { ...config, links: false });
    return true;
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeps);
    this.#closing.abort();
    await this.#sweeping;
    await this.tables.close();
  }

  /** A conversation without an owner shares with nobody. The owner is always part of it, since an id can be used again. */
  #scopeOf({ conversationId, userId }: Whose): string {
    const isShared = this.#site.config.scope === 'user' && userId !== undefined;
    return JSON.stringify(isShared ? [userId] : [userId, conversationId]);
  }

  #sweep(): Promise<void> {
    return this.#site.copies.sweep(this.#site.records, this.#closing.signal).catch(process.emitWarning);
  }
}
