import { setTimeout as sleep } from 'node:timers/promises';
import type { JobContext, Plugin } from '../extensions/plugin.js';
import { readMessages } from '../journal/history.js';
import { keepRenewing } from '../journal/leases.js';
import type { Job, JobSchedule } from '../journal/store.js';
import { unlessAborted } from '../values/abort.js';
import { MAX_PAGE_SIZE, MAX_TIMER_MS } from '../values/checks.js';
import { type AgentError, hookFailed } from '../values/errors.js';
import { type Due, DueWork } from './due-work.js';
import { generateForJob } from './job-requests.js';
import { type AgentConfig, setUpPlugins } from './run/config.js';

const AT_ONCE = 8;
const POLL_MS = 20;
/** The waits double from two seconds, so a job is given up after about nine hours. */
const MAX_ATTEMPTS = 15;

/** Runs the background jobs of one agent's plugins. Any process with that agent can; a lease keeps each job to one. */
export class Jobs {
  readonly #plugins: Map<string, Plugin>;
  readonly #work = new DueWork({ find: () => this.#find(), take: (job: Job) => this.#take(job), cap: AT_ONCE });
  /** One for each flush under way: the jobs that have failed since it began. */
  readonly #failures = new Set<Map<number, AgentError>>();
  readonly #stopping = new AbortController();

  constructor(private readonly config: AgentConfig) {
    const plugins = config.allPlugins;
    this.#plugins = new Map(plugins.filter(({ runJob }) => runJob).map((plugin) => [plugin.name, plugin]));
    const [first] = this.#plugins.keys();
    if (first) config.journals.needSessions(`The plugin ${first}`);
    for (const plugin of plugins) plugin.attach?.(this);
  }

  /** Starts what is due, without anyone waiting for it. */
  wake(): void {
    void this.#work.wake();
  }

  async flush(): Promise<void> {
    const failures = new Map<number, AgentError>();
    this.#failures.add(failures);
    const isUntried = ({ id }: Job) => !failures.has(id);
    const isUrgent = (job: Job) => !job.isRunning && isUntried(job);
    try {
      // Those that another process is running must be waited for too.
      while ((await this.#work.look(isUrgent)).some(isUntried)) await sleep(POLL_MS);
    } finally {
      this.#failures.delete(failures);
    }
    for (const error of failures.values()) throw error;
  }

  /** Does what is due until the deadline. What is left stays pending for the next process. */
  async shutdown(deadline: number): Promise<void> {
    await this.#work.wake();
    const idle = () => this.#work.idle();
    await unlessAborted(idle, AbortSignal.abort(), Math.min(Math.max(deadline - Date.now(), 0), MAX_TIMER_MS));
    this.#work.stop();
    this.#stopping.abort();
    await unlessAborted(idle, this.#stopping.signal, this.config.toolGraceMs);
  }

  async #find(): Promise<Due<Job>[]> {
    const { store, name: agent } = this.config;
    const plugins = [...this.#plugins.keys()];
    const jobs = plugins.length > 0 ? await store.jobs({ agent, plugins, limit: MAX_PAGE_SIZE }) : [];
    return jobs.map((work) => ({ work, id: String(work.id), version: work.version, dueInMs: work.dueInMs }));
  }

  async #take(job: Job): Promise<void> {
    try {
      await this.#run(job);
      // The next job with its key is due now, or this one needs a timer for its next attempt.
      await this.#work.look();
    } catch (error) {
      // The store has failed, so the next run or flush looks again.
      this.#work.forget(String(job.id));
      this.#report(job, error, 'could not be recorded');
    }
  }

  /** An attempt is counted when it starts, so that a job which crashes its process is given up too. */
  async #run(job: Job): Promise<void> {
    const { store } = this.config;
    const attempts = job.attempts + 1;
    let { version } = job;
    let changing = Promise.resolve(true);
    const change = (schedule: JobSchedule | null) => {
      changing = changing.then((isOurs) => isOurs && store.changeJob({ id: job.id, version: version++ }, schedule));
      return changing;
    };
    const lost = new AbortController();
    const lease = () => change({ dueInMs: store.leaseMs, attempts, isRunning: true });
    if (!(await lease())) return;

    const renew = async () => (await lease().catch(() => false)) || lost.abort();
    const renewal = keepRenewing(store, renew).unref();
    let next: JobSchedule | null = null;
    try {
      if (attempts > MAX_ATTEMPTS) throw new Error('its process ended each time');
      await this.#perform(job, AbortSignal.any([this.#stopping.signal, lost.signal]));
    } catch (error) {
      if (this.#stopping.signal.aborted) next = { dueInMs: 0, attempts: job.attempts, isRunning: false };
      else {
        if (attempts < MAX_ATTEMPTS) next = { dueInMs: 1000 * 2 ** attempts, attempts, isRunning: false };
        this.#report(job, error, next ? 'failed, and will be tried again' : 'was given up');
      }
    }
    clearInterval(renewal);
    await change(next);
  }

  async #perform(job: Job, signal: AbortSignal) {
    const { conversationId, runId, userId, plugin, data, firstSeq, lastSeq, attempts } = job;
    const { store, program } = this.config;
    const seen = await store.thread(conversationId);
    if (!seen) return;
    const generate: JobContext['generate'] = (request) => generateForJob(this.config, { job, seen, signal }, request);
    const messages = () => readMessages(store, conversationId, { after: firstSeq - 1, through: lastSeq });
    const context = { conversationId, runId, userId, store, signal, messages, generate, model: program.models?.[0] };
    await setUpPlugins(this.config);
    await this.#plugins.get(plugin)?.runJob?.({ ...context, data: JSON.parse(data), attempt: attempts + 1 });
  }

  #report({ id, plugin }: Job, cause: unknown, what: string): void {
    const error = hookFailed(`A job of the plugin ${plugin} ${what}`, cause);
    for (const failures of this.#failures) failures.set(id, error);
    if (this.#failures.size === 0) process.emitWarning(error);
  }
}
