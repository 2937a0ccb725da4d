import { existsSync } from 'node:fs';
import { ConversationReader } from 'agentx-ts';
import { openStore } from 'agentx-ts/store';
import { usageError } from './exit.js';
import type { Flags } from './flags.js';

export function isMissingFile(db: string): boolean {
  return !db.includes('://') && !existsSync(db);
}

/** Reads a database that exists. Opening a misspelt path would make an empty one. */
export async function withReader<Result>({ db }: Flags, work: (reader: ConversationReader) => Promise<Result>) {
  if (isMissingFile(db)) throw usageError(`There is no database at ${db}. Name one with --db.`);
  const store = await openStore(db);
  return work(new ConversationReader(store)).finally(() => store.close());
}
