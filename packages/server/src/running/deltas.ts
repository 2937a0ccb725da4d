import { randomUUID } from 'node:crypto';
import { Client } from 'pg';
import { Observable, retry } from 'rxjs';
import { messageOf, type PlacedDelta, relayDeltas } from '#core';
import type { Runtime } from './runtime.js';

// Deltas go from the process that does a run to the servers through NOTIFY. One that is lost costs only smoothness, since `round.end` has it too.

const CHANNEL = 'agentx_deltas';
/** PostgreSQL refuses a notice of 8,000 bytes. */
const MAX_NOTICE_BYTES = 7900;
/** JSON takes at most 6 bytes for a character, so such a piece fits in a notice beside its ids. */
const PIECES = /.{1,1000}/gsu;
const GATHER_MS = 10;
const MAX_WAITING = 10_000;
const RECONNECT_MS = 1000;

/** Sends this process's deltas, one statement at a time so that they stay in order. Returns its name as a sender. */
export function sendDeltas({ store, tables }: Runtime): string {
  const sender = randomUUID();
  let waiting: string[] = [];
  let isSending = false;

  async function send(): Promise<void> {
    const notices = packed(waiting, sender);
    waiting = [];
    // Runs learn of an outage from their own writes.
    await tables
      .query(
        `select pg_notify('${CHANNEL}', notice) from json_array_elements_text(?::json) as notice`,
        JSON.stringify(notices),
      )
      .catch(() => {});
    isSending = waiting.length > 0;
    if (isSending) setTimeout(send, GATHER_MS);
  }

  relayDeltas(store, (delta) => {
    if (waiting.length < MAX_WAITING) waiting.push(...inPieces(delta).map((piece) => JSON.stringify(piece)));
    if (!isSending) setTimeout(send, GATHER_MS);
    isSending = true;
  });
  return sender;
}

/** Some providers send all of a call's arguments in one delta. */
function inPieces({ event, after }: PlacedDelta): PlacedDelta[] {
  if (event.type === 'tool.progress') return [{ event, after }];
  return (event.text.match(PIECES) ?? []).map((text) => ({ event: { ...event, text }, after }));
}

/** Each notice is a JSON list. It begins with its sender and its number, because PostgreSQL merges equal notices of one transaction. */
function packed(deltas: string[], sender: string): string[] {
  const notices: string[][] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const delta of deltas) {
    const bytes = Buffer.byteLength(delta) + 1;
    if (bytes > MAX_NOTICE_BYTES) continue;
    if (size + bytes > MAX_NOTICE_BYTES) {
      notices.push([`"${sender} ${notices.length}"`]);
      size = 0;
    }
    notices.at(-1)?.push(delta);
    size += bytes;
  }
  return notices.map((notice) => `[${notice}]`);
}

/** Gives other processes' deltas to this one's watchers. Returns how to stop. */
export function receiveDeltas({ store, postgresUrl, log }: Runtime, ownName: string): () => void {
  const deliver = relayDeltas(store);
  const notices = new Observable<string>((subscriber) => {
    const client = new Client({ connectionString: postgresUrl, keepAlive: true });
    const fail = (error: unknown = 'the connection has ended') => {
      if (!subscriber.closed) log(`Live text from workers is interrupted: ${messageOf(error)}`);
      subscriber.error(error);
    };
    client.on('notification', ({ payload }) => subscriber.next(payload));
    client.on('error', fail);
    client.on('end', fail);
    client
      .connect()
      .then(() => client.query(`listen ${CHANNEL}`))
      .catch(fail);
    return () => void client.end().catch(() => {});
  });
  const listening = notices.pipe(retry({ delay: RECONNECT_MS })).subscribe((notice) => {
    if (notice.startsWith(`["${ownName} `)) return;
    for (const delta of (JSON.parse(notice) as PlacedDelta[]).slice(1)) deliver(delta);
  });
  return () => listening.unsubscribe();
}
