import { ConversationReader, type Store } from 'agentx-ts';
import { isSqlStore, openStore, openTables, type Tables, tablesOf } from 'agentx-ts/store';
import { invalidOptions, messageOf, type Thread } from '#core';
import { SERVER_TABLES } from '../../../../migrations/server/index.js';
import { AgentTable, UnstoredAgents } from '../agents/agent-table.js';
import { Dispatcher } from '../agents/dispatcher.js';
import type { RuntimeOptions } from '../options.js';
import { Redactor } from '../secrets.js';

/** What a server and a worker both stand on. */
export interface Runtime {
  store: Store;
  /** Reads conversations without their agents, which may be another application's. */
  reader: ConversationReader;
  tables: Tables;
  dispatcher: Dispatcher;
  /** The database's URL, if it is PostgreSQL and was given as one. */
  postgresUrl: string | undefined;
  redactor: Redactor;
  log(line: string): void;
  contextFor(run: { userId: string | undefined; agentId: string }): Promise<unknown>;
  /** Goes on with a run that no process holds, until it ends or pauses. It does nothing if another was first. */
  takeUp(thread: Pick<Thread, 'conversationId' | 'agent' | 'userId'>): Promise<void>;
  /** Leaves a store that it was given open. */
  close(): Promise<void>;
}

export async function openRuntime(options: RuntimeOptions, secrets: readonly string[] = []): Promise<Runtime> {
  const { store: target = 'agentx.db', leaseMs, log: write = (line) => console.error(line) } = options;
  if (typeof target !== 'string' && !isSqlStore(target))
    throw invalidOptions('store must be a path, a postgres:// URL, or from `await openStore(...)`.');
  const postgresUrl = typeof target === 'string' && /^postgres(ql)?:\/\//.test(target) ? target : undefined;
  const redactor = new Redactor([...secrets, postgresUrl ?? '']);
  // On one line, so that a user's text cannot pass for an entry of its own.
  const log = (line: string) => write(redactor.text(line).replace(/\p{Cc}+/gu, ' '));
  const contextFor: Runtime['contextFor'] = async (run) => options.context?.(run);

  const store = typeof target === 'string' ? await openStore(target, { leaseMs }) : target;
  const close = async () => (store === target ? undefined : store.close());
  try {
    const { storeAgents = true } = options;
    const tables = storeAgents ? await openTables(store, SERVER_TABLES) : tablesOf(store);
    const dispatcher = new Dispatcher(storeAgents ? new AgentTable(tables) : new UnstoredAgents(), store, options);
    await dispatcher.save(options.agents ?? []);

    const takeUp: Runtime['takeUp'] = async ({ conversationId, agent: agentId, userId }) => {
      try {
        const context = await contextFor({ userId, agentId });
        const [outcome] = await (await dispatcher.agent(agentId)).recover({ conversationId, context });
        if (outcome?.status === 'failed' && outcome.error.code !== 'SHUT_DOWN') throw outcome.error;
      } catch (error) {
        log(`The run in ${conversationId} failed: ${messageOf(error)}`);
      }
    };
    return {
      store,
      reader: new ConversationReader(store),
      tables,
      dispatcher,
      postgresUrl,
      redactor,
      log,
      contextFor,
      takeUp,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
