import type { JsonObject } from 'agentx-ts';
import type { Tables } from 'agentx-ts/store';
import { z } from 'zod';
import { checkId, describeIssues, invalidOptions } from '#core';

export const AGENT = z.object({
  id: z.string().regex(/^[\w.-]{1,64}$/, 'An id is up to 64 letters, digits, _ . and -'),
  name: z.string().min(1).max(200),
  description: z.string().max(4000).default(''),
  examples: z.array(z.string()).max(50).default([]).describe('Prompts to offer'),
  strategy: z.string().min(1).max(64),
});

export type AgentRow = z.output<typeof AGENT> & { config: JsonObject };
export type AgentDefinition = Pick<AgentRow, 'id' | 'strategy'> &
  Partial<Omit<AgentRow, 'config'>> & { config?: object };

const KEY_NAME = /^(api[_-]?key|secret|password|token|authorization)$/i;

/** The rows of `agentx_agent`. */
export class AgentTable {
  constructor(private readonly tables: Tables) {}

  async get(id: string): Promise<AgentRow | undefined> {
    checkId('The agent id', id);
    return (await this.tables.query('select * from agentx_agent where id = ?', id)).map(rowFrom)[0];
  }

  async list(): Promise<AgentRow[]> {
    return (await this.tables.query('select * from agentx_agent order by id')).map(rowFrom);
  }

  async put({ id, name, description, examples, strategy, config }: AgentRow): Promise<void> {
    const sql = `insert into agentx_agent (id, name, description, examples, strategy, config) values (?, ?, ?, ?, ?, ?)
      on conflict (id) do update set name = excluded.name, description = excluded.description,
        examples = excluded.examples, strategy = excluded.strategy, config = excluded.config`;
    await this.tables.query(sql, id, name, description, JSON.stringify(examples), strategy, JSON.stringify(config));
  }

  async delete(id: string): Promise<boolean> {
    return (await this.tables.query('delete from agentx_agent where id = ? returning id', id)).length > 0;
  }
}

export type Agents = Pick<AgentTable, keyof AgentTable>;

/** For a process that looks into a database whose table is another application's. */
export class UnstoredAgents implements Agents {
  readonly #rows = new Map<string, AgentRow>();

  get = async (id: string) => this.#rows.get(id);
  list = async () => [...this.#rows.values()];
  put = async (row: AgentRow) => void this.#rows.set(row.id, row);
  delete = async (id: string) => this.#rows.delete(id);
}

export function rowOf({ config = {}, ...definition }: AgentDefinition): AgentRow {
  const { data, error } = AGENT.safeParse({ name: definition.id, ...definition });
  if (error) throw invalidOptions(`The agent ${definition.id} is not valid. ${describeZodError(error)}`);
  const text = JSON.stringify(config, (name, value) => {
    if (!KEY_NAME.test(name) || typeof value !== 'string' || value.includes('{{')) return value;
    throw invalidOptions(
      `The config of the agent ${data.id} has a "${name}". Keep keys in the environment, and name a model or a tool that uses them.`,
    );
  });
  return { ...data, config: JSON.parse(text) };
}

export function describeZodError({ issues }: z.ZodError): string {
  return describeIssues(issues.map(({ path, message }) => ({ path: path.map(String), message })));
}

function rowFrom(row: Record<string, unknown>): AgentRow {
  return { ...row, examples: JSON.parse(String(row.examples)), config: JSON.parse(String(row.config)) } as AgentRow;
}
