import assert from 'node:assert/strict';
import { createHash, randomBytes } from 'node:crypto';
import type { ChunkStore, Hit, IndexedDocument, LabelCondition, Labels } from 'agentx-ts/rag';
import { same } from './fixtures.js';
import type { ConformanceCheck } from './index.js';

interface Scene {
  store: ChunkStore;
  other: ChunkStore;
  space: string;
}

const DIMENSIONS = 16;
const MODEL = { model: 'model', dimensions: DIMENSIONS };
const NO_LABELS: Labels = { tags: [], numbers: {} };

const newSpace = () => randomBytes(16).toString('hex');
const textsOf = (hits: Hit[]) => hits.map(({ chunk }) => chunk.text);
const dot = (a: Float32Array, b: Float32Array) =>
  a.reduce((sum, value, index) => sum + value * (b[index] as number), 0);

/** The same for the same text, and otherwise unrelated. */
function vectorOf(text: string): Float32Array {
  const values = Float32Array.from(
    createHash('sha256').update(text).digest().subarray(0, DIMENSIONS),
    (byte) => byte - 127.5,
  );
  const length = Math.sqrt(dot(values, values));
  return values.map((value) => value / length);
}

/** Each text is a chunk whose words are its terms, and each two chunks share a parent. */
function documentOf(
  space: string,
  name: string,
  texts: string[],
  { labels = NO_LABELS, updatedAt = 1, hasVectors = true } = {},
): IndexedDocument {
  const chunkOf = (text: string, start: number) => ({ text, start, end: start + 1, headings: ['A\0', '\ud800'] });
  return {
    info: {
      id: space + name,
      source: `${name} it's "\0?`,
      hash: texts.join(),
      metadata: { big: 2 ** 53 - 1 },
      warnings: [],
      chunks: texts.length,
      updatedAt,
    },
    labels,
    parents: texts.filter((_text, index) => index % 2 === 0).map((text, index) => chunkOf(`parent of ${text}`, index)),
    chunks: texts.map((text, index) => ({
      chunk: chunkOf(text, index),
      parent: index >> 1,
      hash: `h${index}`,
      terms: text.split(' ').filter(Boolean),
      vector: hasVectors ? vectorOf(text) : undefined,
    })),
  };
}

