import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ConversationScope } from 'agentx-ts';
import type { Folders } from '../backends/backend.js';
import { sandboxFailure } from '../failure.js';
import { fingerprintOf } from '../files/tree.js';
import { MAX_TIMER_MS, type SandboxConfig } from '../options.js';
import { contentsWithin, pack } from '../snapshots/archive.js';
import type { Snapshots } from '../snapshots/snapshots.js';
import type { Copies } from './copies.js';
import type { Records, WorkspaceRecord } from './records.js';
import {
  holdOf,
  isLive,
  liveHolds,
  mustWait,
  type Visitor,
  type WorkspaceState,
  withAllSaved,
  withExpiry,
  withLossNoted,
  withTurn,
} from './state.js';
import { WorkspaceFiles } from './workspace-files.js';

export interface Site {
  config: SandboxConfig;
  records: Records;
  copies: Copies;
  snapshots: Snapshots;
}

export type RunScope = ConversationScope & { runId: string };

interface Held {
  id: string;
  files: WorkspaceFiles;
  renewal: NodeJS.Timeout;
}

const POLL_MS = 20;
const RENEWALS_PER_LEASE = 3;

/** One run's use of its workspace, in this process. Its calls go one at a time, in the order in which they came. */
export class Visit {
  readonly #token = randomUUID();
  #queue: Promise<unknown> = Promise.resolve();
  #isPrepared = false;
  #held: Held | undefined;
  #hasTurn = false;

  constructor(
    private readonly site: Site,
    private readonly scope: string,
    private readonly run: RunScope,
  ) {}

