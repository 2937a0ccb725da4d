import type { Knex } from 'knex';

// Times are epoch milliseconds. Payloads are JSON in text columns, because jsonb refuses NUL and unpaired surrogates.

export async function up({ schema }: Knex): Promise<void> {
  await schema
    .createTable('agentx_thread', (table) => {
      table.text('conversation_id').primary();
      table.text('user_id');
      table.text('agent').notNullable();
      table.text('status').notNullable();
      table.text('run_id');
      table.integer('head').notNullable();
      table.integer('commands').notNullable();
      table.bigInteger('lease_token').notNullable();
      table.bigInteger('lease_expires_at');
      table.bigInteger('created_at').notNullable();
      table.bigInteger('updated_at').notNullable();
      table.index(['user_id', 'lease_token']);
      table.index(['status', 'agent', 'lease_token']);
      table.index(['lease_token']);
    })
    .createTable('agentx_conversation', (table) => {
      table.bigIncrements('position');
      table.text('conversation_id').notNullable();
      table.text('run_id').notNullable();
      table.text('user_id');
      table.text('agent').notNullable();
      table.text('status').notNullable();
      table.text('question');
      table.text('answer');
      table.text('error');
      table.integer('rounds').notNullable();
      table.integer('tool_calls').notNullable();
      table.integer('tool_errors').notNullable();
      table.bigInteger('input_tokens').notNullable();
      table.bigInteger('output_tokens').notNullable();
      table.bigInteger('cached_input_tokens').notNullable();
      table.bigInteger('reasoning_tokens').notNullable();
      table.integer('usage_estimated').notNullable();
      table.bigInteger('started_at').notNullable();
      table.bigInteger('ended_at');
      table.unique(['conversation_id', 'run_id']);
      table.index(['user_id', 'position']);
      table.index(['status', 'position']);
    })
    .createTable('agentx_session', (table) => {
      table.text('conversation_id').notNullable();
      table.integer('seq').notNullable();
      table.text('run_id').notNullable();
      table.text('agent_path').notNullable();
      table.text('state_key').notNullable();
      table.integer('version').notNullable();
      table.bigInteger('created_at').notNullable();
      table.text('data').notNullable();
      table.primary(['conversation_id', 'seq']);
    })
    .createTable('agentx_checkpoint', (table) => {
      table.text('conversation_id').primary();
      table.integer('seq').notNullable();
      table.text('data').notNullable();
    })
    .createTable('agentx_pause_state', (table) => {
      table.text('conversation_id').primary();
      table.text('run_id').notNullable();
      table.text('user_id');
      table.text('agent').notNullable();
      table.text('reason').notNullable();
      table.text('safe_point').notNullable();
      table.integer('round').notNullable();
      table.text('pending').notNullable();
      table.integer('seq').notNullable();
      table.bigInteger('paused_at').notNullable();
      table.bigInteger('expires_at');
      table.index(['user_id', 'paused_at']);
      table.index(['paused_at']);
    })
    .createTable('agentx_inbox', (table) => {
      table.text('conversation_id').notNullable();
      table.integer('number').notNullable();
      table.text('command').notNullable();
      table.primary(['conversation_id', 'number']);
    })
    .createTable('agentx_trace', (table) => {
      table.text('conversation_id').notNullable();
      table.integer('seq').notNullable();
      table.text('run_id').notNullable();
      table.text('kind').notNullable();
      table.text('name').notNullable();
      table.text('prompt_hash').index();
      table.bigInteger('started_at').notNullable();
      table.bigInteger('duration_ms').notNullable();
      table.text('data').notNullable();
      table.primary(['conversation_id', 'seq']);
    })
    .createTable('agentx_prompt', (table) => {
      table.text('hash').primary();
      table.text('data').notNullable();
    });
}

export async function down({ schema }: Knex): Promise<void> {
  for (const name of ['prompt', 'trace', 'inbox', 'pause_state', 'checkpoint', 'session', 'conversation', 'thread']) {
    schema.dropTable(`agentx_${name}`);
  }
  await schema;
}