const CHECKS: Record<string, (scene: Scene) => Promise<void>> = {
  async 'keeps the first embedding model that is pinned'({ store, other }) {
    assert.equal(await store.embedding(), undefined);
    const [first, second] = await Promise.all([
      store.pinEmbedding(MODEL),
      other.pinEmbedding({ model: 'another', dimensions: 3 }),
    ]);
    same([second, await other.embedding()], [first, first]);
  },

  async 'ranks by rare terms and short chunks, and gives back all that it stored'({ store, other, space }) {
    const document = documentOf(
      space,
      'a',
      ['common x y z', 'common rare x y z', 'rare', '', 'common x 中文', 'x', 'y', 'z'],
      { hasVectors: false },
    );
    await store.replace(space, document);
    const search = (...terms: string[]) => other.searchTerms(terms, { spaces: [space], conditions: [], limit: 3 });
    assert.deepEqual(textsOf(await search('rare')), ['rare', 'common rare x y z']);
    assert.deepEqual(textsOf(await search('中文', 'common', 'absent')), [
      'common x 中文',
      'common x y z',
      'common rare x y z',
    ]);
    const [hit] = await search('中文');
    same(hit, {
      document: document.info,
      parent: document.parents[2],
      chunk: document.chunks[4]?.chunk,
      score: hit?.score,
    });
    assert.deepEqual(await search('absent', space), []);
  },

  async 'finds the nearest neighbours of 3,000, with or without a narrow filter'({ store, space }) {
    await store.pinEmbedding(MODEL);
    const texts = Array.from({ length: 3000 }, (_, index) => `t${index}`);
    await store.replace(
      space,
      documentOf(space, 'few', texts.slice(0, 12), { labels: { tags: ['few'], numbers: {} } }),
    );
    await store.replace(space, documentOf(space, 'many', texts.slice(12)));
    const vectors = texts.map(vectorOf);

    let agreed = 0;
    for (let index = 0; index < 20; index++) {
      const query = vectorOf(`query ${index}`);
      const scored = vectors.map((vector, place) => ({
        text: texts[place] as string,
        place,
        score: dot(query, vector),
      }));
      const exact = scored.sort((a, b) => b.score - a.score);
      const search = (conditions: LabelCondition[]) =>
        store.searchVector(query, { spaces: [space], conditions, limit: 10 });
      const hits = await search([]);
      agreed += exact.slice(0, 10).filter(({ text }) => textsOf(hits).includes(text)).length;
      for (const { chunk, score } of hits) assert.ok(Math.abs(score - dot(query, vectorOf(chunk.text))) < 1e-4);
      const few = exact.filter(({ place }) => place < 12).slice(0, 10);
      assert.deepEqual(
        textsOf(await search([{ anyTag: ['few'] }])),
        few.map(({ text }) => text),
      );
    }
    assert.ok(agreed >= 196, `Only ${agreed} of the 200 nearest were found.`);
  },

  async 'applies spaces and conditions to both kinds of search'({ store, space }) {
    await store.pinEmbedding(MODEL);
    const [second, hidden] = [newSpace(), newSpace()];
    await store.replace(
      space,
      documentOf(space, 'a', ['word a'], { labels: { tags: ['red', 'big'], numbers: { n: -1.5 } } }),
    );
    await store.replace(
      space,
      documentOf(space, 'b', ['word b'], { labels: { tags: ['blue'], numbers: { n: 1_800_000_000_001 } } }),
    );
    await store.replace(second, documentOf(second, 'c', ['word c']));
    await store.replace(hidden, documentOf(hidden, 'd', ['word d'], { labels: { tags: ['red'], numbers: {} } }));
    const bound = (operator: '>' | '>=' | '<' | '<=', value: number) => ({ label: 'n', operator, value });
    const cases: [LabelCondition[], string][] = [
      [[], 'abc'],
      [[{ anyTag: ['red'] }], 'a'],
      [[{ anyTag: ['red', 'blue'] }], 'ab'],
      [[{ anyTag: ['red', 'blue'] }, { anyTag: ['big'] }], 'a'],
      [[{ anyTag: [] }], ''],
      [[bound('>', -1.5)], 'b'],
      [[bound('>=', -1.5), bound('<', 1_800_000_000_001)], 'a'],
      [[bound('<=', 1_800_000_000_001)], 'ab'],
      [[bound('<', 1e21), bound('>', 1e-7)], 'b'],
    ];
    for (const [conditions, expected] of cases) {
      const query = { spaces: [space, second], conditions, limit: 9 };
      for (const hits of [
        await store.searchTerms(['word'], query),
        await store.searchVector(vectorOf('word'), query),
      ]) {
        assert.equal(
          hits
            .map(({ document }) => document.source[0])
            .sort()
            .join(''),
          expected,
          JSON.stringify(conditions),
        );
      }
    }
  },

  async 'shows one whole version of a document while two writers replace it, and nothing once it is removed'({
    store,
    other,
    space,
  }) {
    await store.pinEmbedding(MODEL);
    const version = (number: number) =>
      documentOf(
        space,
        'a',
        Array.from({ length: 20 }, (_, index) => `word v${number} c${index}`),
      );
    const query = { spaces: [space], conditions: [], limit: 50 };
    const search = () => Promise.all([other.searchTerms(['word'], query), other.searchVector(vectorOf('word'), query)]);
    await store.replace(space, version(0));
    for (let number = 1; number < 20; number += 2) {
      const [, , during] = await Promise.all([
        store.replace(space, version(number)),
        other.replace(space, version(number + 1)),
        search(),
      ]);
      for (const hits of [...during, ...(await search())])
        assert.deepEqual(textsOf(hits).sort(), hits[0]?.document.hash.split(',').sort() ?? 'none');
    }

    const [stored] = await store.documents(space, { limit: 9 });
    const vector = (await store.vectors(space, `${space}a`)).get('h0') as Float32Array;
    assert.ok(dot(vector, vectorOf(stored?.hash.split(',')[0] as string)) > 0.99999);
    assert.deepEqual([await store.remove(space, `${space}a`), await store.remove(space, `${space}a`)], [true, false]);
    assert.deepEqual(
      [await search(), await store.documents(space, { limit: 9 }), (await store.vectors(space, `${space}a`)).size],
      [[[], []], [], 0],
    );
  },

  async 'lists documents by time, in pages and by id'({ store, space }) {
    for (const [id, updatedAt] of Object.entries({ a: 2, b: 3, c: 1 })) {
      await store.replace(space, documentOf(space, id, ['x'], { updatedAt, hasVectors: false }));
    }
    const list = async (query: object, from = space) =>
      (await store.documents(from, { limit: 9, ...query })).map(({ source }) => source[0]).join('');
    const lists = [
      list({}),
      list({ offset: 1, limit: 1 }),
      list({ ids: ['c', 'z', 'a'].map((name) => space + name) }),
      list({ ids: [] }),
      list({ ids: [`${space}a`] }, newSpace()),
    ];
    assert.deepEqual(await Promise.all(lists), ['bac', 'a', 'ac', '', '']);
  },
};

/** The checks that every `ChunkStore` must pass. `open` returns two handles on the same new collection, and both are closed. */
export function chunkStoreConformance(open: () => Promise<[ChunkStore, ChunkStore]>): ConformanceCheck[] {
  return Object.entries(CHECKS).map(([name, check]) => ({
    name,
    async run() {
      const [store, other] = await open();
      await check({ store, other, space: newSpace() }).finally(() => Promise.all([store.close(), other.close()]));
    },
  }));
}
