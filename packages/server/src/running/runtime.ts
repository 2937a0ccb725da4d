import { ConversationReader, type Store } from 'agentx-ts';
import { isSqlStore, openStore, openTables, type Tables, tablesOf } from 'agentx-ts/store';
import { checkCounts, invalidOptions, messageOf, type Thread } from '#core';
import { SERVER_TABLES } from '../../../../migrations/server/index.js';
import { AgentTable, rowOf, UnstoredAgents } from '../agents/agent-table.js';
import { Dispatcher } from '../agents/dispatcher.js';
import { versionOf } from '../agents/version.js';
import type { ServerOptions } from '../options.js';
import { guessedSecrets, Redactor, secretsIn } from '../secrets.js';
import { FaultLog } from './fault-log.js';
import { ALONE, type Fleet, type Member, type Role, StoredFleet } from './fleet.js';

/** What a server and a worker both stand on. */
export interface Runtime {
  store: Store;
  /** Reads conversations without their agents, which may be another application's. */
  reader: ConversationReader;
  tables: Tables;
  dispatcher: Dispatcher;
  version: string;
  fleet: Fleet;
  faults: FaultLog;
  concurrency: number;
  /** The database's URL, if it is PostgreSQL and was given as one. */
  postgresUrl: string | undefined;
  redactor: Redactor;
  log(line: string): void;
  contextFor(run: { userId: string | undefined; agentId: string }): Promise<unknown>;
  /**
   * Goes on with a run that no process holds, until it ends or pauses. It does nothing if another was first, or if
   * the run is another version's.
   */
  takeUp(thread: Pick<Thread, 'conversationId'>): Promise<void>;
  /** Leaves a store that it was given open. */
  close(): Promise<void>;
}

export async function openRuntime(options: ServerOptions, role: Role): Promise<Runtime> {
  const {
    store: target = 'agentx.db',
    leaseMs,
    concurrency = 100,
    log: write = (line) => console.error(line),
  } = options;
  checkCounts({ concurrency });
  if (typeof target !== 'string' && !isSqlStore(target))
    throw invalidOptions('store must be a path, a postgres:// URL, or from `await openStore(...)`.');
  const postgresUrl = typeof target === 'string' && /^postgres(ql)?:\/\//.test(target) ? target : undefined;
  const secrets = secretsIn(options, postgresUrl);
  const logRedactor = new Redactor([...secrets, ...guessedSecrets()]);
  // On one line, so that a user's text cannot pass for an entry of its own.
  const log = (line: string) => write(logRedactor.text(line).replace(/\p{Cc}+/gu, ' '));
  const contextFor: Runtime['contextFor'] = async (run) => options.context?.(run);

  const store = typeof target === 'string' ? await openStore(target, { leaseMs }) : target;
  const closeStore = async () => (store === target ? undefined : store.close());
  try {
    const version = versionOf(options);
    const { tables, fleet, dispatcher } = await openAgents(store, options, {
      role,
      version,
      leaseMs: store.leaseMs,
      log,
      isShared: postgresUrl !== undefined && (role === 'worker' || options.useWorkers !== false),
    });
    const faults = new FaultLog(store, log);
    const runtime: Runtime = {
      store,
      reader: new ConversationReader(store),
      tables,
      dispatcher,
      version,
      fleet,
      faults,
      concurrency,
      postgresUrl,
      redactor: new Redactor(secrets),
      log,
      contextFor,
      takeUp: ({ conversationId }) =>
        takeUp(runtime, conversationId).catch((error) =>
          log(`The run in ${conversationId} failed: ${messageOf(error)}`),
        ),
      async close() {
        await Promise.all([faults.drain(), fleet.leave()]);
        await closeStore();
      },
    };
    return runtime;
  } catch (error) {
    await closeStore();
    throw error;
  }
}

/** With `storeAgents: false` and no workers to share runs with, this writes nothing to the database. */
async function openAgents(store: Store, options: ServerOptions, { isShared, ...self }: Member & { isShared: boolean }) {
  const { storeAgents = true } = options;
  const hasTables = storeAgents || isShared;
  const tables = hasTables ? await openTables(store, SERVER_TABLES) : tablesOf(store);
  const fleet = new StoredFleet(tables, self);
  const rows = (options.agents ?? []).map(rowOf);
  const table = storeAgents ? new AgentTable(tables, rows) : new UnstoredAgents(rows);
  const dispatcher = new Dispatcher(table, store, options);
  await dispatcher.check(rows);
  if (table instanceof AgentTable)
    await table.publish({ replace: self.role === 'server' && (await fleet.isNewVersion()) });
  return { tables, dispatcher, fleet: hasTables ? fleet : ALONE };
}

async function takeUp(
  { store, fleet, dispatcher, faults, contextFor }: Runtime,
  conversationId: string,
): Promise<void> {
  const found = await store.thread(conversationId);
  const [thread] = await fleet.mayDo(found?.runId ? [found] : []);
  if (!thread) return;
  const agent = await dispatcher.agent(thread.agent);
  const context = await contextFor({ userId: thread.userId, agentId: thread.agent });
  await fleet.adopt(thread);
  const recovering = agent.recover({ conversationId, context });
  faults.follow({ conversationId, runId: thread.runId ?? '', seq: thread.head + 1 }, recovering);
  const [outcome] = await recovering;
  if (outcome?.status !== 'failed' || outcome.error.code === 'SHUT_DOWN') return;
  // A failure that ended the run is in its journal, and is logged from there.
  if ((await store.thread(conversationId))?.status === 'running') throw outcome.error;
}
