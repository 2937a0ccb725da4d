import { AgentError } from 'agentx-ts';
import { messageOf } from 'agentx-ts/kit';
import type { Statement } from 'agentx-ts/store';
import { type Totals, termWeights, totalsOf } from './bm25.js';
import { type ChunkQuery, EXACT_UP_TO, type Hit, type IndexedDocument } from './chunk-store.js';
import { inBatches, SqlChunkStore, statement } from './sql-chunk-store.js';

/** HNSW takes this many dimensions in full precision, and twice as many in half. */
const MAX_INDEXED = 2000;
const POSTINGS_PER_INSERT = 20_000;
/** The scan goes on past rows that a filter rejects. */
const HNSW_SETTINGS = ['set local hnsw.ef_search = 200', 'set local hnsw.iterative_scan = relaxed_order'];

/** Postings for BM25, and pgvector with an HNSW index. */
export class PostgresChunkStore extends SqlChunkStore {
  #schema: Promise<string> | undefined;

  async vectors(_space: string, id: string): Promise<Map<string, Float32Array>> {
    const sql = `select hash, embedding::text from agentx_rag_chunk join ${this.vectorTable} using (id) where document_id = ?`;
    const rows = await this.tables.query<{ hash: string; embedding: string }>(sql, id);
    return new Map(rows.map(({ hash, embedding }) => [hash, new Float32Array(JSON.parse(embedding))]));
  }

  async searchTerms(terms: string[], { spaces, conditions, limit }: ChunkQuery): Promise<Hit[]> {
    const allowed = this.restriction('chunk_id', conditions);
    const sql = `with found as materialized (
        select term, chunk_id, weight from agentx_rag_posting where term = any(?::text[]) and space = any(?::text[])),
      rarity as (
        select term, ln(1 + (greatest(?::float8, count(*)) - count(*) + 0.5) / (count(*) + 0.5)) as idf from found group by term)
      select chunk_id as id, sum(weight * idf) as score from found join rarity using (term) where true ${allowed.sql} group by chunk_id`;
    const { chunks } = await this.#totals(spaces);
    return this.hits(statement(sql, arrayOf(terms), arrayOf(spaces), chunks, ...allowed.values), limit);
  }

