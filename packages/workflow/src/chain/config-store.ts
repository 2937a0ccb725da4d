import type { Store } from 'agentx-ts';
import { checkId } from 'agentx-ts/kit';
import { WORKFLOW_TABLES } from '../../../../migrations/workflow/index.js';
import { type ConfigSource, invalidConfig } from '../config-text.js';
import { type ChainConfig, parseChainConfig, WHAT } from './config.js';

/** Chains' configs, each under an account and its `agentId`. */
export interface ChainConfigs {
  /** Checks the config's form, and replaces any with its `agentId`. One that names another account is refused. */
  save(account: string, config: ConfigSource<ChainConfig>): Promise<ChainConfig>;
  load(account: string, agentId: string): Promise<ChainConfig | undefined>;
  list(account: string): Promise<ChainConfig[]>;
  /** False if there was none. */
  delete(account: string, agentId: string): Promise<boolean>;
  /** Leaves an agent's store open. */
  close(): Promise<void>;
}

/** Keeps configs in a store from `openStore`, a SQLite file or a `postgres://` URL. */
export async function openChainConfigs(target: Store | string): Promise<ChainConfigs> {
  const tables = await (await import('agentx-ts/store')).openTables(target, WORKFLOW_TABLES);
  async function query(sql: string, ...ids: string[]): Promise<ChainConfig[]> {
    for (const [index, id] of ids.entries()) checkId(index === 0 ? 'account' : 'agentId', id);
    return (await tables.query<{ data: string }>(sql, ...ids)).map(({ data }) => JSON.parse(data));
  }

  return {
    async save(account, source) {
      const config = { account, ...parseChainConfig(source) };
      const { agentId = '' } = config;
      if (!agentId) throw invalidConfig(WHAT, [{ path: ['agentId'], message: 'A saved config needs one' }]);
      if (config.account !== account)
        throw invalidConfig(WHAT, [{ path: ['account'], message: `It must be ${account}` }]);
      checkId('account', account);
      checkId('agentId', agentId);
      const sql = `insert into agentx_chain_config (account, agent_id, data) values (?, ?, ?)
        on conflict (account, agent_id) do update set data = excluded.data`;
      await tables.query(sql, account, agentId, JSON.stringify(config));
      return config;
    },
    load: async (...ids) =>
      (await query('select data from agentx_chain_config where account = ? and agent_id = ?', ids[0], ids[1]))[0],
    list: (account) => query('select data from agentx_chain_config where account = ? order by agent_id', account),
    delete: async (account, agentId) =>
      (
        await query(
          'delete from agentx_chain_config where account = ? and agent_id = ? returning data',
          account,
          agentId,
        )
      ).length > 0,
    close: () => tables.close(),
  };
}
