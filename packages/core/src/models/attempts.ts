import {
  concatMap,
  defer,
  EMPTY,
  from,
  lastValueFrom,
  type Observable,
  retry,
  takeUntil,
  throwError,
  timer,
} from 'rxjs';
import { AgentError, asAgentError } from '../values/errors.js';
import type { Attempt } from './attempt.js';
import type { FinishReason } from './model.js';
import type { RetryPolicy } from './retry.js';

/** What one request to a model needs to know from whoever makes it. */
export interface Asker<Result> {
  begin(number: number): Attempt;
  /** Turns a whole reply into the result. If it throws, the attempt has failed. */
  accept(attempt: Attempt, finishReason: FinishReason): Result | Promise<Result>;
  /** Records a failure, and resolves to the wait before the next attempt. With undefined, or if it throws, there is none. */
  failed(attempt: Attempt, error: AgentError): Promise<number | undefined>;
  /** Records an attempt that was cut off. */
  aborted(attempt: Attempt, error: AgentError): Promise<void>;
}

/** Makes attempts until one succeeds. This is the only layer that retries. Undefined if it was given up. */
export async function attemptUntilDone<Result>(
  asker: Asker<Result>,
  policy: RetryPolicy,
  until: Observable<unknown>,
): Promise<Result | undefined> {
  let count = 0;
  let unrecorded: Attempt | undefined;

  const results = defer(() => {
    const attempt = asker.begin(++count);
    unrecorded = attempt;
    return attempt.send(policy, (finishReason) => asker.accept(attempt, finishReason));
  }).pipe(
    retry({
      delay(error) {
        const attempt = unrecorded;
        unrecorded = undefined;
        if (!attempt) return throwError(() => error);
        return from(asker.failed(attempt, asAgentError(error))).pipe(
          concatMap((delayMs) => (delayMs === undefined ? EMPTY : timer(delayMs))),
        );
      },
    }),
    takeUntil(until),
  );

  const result = await lastValueFrom(results, { defaultValue: undefined });
  if (result === undefined && unrecorded) {
    await asker.aborted(unrecorded, new AgentError('ABORTED', 'The run was halted during this request.'));
  }
  return result;
}
