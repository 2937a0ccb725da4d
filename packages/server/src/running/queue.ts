import { createPostgresBackend, Queue, Worker } from 'bullmq';
import { Subject, throttleTime } from 'rxjs';
import { contentHash, messageOf, type Thread } from '#core';
import type { Runtime } from './runtime.js';

// The queue only says who should look at a conversation. The journal holds the run, and its lease keeps it to one
// writer, so a job that is lost or comes twice does no harm.

type Job = Pick<Thread, 'conversationId'>;

const NAME = 'runs';
const SCHEMA = 'agentx_queue';
const QUIET_MS = 5000;

/** BullMQ keeps its tables in a schema of its own. Each version has its own queue. */
async function settingsFor({ postgresUrl, tables, version }: Runtime) {
  // Applications that share a database through different schemas must not take each other's jobs.
  const [row] = await tables.query('select current_schema() as name');
  // BullMQ sets its search path with the startup parameter `options`, which PgBouncer refuses. The URL's `options`
  // replaces BullMQ's, even when it is empty, and a statement sets the path instead.
  const url = new URL(postgresUrl as string);
  url.searchParams.set('options', url.searchParams.get('options') ?? '');
  const onConnect = (client: { query(sql: string): Promise<unknown> }) => client.query(`set search_path to ${SCHEMA}`);
  const connection = { connectionString: url.href, onConnect, schema: SCHEMA, migrate: true, max: 4 };
  return { name: `${NAME}-${digest([row?.name, version]).slice(0, 12)}`, connection };
}

export async function openQueue(runtime: Runtime) {
  const { name, connection } = await settingsFor(runtime);
  const queue = new Queue(name, { connection }, createPostgresBackend);
  queue.on('error', reporter(runtime));
  await queue.waitUntilReady();
  return {
    /** A run is queued once for each state of its lease, however many processes find it. */
    async add({ conversationId, token }: Thread): Promise<void> {
      const job: Job = { conversationId };
      await queue.add('run', job, {
        jobId: `run-${digest([conversationId, token])}`,
        removeOnComplete: true,
        removeOnFail: true,
      });
    },
    close: () => queue.close(),
  };
}

export async function takeJobs(runtime: Runtime) {
  const { name, connection } = await settingsFor(runtime);
  // This covers a worker that dies between taking a job and taking its lease. Polling covers the rest.
  const stalls = { lockDuration: 5000, stalledInterval: 2000, maxStalledCount: 100 };
  const options = { connection, concurrency: runtime.concurrency, runRetryDelay: 1000, ...stalls };
  const worker = new Worker(name, ({ data }) => runtime.takeUp(data as Job), options, createPostgresBackend);
  worker.on('error', reporter(runtime));
  await worker.waitUntilReady();
  return worker;
}

/** A fault that lasts is met many times a second. */
function reporter({ log }: Runtime): (error: Error) => void {
  const errors = new Subject<Error>();
  errors.pipe(throttleTime(QUIET_MS)).subscribe((error) => log(`The queue failed: ${messageOf(error)}`));
  return (error) => errors.next(error);
}

function digest(value: unknown): string {
  return contentHash(JSON.stringify(value));
}
