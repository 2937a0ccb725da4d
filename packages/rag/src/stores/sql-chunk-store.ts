import type { Statement, Tables, Value } from 'agentx-ts/store';
import { digest } from '../digest.js';
import {
  type ChunkQuery,
  type ChunkStore,
  type EmbeddingInfo,
  type Hit,
  hitFrom,
  type IndexedDocument,
} from './chunk-store.js';
import type { LabelCondition } from './labels.js';

const ROWS_PER_INSERT = 200;

/** What SQLite and PostgreSQL share: documents, labels, parents and chunks. Each has its own indexes over the chunks. */
export abstract class SqlChunkStore implements ChunkStore {
  protected readonly vectorTable: string;

  constructor(
    protected readonly tables: Tables,
    private readonly collection: string,
  ) {
    this.vectorTable = `agentx_rag_vector_${digest(collection).slice(0, 12)}`;
  }

  abstract vectors(space: string, id: string): Promise<Map<string, Float32Array>>;
  abstract searchTerms(terms: string[], query: ChunkQuery): Promise<Hit[]>;
  abstract searchVector(vector: Float32Array, query: ChunkQuery): Promise<Hit[]>;
  /** Makes the table of vectors, unless it exists. */
  protected abstract creatingVectors(dimensions: number): Promise<string[]>;
  /** Runs before a document's chunks are deleted. */
  protected abstract unindexing(space: string, id: string): Statement[];
  /** Runs after its chunks are inserted. */
  protected abstract indexing(space: string, document: IndexedDocument): Promise<Statement[]>;

  async embedding(): Promise<EmbeddingInfo | undefined> {
    const sql = 'select model, dimensions from agentx_rag_collection where name = ?';
    return (await this.tables.query<EmbeddingInfo>(sql, this.collection))[0];
  }

  async pinEmbedding({ model, dimensions }: EmbeddingInfo): Promise<EmbeddingInfo> {
    const pin = 'insert into agentx_rag_collection (name, model, dimensions) values (?, ?, ?) on conflict do nothing';
    const creating = (await this.creatingVectors(dimensions)).map((sql) => statement(sql));
    await this.tables.atomically([statement(pin, this.collection, model, dimensions), ...creating], 'rag collections');
    return (await this.embedding()) as EmbeddingInfo;
  }

  async replace(space: string, document: IndexedDocument): Promise<void> {
    const { info, labels, parents, chunks } = document;
    const { id } = info;
    const labelRows = [
      ...labels.tags.map((tag) => [id, tag, null]),
      ...Object.entries(labels.numbers).map((pair) => [id, ...pair]),
    ];
    const storedTerms = this.termWriter();
    const chunkRows = chunks.map(({ chunk, parent, hash, terms }, number) => [
      id,
      number,
      space,
      parent,
      hash,
      storedTerms(terms),
      JSON.stringify(chunk),
    ]);
    const statements = [
      ...this.#removal(space, id),
      ...inserts('document (id, space, updated_at, data)', [[id, space, info.updatedAt, JSON.stringify(info)]]),
      ...inserts('label (document_id, label, number)', labelRows),
      ...inserts(
        'parent (document_id, number, data)',
        parents.map((parent, number) => [id, number, JSON.stringify(parent)]),
      ),
      ...inserts('chunk (document_id, number, space, parent, hash, terms, data)', chunkRows),
      ...(await this.indexing(space, document)),
    ];
    await this.tables.atomically(statements, `rag ${id}`);
  }

  async remove(space: string, id: string): Promise<boolean> {
    return (await this.tables.atomically(this.#removal(space, id), `rag ${id}`)).length > 0;
  }

  async documents(space: string, { ids, offset = 0, limit }: Parameters<ChunkStore['documents']>[1]) {
    // The concatenation keeps SQLite from reading the whole space in order when it has the ids.
    const which = ids ? `${this.tables.amongTexts('id')} and space || '' = ?` : 'space = ?';
    const sql = `select data from agentx_rag_document where ${which} order by updated_at desc, id desc limit ? offset ?`;
    const rows = await this.tables.query<{ data: string }>(
      sql,
      ...(ids ? [JSON.stringify(ids)] : []),
      space,
      limit,
      offset,
    );
    return rows.map(({ data }) => JSON.parse(data));
  }

  close(): Promise<void> {
    return this.tables.close();
  }

  /** Makes the function that gives a chunk's terms as they are stored. */
  protected termWriter(): (terms: string[]) => string {
    return (terms) => terms.join(' ');
  }

  /** ` and <column> in (the chunks that meet the conditions)`, or nothing if there are none. */
  protected restriction(column: string, conditions: LabelCondition[]): Statement {
    if (conditions.length === 0) return statement('');
    const tests = conditions.map((each) =>
      'anyTag' in each ? this.tables.amongTexts('label') : `label = ? and number ${each.operator} ?`,
    );
    const documents = tests.map((test) => `select document_id from agentx_rag_label where ${test}`).join(' intersect ');
    return statement(
      `and ${column} in (select id from agentx_rag_chunk where document_id in (${documents}))`,
      ...conditions.flatMap((each) => ('anyTag' in each ? [JSON.stringify(each.anyTag)] : [each.label, each.value])),
    );
  }

  /** Reads the chunks that `ranking` gives as (id, score). It is one statement, so it sees one version of a document. */
  protected async hits(ranking: Statement, limit: number, settings: string[] = []): Promise<Hit[]> {
    const sql = `with ranking as materialized (${ranking.sql})
      select document.data as document, parent.data as parent, chunk.data as chunk, score
      from (select * from ranking order by score desc, id limit ?) as best
      cross join agentx_rag_chunk as chunk cross join agentx_rag_parent as parent cross join agentx_rag_document as document
      where chunk.id = best.id and parent.document_id = chunk.document_id and parent.number = chunk.parent
        and document.id = chunk.document_id
      order by score desc, best.id`;
    type Row = Record<keyof Hit, string>;
    const rows = await (settings.length === 0
      ? this.tables.query<Row>(sql, ...ranking.values, limit)
      : this.tables.atomically<Row>([statement(settings.join('; ')), statement(sql, ...ranking.values, limit)]));
    return rows.map(({ document, parent, chunk, score }) => hitFrom(document, parent, chunk, score));
  }

  #removal(space: string, id: string): Statement[] {
    return [
      ...this.unindexing(space, id),
      ...['chunk', 'parent', 'label'].map((table) =>
        statement(`delete from agentx_rag_${table} where document_id = ?`, id),
      ),
      statement('delete from agentx_rag_document where id = ? returning id', id),
    ];
  }
}

export function statement(sql: string, ...values: Value[]): Statement {
  return { sql, values };
}

export function inBatches<Item>(items: readonly Item[], size = ROWS_PER_INSERT): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function inserts(target: string, rows: Value[][]): Statement[] {
  return inBatches(rows).map((batch) => ({
    sql: `insert into agentx_rag_${target} values ${batch.map((row) => `(${row.map(() => '?')})`)}`,
    values: batch.flat(),
  }));
}