  /** The index gives up after some thousands of rows, so a search that it leaves short is made again without it. */
  async searchVector(vector: Float32Array, { spaces, conditions, limit }: ChunkQuery): Promise<Hit[]> {
    const [schema, { chunks }] = await Promise.all([this.#extensionSchema(), this.#totals(spaces)]);
    const allowed = this.restriction('id', conditions);
    const search = (type: string, isExact: boolean) => {
      // Adding zero hides the distance from the index.
      const distance = `embedding::${type} operator(${schema}.<#>) ?::${type}`;
      const sql = `select id, -distance as score from (
        select id, (${distance}) ${isExact ? '+ 0' : ''} as distance from ${this.vectorTable}
        where space = any(?::text[]) ${allowed.sql} order by distance limit ?) as nearest`;
      return this.hits(
        statement(sql, textOf(vector), arrayOf(spaces), ...allowed.values, limit),
        limit,
        isExact ? [] : HNSW_SETTINGS,
      );
    };
    const indexed = chunks > EXACT_UP_TO ? indexedType(vector.length) : undefined;
    const hits = indexed ? await search(`${schema}.${indexed}(${vector.length})`, false) : [];
    return hits.length === limit ? hits : search(`${schema}.vector`, true);
  }

  protected async creatingVectors(dimensions: number): Promise<string[]> {
    const schema = await this.#extensionSchema();
    const table = this.vectorTable;
    const type = indexedType(dimensions);
    const index = `using hnsw ((embedding::${schema}.${type}(${dimensions})) ${schema}.${type}_ip_ops)`;
    return [
      `create table if not exists ${table} (id bigint primary key references agentx_rag_chunk on delete cascade,
        space text not null, embedding ${schema}.vector(${dimensions}) not null)`,
      `create index if not exists ${table}_space on ${table} (space)`,
      ...(type ? [`create index if not exists ${table}_hnsw on ${table} ${index}`] : []),
    ];
  }

  /** Each posting is looked up by its key, whatever the planner's statistics say. */
  protected unindexing(space: string, id: string): Statement[] {
    const postings = `delete from agentx_rag_posting where ctid = any(array(
      select (select ctid from agentx_rag_posting as posting
        where posting.term = old.term and posting.space = chunk.space collate "C" and posting.chunk_id = chunk.id)
      from agentx_rag_chunk as chunk, string_to_table(chunk.terms, ' ') as old(term) where document_id = ?))`;
    const totals = `update agentx_rag_space set chunks = chunks - old.count, terms = terms - old.length
      from (select count(*), sum(cardinality(string_to_array(terms, ' '))) as length from agentx_rag_chunk where document_id = ?) as old
      where space = ? and old.count > 0`;
    return [statement(postings, id), statement(totals, id, space)];
  }

  protected async indexing(space: string, { info: { id }, chunks }: IndexedDocument): Promise<Statement[]> {
    const weights = termWeights(chunks, await this.#totals([space]));
    const postings = weights.flatMap((pairs, number) => pairs.map(([term, weight]) => ({ number, term, weight })));
    const insertPostings = (batch: typeof postings) =>
      statement(
        `insert into agentx_rag_posting (space, term, chunk_id, weight)
         select ?, term, (array(select id from agentx_rag_chunk where document_id = ? order by number))[given.number + 1], weight
         from unnest(?::int[], ?::text[], ?::real[]) as given(number, term, weight)`,
        space,
        id,
        ...(['number', 'term', 'weight'] as const).map((column) => arrayOf(batch.map((each) => each[column]))),
      );

    const vectors = chunks.flatMap(({ vector }, number) => (vector ? [[id, number, space, textOf(vector)]] : []));
    const row = '((select id from agentx_rag_chunk where document_id = ? and number = ?), ?, ?)';
    const insertVectors = (batch: typeof vectors) =>
      statement(
        `insert into ${this.vectorTable} (id, space, embedding) values ${batch.map(() => row)}`,
        ...batch.flat(),
      );

    const added = totalsOf(chunks);
    const totals = `insert into agentx_rag_space as total (space, chunks, terms) values (?, ?, ?)
      on conflict (space) do update set chunks = total.chunks + excluded.chunks, terms = total.terms + excluded.terms`;
    return [
      ...inBatches(postings, POSTINGS_PER_INSERT).map(insertPostings),
      ...inBatches(vectors).map(insertVectors),
      statement(totals, space, added.chunks, added.terms),
    ];
  }

  async #totals(spaces: string[]): Promise<Totals> {
    const sql = 'select sum(chunks) as chunks, sum(terms) as terms from agentx_rag_space where space = any(?::text[])';
    const [row] = await this.tables.query(sql, arrayOf(spaces));
    return { chunks: Number(row?.chunks), terms: Number(row?.terms) };
  }

  /** pgvector is installed once for a database, in a schema that need not be on our search path. */
  #extensionSchema(): Promise<string> {
    const find = statement(
      "select extnamespace::regnamespace::text as name from pg_extension where extname = 'vector'",
    );
    this.#schema ??= this.tables
      .atomically([statement('create extension if not exists vector'), find], 'rag extension')
      .then(
        ([row]) => String(row?.name),
        (cause) => {
          this.#schema = undefined;
          const advice =
            'Vectors need pgvector 0.8 or later. Install it, and have a superuser run: create extension vector';
          throw new AgentError('STORE_FAILED', `${advice}\n${messageOf(cause.cause ?? cause)}`, { cause });
        },
      );
    return this.#schema;
  }
}

function indexedType(dimensions: number): string | undefined {
  if (dimensions <= MAX_INDEXED) return 'vector';
  return dimensions <= 2 * MAX_INDEXED ? 'halfvec' : undefined;
}

function textOf(vector: Float32Array): string {
  return `[${vector.join(',')}]`;
}

function arrayOf(values: readonly (string | number)[]): string {
  return `{${JSON.stringify(values).slice(1, -1)}}`;
}
