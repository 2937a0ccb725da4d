import type { Knex } from 'knex';

export async function up({ schema }: Knex): Promise<void> {
  await schema
    .alterTable('agentx_conversation', (table) => {
      table.bigInteger('cache_write_tokens').notNullable().defaultTo(0);
      table.double('cost');
      table.text('usage_by_model');
    })
    .createTable('agentx_job_usage', (table) => {
      table.text('conversation_id').notNullable();
      table.text('run_id').notNullable();
      table.text('usage_id').notNullable();
      table.text('user_id');
      table.text('agent').notNullable();
      table.text('plugin').notNullable();
      table.bigInteger('started_at').notNullable();
      table.bigInteger('duration_ms').notNullable();
      table.text('error_code');
      table.text('usage').notNullable();
      table.primary(['conversation_id', 'run_id', 'usage_id']);
    });
}

export async function down({ schema }: Knex): Promise<void> {
  await schema
    .dropTable('agentx_job_usage')
    .alterTable('agentx_conversation', (table) => table.dropColumns('cache_write_tokens', 'cost', 'usage_by_model'));
}
