import type { Knex } from 'knex';

export async function up({ schema }: Knex): Promise<void> {
  await schema.createTable('agentx_agent', (table) => {
    table.text('id').primary();
    table.text('name').notNullable();
    table.text('description').notNullable().defaultTo('');
    table.text('examples').notNullable().defaultTo('[]');
    table.text('strategy').notNullable();
    table.text('config').notNullable().defaultTo('{}');
  });
}

export async function down({ schema }: Knex): Promise<void> {
  await schema.dropTable('agentx_agent');
}