  use<Result>(signal: AbortSignal, work: (files: WorkspaceFiles) => Promise<Result>): Promise<Result> {
    const { backend, scope, waitMs } = this.site.config;
    return this.#enqueue(async () => {
      if (!this.#isPrepared) await backend.prepare(signal);
      this.#isPrepared = true;
      const held = await this.#takeTurn(waitMs, signal);
      if (!held) throw sandboxFailure(`Another run has kept the workspace busy for ${waitMs} ms, so nothing ran.`);
      try {
        signal.throwIfAborted();
        return await work(held.files);
      } finally {
        // Nobody else can want a conversation's own workspace, so it keeps the turn.
        if (scope === 'user') await this.#giveUpTurn(held.id);
      }
    });
  }

  /**
   * Saves what this run, or a crashed one before it, has left in the copy here, and ends the hold. If another run keeps
   * the turn for `waitMs`, the saving is left to that one.
   */
  save(waitMs: number): Promise<void> {
    const { records, copies } = this.site;
    return this.#enqueue(async () => {
      const record = await records.find(this.scope);
      if (!record || !holdOf(record.state, this.run.conversationId) || !(await copies.hasCurrent(record))) return;
      try {
        const held = await this.#takeTurn(waitMs);
        if (!held) return;
        await this.#snapshot(held);
      } catch (cause) {
        throw sandboxFailure(
          'The workspace could not be saved. Its files are still on this machine; resume the run to try again. The cause',
          cause,
        );
      }
      this.#letGo();
    });
  }

  /** If the conversation's unsaved changes are on another machine, gives them up, so that they never come back unannounced. */
  async abandonUnreachable(): Promise<WorkspaceState | undefined> {
    const { records, copies } = this.site;
    const { conversationId, store } = this.run;
    for (const deadline = Date.now() + 2 * store.leaseMs; ; await sleep(POLL_MS)) {
      const record = await records.find(this.scope);
      const hold = record && holdOf(record.state, conversationId);
      if (!record || !hold || (hold.copy === record.state.copy && (await copies.hasCurrent(record))))
        return record?.state;
      // A dead process's hold soon expires. One that is being renewed means that this process has lost the run.
      if (hold.token !== this.#token && isLive(hold, record.now)) {
        if (Date.now() < deadline) continue;
        return record.state;
      }
      const visitor = await this.#visitor();
      await records.update(record.id, (state, now) => {
        const isGivenUp = state.copy === hold.copy && liveHolds(state, now).every(({ token }) => token === this.#token);
        return withLossNoted(isGivenUp ? { ...state, copy: undefined } : state, visitor);
      });
      return (await records.find(this.scope))?.state;
    }
  }

  /** A hold that is left now marks unsaved work. It expires at once, so that nobody waits for it. */
  end(): Promise<void> {
    return this.#enqueue(async () => {
      const id = this.#held?.id;
      this.#letGo();
      if (id) await this.site.records.update(id, (state) => withExpiry(state, this.#token, { expiresAt: 0 }));
    });
  }

  #termFrom(now: number) {
    return { renewedAt: now, expiresAt: now + this.run.store.leaseMs };
  }

  #enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(work);
    // The caller gets the rejection.
    this.#queue = done.catch(() => {});
    return done;
  }

  async #takeTurn(waitMs: number, signal?: AbortSignal): Promise<Held | undefined> {
    const deadline = Date.now() + waitMs;
    while (!this.#hasTurn) {
      signal?.throwIfAborted();
      if (await this.#tryTurn(await this.site.records.findOrCreate(this.scope), signal)) continue;
      if (Date.now() >= deadline) return undefined;
      await sleep(POLL_MS);
    }
    return this.#held;
  }

  async #tryTurn(record: WorkspaceRecord, signal?: AbortSignal): Promise<boolean> {
    const { records, copies } = this.site;
    const { id, state: seen } = record;
    const [visitor, isHere] = await Promise.all([this.#visitor(), copies.hasCurrent(record)]);
    if (mustWait(seen, record.now, visitor, isHere)) return false;

    const isAsSeen = (state?: WorkspaceState) =>
      state?.copy === seen.copy && (isHere || state?.snapshot === seen.snapshot);
    const made = isHere
      ? undefined
      : await copies.create(record, signal).catch(async (error) => {
          // A process that got there first removes the other copies, and the old snapshot.
          if (isAsSeen((await records.byId(id))?.state)) throw error;
        });
    const isTaken = await records.update(
      id,
      (state, now) =>
        isAsSeen(state) &&
        !mustWait(state, now, visitor, isHere) &&
        withTurn({ ...state, ...made }, visitor, this.#termFrom(now)),
    );
    if (made) await copies.remove(id, (copy) => (isTaken ? copy !== made.copy : copy === made.copy));
    if (isTaken) await this.#hold(id, copies.foldersOf(id, made?.copy ?? (seen.copy as string)));
    return isTaken;
  }

  async #hold(id: string, folders: Folders): Promise<void> {
    if (this.#held?.files.folders.files !== folders.files) {
      this.#letGo();
      const renewal = setInterval(
        () => this.#renew(id),
        Math.min(this.run.store.leaseMs / RENEWALS_PER_LEASE, MAX_TIMER_MS),
      );
      this.#held = { id, files: new WorkspaceFiles(folders, this.site.config.backend), renewal: renewal.unref() };
      await this.site.copies.furnish(folders).catch(async (cause) => {
        this.#letGo();
        throw sandboxFailure('The workspace could not be made ready, so nothing ran', cause);
      });
    }
    this.#hasTurn = true;
  }

  /** If the hold is in any doubt, the next call asks for its turn again, and reports what is wrong. */
  async #renew(id: string): Promise<void> {
    const token = this.#token;
    const renewing = this.site.records.update(
      id,
      (state, now) =>
        liveHolds(state, now).some((hold) => hold.token === token) && withExpiry(state, token, this.#termFrom(now)),
    );
    if (!(await renewing.catch(() => false))) this.#hasTurn = false;
  }

  async #giveUpTurn(id: string): Promise<void> {
    this.#hasTurn = false;
    await this.site.records.update(id, (state) => state.turn === this.#token && { ...state, turn: undefined });
  }

  #letGo(): void {
    clearInterval(this.#held?.renewal);
    this.#held = undefined;
    this.#hasTurn = false;
  }

  async #snapshot({ id, files: { folders } }: Held): Promise<void> {
    const { records, snapshots, config } = this.site;
    const { conversationId } = this.run;
    const { state: before } = (await records.byId(id)) as WorkspaceRecord;
    const seqs = new Map<string, number>();
    for (const hold of before.holds) seqs.set(hold.conversationId, await this.#seqOf(hold.conversationId));

    const fingerprint = await fingerprintOf(folders.files);
    const outdated = fingerprint === before.fingerprint ? undefined : await snapshots.idsOf(id);
    let { snapshot } = before;
    if (outdated) {
      const { entries, bytes, leftOutCount } = await contentsWithin(folders.files, config);
      const size = { files: entries.length, bytes };
      if (leftOutCount > 0) {
        process.emitWarning(
          `The workspace of ${conversationId} is past maxBytes or maxFiles, so its snapshot lacks ${leftOutCount} of its files.`,
        );
      }
      await pack(folders.files, entries, async (archive) => {
        snapshot = await snapshots.add(
          { workspaceId: id, conversationId, seq: seqs.get(conversationId) ?? 0, ...size },
          archive,
        );
      });
    }
    const isSaved = await records.update(
      id,
      (state, now) =>
        state.turn === this.#token &&
        state.copy === before.copy &&
        withAllSaved({ ...state, snapshot, fingerprint }, now, seqs),
    );
    if (!isSaved) throw new Error('another run took it over while this process was silent');
    // They are listed again at the next save, so failing to remove them need not fail the run.
    await snapshots.remove(outdated ?? []).catch(process.emitWarning);
  }

  async #visitor(): Promise<Visitor> {
    const { conversationId, runId } = this.run;
    return { conversationId, runId, token: this.#token, seq: await this.#seqOf(conversationId) };
  }

  async #seqOf(conversationId: string): Promise<number> {
    return (await this.run.store.thread(conversationId))?.head ?? 0;
  }
}
