import { checkCounts, checkId, MAX_PAGE_SIZE } from '../values/checks.js';
import { invalidOptions } from '../values/errors.js';
import { type Access, checkAccess } from './access.js';
import type { ListQuery, Position, Positioned } from './store.js';

export interface PageOptions extends Access {
  /** Default 50, at most 1,000. */
  limit?: number;
  /** The `nextCursor` of the page before. */
  cursor?: string;
}

export interface ListOptions extends PageOptions {
  /** Only those of the agent with this name. */
  agent?: string;
  /** With `admin`, only this user's. Without it, a listing only ever holds the caller's own. */
  owner?: string;
}

export interface Page<Item> {
  items: Item[];
  /** Absent on the last page. */
  nextCursor?: string;
}

/** Reads one page of a listing, confined to what the caller may see. */
export function listPage<Item>(options: ListOptions, list: (query: ListQuery) => Promise<Positioned<Item>[]>) {
  const { agent, admin, userId } = options;
  if (agent !== undefined) checkId('agent', agent);
  if (options.owner !== undefined) checkId('owner', options.owner);
  const owner = admin === true ? options.owner : (userId ?? null);
  return readPage(options, (before, limit) => list({ owner, agent, before, limit }));
}

export async function readPage<Item>(
  options: PageOptions,
  read: (from: Position | undefined, limit: number) => Promise<Positioned<Item>[]>,
): Promise<Page<Item>> {
  const { limit = 50, cursor } = options;
  checkAccess(options);
  checkCounts({ limit });
  if (limit > MAX_PAGE_SIZE) throw invalidOptions(`limit can be at most ${MAX_PAGE_SIZE}.`);

  const rows = await read(cursor === undefined ? undefined : decodeCursor(cursor), limit + 1);
  const items = rows.slice(0, limit).map(({ item }) => item);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return last ? { items, nextCursor: encodeCursor(last) } : { items };
}

function encodeCursor({ position, conversationId }: Position): string {
  return Buffer.from(`${position} ${conversationId}`).toString('base64url');
}

function decodeCursor(cursor: string): Position {
  const [, position, conversationId] = /^(\d{1,15}) ([^\0]+)$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (position && conversationId) return { position: Number(position), conversationId };
  throw invalidOptions('cursor is not the nextCursor of an earlier page.');
}
