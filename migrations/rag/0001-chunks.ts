import type { Knex } from 'knex';

// A space is a hash of a collection, an owner and a namespace. Each collection's table of vectors is made when its
// first embedding shows their size.

export async function up(knex: Knex): Promise<void> {
  await knex.schema
    .createTable('agentx_rag_collection', (table) => {
      table.text('name').primary();
      table.text('model').notNullable();
      table.integer('dimensions').notNullable();
    })
    .createTable('agentx_rag_document', (table) => {
      table.text('id').primary();
      table.text('space').notNullable();
      table.bigInteger('updated_at').notNullable();
      table.text('data').notNullable();
      table.index(['space', 'updated_at', 'id']);
    })
    .createTable('agentx_rag_label', (table) => {
      table.text('document_id').notNullable();
      table.text('label').notNullable();
      table.double('number');
      table.primary(['document_id', 'label']);
      table.index(['label', 'number']);
    })
    .createTable('agentx_rag_parent', (table) => {
      table.text('document_id').notNullable();
      table.integer('number').notNullable();
      table.text('data').notNullable();
      table.primary(['document_id', 'number']);
    })
    .createTable('agentx_rag_chunk', (table) => {
      table.bigIncrements('id');
      table.text('document_id').notNullable();
      table.integer('number').notNullable();
      table.text('space').notNullable();
      table.integer('parent').notNullable();
      table.text('hash').notNullable();
      table.text('terms').notNullable();
      table.text('data').notNullable();
      table.unique(['document_id', 'number']);
    });
  for (const sql of knex.client.dialect === 'postgresql' ? POSTGRES : SQLITE) await knex.raw(sql);
}

/** Terms arrive segmented and stemmed, so the tokenizer only has to split them at spaces. */
const SQLITE = [
  "create virtual table agentx_rag_text using fts5(space, terms, content = '', contentless_delete = 1, tokenize = 'ascii')",
  'create trigger agentx_rag_text_delete after delete on agentx_rag_chunk begin delete from agentx_rag_text where rowid = old.id; end',
];

/** PostgreSQL's own text ranking does not weigh a word by its rarity, so BM25 is computed from postings. */
const POSTGRES = [
  `create table agentx_rag_posting (
    space text collate "C" not null, term text collate "C" not null, chunk_id bigint not null, weight real not null,
    primary key (term, space, chunk_id) include (weight))`,
  'create table agentx_rag_space (space text primary key, chunks bigint not null, terms bigint not null)',
];

export async function down({ schema }: Knex): Promise<void> {
  for (const name of ['text', 'posting', 'space', 'chunk', 'parent', 'label', 'document', 'collection']) {
    schema.dropTableIfExists(`agentx_rag_${name}`);
  }
  await schema;
}
