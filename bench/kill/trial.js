// Kills a run's process while its tool is running, resumes the run in a new process, and sees what happened.
import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WORKLOADS } from '../workloads.js';
import { readCalls } from './calls.js';

/** Long enough for a runtime that saves in the background to have saved all that came before the call. */
const IN_TOOL_MS = 1000;
const GIVE_UP_MS = 60_000;

export async function killAndResume(contender, port) {
  const id = randomUUID();
  const folder = mkdtempSync(join(tmpdir(), 'agentx-bench-'));
  const startChild = (role) =>
    fork(new URL('child.js', import.meta.url), [role, contender, id, folder, port], {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      timeout: GIVE_UP_MS,
      killSignal: 'SIGKILL',
    });
  try {
    const killedAt = await killInTool(startChild('start'), contender);
    const failure = await failureOf(startChild('resume'));
    return outcomeOf(readCalls(folder), killedAt, failure);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function killInTool(child, contender) {
  const exited = once(child, 'exit');
  const [message] = await Promise.race([once(child, 'message'), exited]);
  if (!message?.isInTool) throw new Error(`${contender} did not reach the call in which it is to be killed.`);
  await sleep(IN_TOOL_MS);
  if (!child.kill('SIGKILL')) throw new Error(`${contender} exited before it could be killed.`);
  const killedAt = Date.now();
  await exited;
  return killedAt;
}

/** Resolves to why the run did not end, or to undefined if the contender says that it did. */
async function failureOf(child) {
  let report;
  child.on('message', (message) => {
    report = message;
  });
  const [code, signal] = await once(child, 'close');
  if (report) return report.failure;
  return child.killed ? `not within ${GIVE_UP_MS / 1000} s` : `the process exited with ${code ?? signal}`;
}

function outcomeOf(calls, killedAt, failure) {
  const { killedPage, rounds } = WORKLOADS.kill;
  const otherCalls = calls.filter(({ page }) => page !== killedPage);
  const otherPages = new Set(otherCalls.map(({ page }) => page));
  // The last round calls no tool, and the killed call is counted apart.
  const missing = rounds - 2 - otherPages.size;
  const nextCall = calls.find(({ page }) => page > killedPage);
  return {
    sideEffects: calls.length - otherCalls.length,
    otherRepeats: otherCalls.length - otherPages.size,
    failure: failure ?? (missing > 0 ? `${missing} calls were never made` : undefined),
    secondsToGoOn: nextCall && (nextCall.at - killedAt) / 1000,
  };
}
