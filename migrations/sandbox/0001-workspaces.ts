import type { Knex } from 'knex';

export async function up({ schema }: Knex): Promise<void> {
  await schema
    .createTable('agentx_sandbox_workspace', (table) => {
      table.text('id').primary();
      // Null once it is deleted. The row stays, so that other machines know to remove their copies.
      table.text('scope').unique();
      table.integer('version').notNullable();
      table.text('state').notNullable();
    })
    .createTable('agentx_sandbox_snapshot', (table) => {
      table.text('id').primary();
      table.text('workspace_id').notNullable().index();
      table.text('conversation_id').notNullable();
      table.integer('seq').notNullable();
      table.integer('files').notNullable();
      table.bigInteger('bytes').notNullable();
      table.bigInteger('created_at').notNullable();
    });
}

export async function down({ schema }: Knex): Promise<void> {
  await schema.dropTable('agentx_sandbox_snapshot').dropTable('agentx_sandbox_workspace');
}
