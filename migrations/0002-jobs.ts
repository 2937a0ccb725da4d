import type { Knex } from 'knex';

export async function up({ schema }: Knex): Promise<void> {
  await schema.createTable('agentx_job', (table) => {
    table.bigIncrements('id');
    table.text('conversation_id').notNullable().index();
    table.text('run_id').notNullable();
    table.text('user_id');
    table.text('agent').notNullable();
    table.text('plugin').notNullable();
    table.text('job_key').notNullable();
    table.integer('first_seq').notNullable();
    table.integer('last_seq').notNullable();
    table.text('data').notNullable();
    table.integer('version').notNullable().defaultTo(0);
    table.integer('attempts').notNullable().defaultTo(0);
    table.integer('running').notNullable().defaultTo(0);
    table.bigInteger('due_at').notNullable().defaultTo(0);
    table.index(['agent', 'plugin', 'job_key', 'id']);
  });
}

export async function down({ schema }: Knex): Promise<void> {
  await schema.dropTable('agentx_job');
}
