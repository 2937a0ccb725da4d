import type { Knex } from 'knex';

export async function up({ schema }: Knex): Promise<void> {
  await schema.createTable('agentx_wait', (table) => {
    table.text('conversation_id').notNullable();
    table.text('wait_id').notNullable();
    table.text('agent').notNullable();
    table.text('kind').notNullable();
    table.integer('seq').notNullable();
    table.bigInteger('wake_at').index();
    table.text('pending');
    table.primary(['conversation_id', 'wait_id']);
  });
}

export async function down({ schema }: Knex): Promise<void> {
  await schema.dropTable('agentx_wait');
}
