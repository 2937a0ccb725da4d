import { messageOf } from 'agentx-ts/kit';
import type { Statement, Tables } from 'agentx-ts/store';
import type * as SqliteVec from 'sqlite-vec';
import { installedBinary } from '#store';
import { termHasher } from '../../../../migrations/rag/0002-erasable-index.js';
import { bytesOf, type ChunkQuery, type Hit, type IndexedDocument } from './chunk-store.js';
import { SqlChunkStore, statement } from './sql-chunk-store.js';

/** sqlite-vec sets aside room for this many vectors at a time in each space. Its default would cost megabytes a user. */
const VECTORS_PER_BLOCK = 32;
/** Erasing a chunk's entries costs about as much as writing this many chunks' entries again. */
const ERASING_COST = 100;
const MAX_CHUNKS_ERASED_SINGLY = 50;
/** VACUUM renumbers their rows, and an application that shares the file may rely on those numbers. */
const TABLES_WITHOUT_KEYS = `select name from pragma_table_list as list
  where schema = 'main' and type = 'table' and name not glob 'sqlite_*' and name not glob 'agentx_*'
  and not exists (select 1 from pragma_table_info(list.name) where pk) and not exists (select 1 from pragma_index_list(list.name))`;

/** FTS5 for keywords, and sqlite-vec for an exact search of vectors. */
export class SqliteChunkStore extends SqlChunkStore {
  #isLoaded = false;

  static async open(tables: Tables, collection: string): Promise<SqliteChunkStore> {
    const store = new SqliteChunkStore(tables, collection);
    await store.#vacuumOnce().catch((error) => {
      process.emitWarning(
        `Text that was deleted earlier stays in the file until it is next opened: ${messageOf(error)}`,
      );
    });
    return store;
  }

  /** The extension is loaded only for a database that has vectors, so keywords work where it has no build. */
  override async embedding() {
    if (!this.#isLoaded && (await this.tables.query('select 1 from agentx_rag_collection limit 1')).length > 0)
      await this.#load();
    return super.embedding();
  }

  override async remove(space: string, id: string): Promise<boolean> {
    await this.embedding();
    return super.remove(space, id);
  }

  async vectors(_space: string, id: string): Promise<Map<string, Float32Array>> {
    await this.#load();
    const sql = `select hash, embedding from agentx_rag_chunk as chunk cross join ${this.vectorTable} as vector
      where document_id = ? and vector.rowid = chunk.id`;
    const rows = await this.tables.query<{ hash: string; embedding: Buffer }>(sql, id);
    return new Map(rows.map(({ hash, embedding }) => [hash, new Float32Array(new Uint8Array(embedding).buffer)]));
  }

  searchTerms(terms: string[], { spaces, conditions, limit }: ChunkQuery): Promise<Hit[]> {
    const anyOf = (words: string[]) => words.map((word) => `"${word.replaceAll('"', '""')}"`).join(' OR ');
    // The + makes it test each match, and not search again for each chunk that the filter allows.
    const allowed = this.restriction('+rowid', conditions);
    const sql = `select rowid as id, -bm25(agentx_rag_text, 0, 1) as score from agentx_rag_text
      where agentx_rag_text match ? ${allowed.sql} order by score desc, id limit ?`;
    return this.hits(
      statement(
        sql,
        `space : (${anyOf(spaces)}) AND terms : (${anyOf(termHasher()(terms).split(' '))})`,
        ...allowed.values,
        limit,
      ),
      limit,
    );
  }

  async searchVector(vector: Float32Array, { spaces, conditions, limit }: ChunkQuery): Promise<Hit[]> {
    await this.#load();
    const allowed = this.restriction('rowid', conditions);
    // For vectors of length 1 this is the cosine, and it is quicker to compute.
    const nearest = `select rowid as id, 1 - distance * distance / 2 as score from ${this.vectorTable}
      where embedding match ? and k = ? and space = ? ${allowed.sql}`;
    const values = spaces.flatMap((space) => [bytesOf(vector), BigInt(limit), space, ...allowed.values]);
    return this.hits(statement(spaces.map(() => nearest).join(' union all '), ...values), limit);
  }

  protected async creatingVectors(dimensions: number): Promise<string[]> {
    await this.#load();
    const table = this.vectorTable;
    return [
      `create virtual table if not exists ${table} using vec0(space text partition key, embedding float[${dimensions}], chunk_size = ${VECTORS_PER_BLOCK})`,
      `create trigger if not exists ${table}_delete after delete on agentx_rag_chunk begin delete from ${table} where rowid = old.id; end`,
    ];
  }

  protected override termWriter() {
    return termHasher();
  }

  /** Triggers erase each chunk's entries. For a large document it is quicker to mark them, and write the index again. */
  protected unindexing(_space: string, id: string): Statement[] {
    const isLarge = `(select count(*) from agentx_rag_chunk where document_id = ?)
      > max(${MAX_CHUNKS_ERASED_SINGLY}, (select max(id) from agentx_rag_chunk) / ${ERASING_COST})`;
    const isMarking = "(select v from agentx_rag_text_config where k = 'secure-delete') = 0";
    const command = 'insert into agentx_rag_text (agentx_rag_text, rank) select';
    return [
      statement(`${command} 'secure-delete', 0 where ${isLarge}`, id),
      statement('delete from agentx_rag_chunk where document_id = ?', id),
      statement(`${command} 'optimize', null where ${isMarking}`),
      statement(`${command} 'secure-delete', 1 where ${isMarking}`),
    ];
  }

  protected async indexing(_space: string, { info: { id }, chunks }: IndexedDocument): Promise<Statement[]> {
    await this.embedding();
    const text =
      'insert into agentx_rag_text (rowid, space, terms) select id, space, terms from agentx_rag_chunk where document_id = ? order by number';
    const vectors = `insert into ${this.vectorTable} (rowid, space, embedding) select id, space, ? from agentx_rag_chunk where document_id = ? and number = ?`;
    return [
      ...chunks.flatMap(({ vector }, number) => (vector ? statement(vectors, bytesOf(vector), id, number) : [])),
      statement(text, id),
    ];
  }

  /** Rewrites a file from before deleted text was overwritten, if its migration has asked for that. */
  async #vacuumOnce(): Promise<void> {
    const asked = await this.tables.query("select 1 from sqlite_master where name = 'agentx_rag_needs_vacuum'");
    if (asked.length === 0) return;
    const [keyless] = await this.tables.query(TABLES_WITHOUT_KEYS);
    if (keyless)
      process.emitWarning(`Run VACUUM to erase what was deleted earlier. It may renumber the rows of ${keyless.name}.`);
    else await this.tables.query('vacuum');
    await this.tables.query('drop table if exists agentx_rag_needs_vacuum');
  }

  async #load(): Promise<void> {
    if (this.#isLoaded) return;
    const path = await installedBinary<typeof SqliteVec>('sqlite-vec', 'Vector search', (vec) => vec.getLoadablePath());
    this.tables.loadExtension(path);
    this.#isLoaded = true;
  }
}
