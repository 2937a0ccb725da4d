import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from 'agentx-ts/kit';
import { merge, Observable } from 'rxjs';
import type { Started } from '../backends/backend.js';
import type { Quota } from '../limits/quota.js';

export interface Quotas {
  files: Quota;
  tmp: Quota;
}

const PROCESSES_EVERY_MS = 25;
const DISK_EVERY_MS = 100;
/** After a slow check, such as of a large workspace, it rests this many times as long. */
const REST_FACTOR = 3;

/** Says which limit a running command has passed. */
export function breachesOf({ usage }: Started, { files, tmp }: Quotas): Observable<string> {
  return merge(
    polling(DISK_EVERY_MS, (signal) => files.check(signal)),
    polling(DISK_EVERY_MS, async (signal) => tmp.check(signal, await usage?.unlistedBytes())),
    ...(usage ? [polling(PROCESSES_EVERY_MS, usage.check)] : []),
  );
}

/** A check that fails counts as a breach, since the command would otherwise go on without a limit. */
function polling(everyMs: number, check: (signal: AbortSignal) => Promise<string | undefined>): Observable<string> {
  async function firstBreach(signal: AbortSignal): Promise<string> {
    for (let tookMs = 0; ; ) {
      await sleep(Math.max(everyMs, tookMs * REST_FACTOR), undefined, { signal });
      const began = performance.now();
      const breach = await check(signal);
      if (breach) return breach;
      tookMs = performance.now() - began;
    }
  }
  return new Observable((subscriber) => {
    const ended = new AbortController();
    firstBreach(ended.signal).then(
      (breach) => subscriber.next(breach),
      (error) => subscriber.next(`Its limits could not be checked (${error.code ?? messageOf(error)}).`),
    );
    return () => ended.abort();
  });
}
