import type { Knex } from 'knex';

export async function up({ schema }: Knex): Promise<void> {
  await schema.createTable('agentx_chain_config', (table) => {
    table.text('account').notNullable();
    table.text('agent_id').notNullable();
    table.text('data').notNullable();
    table.primary(['account', 'agent_id']);
  });
}

export async function down({ schema }: Knex): Promise<void> {
  await schema.dropTable('agentx_chain_config');
}
