import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { httpReranker, openKnowledge } from 'agentx-ts/rag';
import { MockRerankingModelV4 } from 'ai/test';
import { expect, test } from 'vitest';
import { embeddingServer, newDatabase, newIndex, onEachIndex, serve, tempFolder } from '#support';

const sourcesOf = (passages) => passages.map(({ source }) => source);
const documents = (texts) => Object.entries(texts).map(([source, text]) => ({ source, text }));
const sections = (count, changed = -1) =>
  Array.from({ length: count }, (_, index) => `# S${index}\n\n${index === changed ? 'new' : 'old'} text`).join('\n\n');

onEachIndex('a knowledge base', (kind) => {
  test('keeps users, namespaces and filters apart, and takes any text as text', async () => {
    const knowledge = await (await newIndex(kind)).open();
    const add = (source, options = {}) =>
      knowledge.add({ source, text: `The refund rule of ${source}\0\ud800` }, options);
    await add('shared', { metadata: { year: 2025, tags: ['a', `b"') or 1`] } });
    await add('legal', { namespace: 'legal' });
    await add('private', { userId: 'ann', metadata: { year: 2026 } });
    const found = async (options = {}, query = 'refunds') => sourcesOf(await knowledge.search(query, options)).sort();

    expect([await found(), await found({ userId: 'bob' })]).toEqual([['shared'], ['shared']]);
    expect(await found({ userId: 'ann', namespace: ['default', 'legal'] })).toEqual(['legal', 'private', 'shared']);
    expect(await found({ userId: 'ann', filter: { year: { gt: 2025 } } })).toEqual(['private']);
    expect(await found({ userId: 'ann', filter: { tags: `b"') or 1`, year: [2025, 2026] } })).toEqual(['shared']);
    expect([await found({ filter: { year: '2025' } }), await found({}, ' ? ')]).toEqual([[], []]);
    expect(await found({}, `refund" OR space:* NEAR(\0 '; {a,b} \\ $1 ?`)).toEqual(['shared']);
    await expect(found({ filter: { tenant: undefined } })).rejects.toThrow('filter.tenant must be');
    await expect(knowledge.add({ source: 'a', text: 'refund', userId: 'ann' })).rejects.toThrow('second argument');
    await expect(found({ userId: '' })).rejects.toThrow('userId must be');

    expect([await knowledge.remove('private', { userId: 'bob' }), await knowledge.list({ userId: 'bob' })]).toEqual([
      false,
      [],
    ]);
    expect([await knowledge.remove('private', { userId: 'ann' }), await found({ userId: 'ann' })]).toEqual([
      true,
      ['shared'],
    ]);
  });

  test('embeds only what has changed, and keeps the old version if that fails', async () => {
    const server = await embeddingServer();
    const knowledge = await (await newIndex(kind)).open({ embedding: server.model() });
    const add = async (text) => (await knowledge.add({ source: 'a', text }))[0];
    expect(await add(sections(5))).toMatchObject({ status: 'added', chunks: 5, embedded: 5 });
    expect(await add(sections(5))).toMatchObject({ status: 'unchanged', embedded: 0 });
    expect(await add(sections(4, 2))).toMatchObject({ status: 'updated', chunks: 4, embedded: 1 });
    expect(server.batches.at(-1)).toEqual(['S2\n# S2\n\nnew text']);
    expect((await knowledge.search('S1\n# S1\n\nold text', { method: 'vector' }))[0]).toMatchObject({
      headings: ['S1'],
      similarity: expect.closeTo(1),
    });

    server.failure = 401;
    await expect(add('Something else')).rejects.toMatchObject({ code: 'EMBEDDING_FAILED' });
    const problems = [];
    expect(await knowledge.search('text', { onProblem: (problem) => problems.push(problem.step) })).toHaveLength(4);
    expect(problems).toEqual(['embedding']);
  });

  test('refuses another embedding model or size, or documents without one', async () => {
    const [server, smaller] = [await embeddingServer(), await embeddingServer({ vectorOf: () => [1, 2] })];
    const { open } = await newIndex(kind);
    await (await open({ embedding: server.model() })).add({ source: 'a', text: 'kettle' });
    const refusal = (problem) => ({
      code: 'EMBEDDING_MISMATCH',
      message: expect.stringContaining(`with mock at 8 dimensions, ${problem}`),
    });
    await expect(open({ embedding: server.model('other') })).rejects.toMatchObject(refusal('not with other'));
    await expect((await open({ embedding: smaller.model() })).search('kettle')).rejects.toMatchObject(
      refusal('and the model now gives 2'),
    );
    const plain = await open();
    await expect(plain.add({ source: 'b', text: 'pot' })).rejects.toMatchObject(refusal('and no embedding model'));
    expect([sourcesOf(await plain.search('kettle')), await plain.remove('a')]).toEqual([['a'], true]);
  });

  test('finds by meaning what shares no word, and puts first what both searches like', async () => {
    const vectors = {
      'money back': [1, 0, 0],
      'Refunds take a week': [9, 1, 0],
      'Your money is returned soon': [8, 2, 0],
      'Back pain and money': [0, 0, 1],
    };
    const server = await embeddingServer({ vectorOf: (text) => vectors[text] });
    const knowledge = await (await newIndex(kind)).open({ embedding: server.model() });
    const [, vector, both, keyword] = Object.keys(vectors);
    await knowledge.add(documents({ vector, both, keyword }));
    const search = async (method) => sourcesOf(await knowledge.search('money back', { method, minSimilarity: 0.5 }));
    expect((await search('keyword')).sort()).toEqual(['both', 'keyword']);
    expect(await search('vector')).toEqual(['vector', 'both']);
    expect((await search('hybrid'))[0]).toBe('both');
  });

  test('takes vectors of 3,072 dimensions', async () => {
    const server = await embeddingServer({
      vectorOf: (text) => Array.from({ length: 3072 }, (_, index) => Math.sin(index * text.length)),
    });
    const knowledge = await (await newIndex(kind)).open({ embedding: server.model() });
    await knowledge.add(documents({ a: 'one', b: 'three' }));
    expect(sourcesOf(await knowledge.search('seven', { limit: 1 }))).toEqual(['b']);
  });
});

test.for([
  ['text-embedding-v4', 0],
  ['unknown', 1],
])("R1: with %s, all 11 chunks get their own vectors despite the provider's limit of 10", async ([id, refused]) => {
  const server = await embeddingServer({ maxInputs: 10 });
  const knowledge = await (await newIndex()).open({ embedding: server.model(id) });
  await knowledge.add({ source: 'a', text: sections(11) });
  await knowledge.add({ source: 'b', text: sections(11) }, { namespace: 'later' });
  expect(server.refused).toBe(refused);
  for (let index = 0; index < 11; index++) {
    const [{ headings }] = await knowledge.search(`S${index}\n# S${index}\n\nold text`, { method: 'vector' });
    expect(headings).toEqual([`S${index}`]);
  }
});

test('a child that matches brings its parent, once, with its place', async () => {
  const knowledge = await openKnowledge(await (await newDatabase('sqlite')).open());
  const text = `# Guide\n\n## Care\n\n${'Wipe it dry. '.repeat(60)}\n\nDescale the Café kettle with myKettleApp monthly.\n\n## Other\n\n仓库在工作日发货。绿茶 by WHO`;
  await knowledge.add({ source: 'guide', text });
  const [passage, ...others] = await knowledge.search('wipe descaling');
  expect([passage.headings, passage.text, others]).toEqual([
    ['Guide', 'Care'],
    text.slice(passage.start, passage.end),
    [],
  ]);
  expect([passage.text.length > 800, passage.match.text]).toEqual([true, expect.stringContaining('Descale')]);
  for (const query of ['cafe', 'mykettleapp', 'app', '发货', '茶', 'WHO'])
    expect(await knowledge.search(query)).toHaveLength(1);
});

test('a reranker decides the order, and one that fails is reported and leaves the fused order', async () => {
  const knowledge = await (await newIndex()).open();
  await knowledge.add(documents({ a: 'tea tea tea', b: 'tea and tea', c: 'tea with milk, sugar, lemon' }));
  const problems = [];
  const search = async (rerank) =>
    sourcesOf(await knowledge.search('tea', { rerank, limit: 2, onProblem: (problem) => problems.push(problem) }));
  const replies = [
    [
      200,
      {
        results: [
          { index: 0, relevance_score: 0.1 },
          { index: 2, relevance_score: 0.9 },
        ],
      },
    ],
    [500, 'down'],
    [200, { results: [{ index: 7, relevance_score: 1 }] }],
  ];
  const { url, requests } = await serve(() => replies.shift());
  const overHttp = httpReranker({ url, model: 'm', apiKey: 'key' });
  const doRerank = async () => ({
    ranking: [
      { index: 1, relevanceScore: 1 },
      { index: 2, relevanceScore: 0.5 },
    ],
  });

  expect([await search(overHttp), await search(new MockRerankingModelV4({ doRerank })), problems]).toEqual([
    ['c', 'a'],
    ['b', 'c'],
    [],
  ]);
  expect(JSON.parse(requests[0].body)).toMatchObject({ model: 'm', query: 'tea', documents: { length: 3 } });
  expect([await search(overHttp), await search(overHttp)]).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
  expect(problems).toEqual([
    { step: 'rerank', message: 'it answered 500: down' },
    { step: 'rerank', message: 'its scores do not fit the passages' },
  ]);
});

test('a folder is indexed past the files that fail, and one that is too large is refused unread', async () => {
  const folder = tempFolder();
  mkdirSync(join(folder, 'deep'));
  for (const name of ['deep/a.md', '.hidden.md', 'photo.png', 'huge.txt']) writeFileSync(join(folder, name), 'kettle');
  // Sparse, and more than could be read into memory.
  truncateSync(join(folder, 'huge.txt'), 2 ** 36);
  const knowledge = await (await newIndex()).open();
  const error = await knowledge.add([folder, join(folder, 'missing.md')]).catch((thrown) => thrown);

  expect(error.message).toMatch(
    /^2 of 4 documents.*huge.txt has 68719476736 bytes, and the limit is 104857600.*missing.md does not exist/s,
  );
  expect(error.cause.map(({ status }) => status)).toEqual(['added', 'failed', 'skipped', 'failed']);
  expect(sourcesOf(await knowledge.search('kettle'))).toEqual([join(folder, 'deep/a.md')]);
});

test('changes to one document land in the order in which they were asked for', async () => {
  const server = await embeddingServer({ vectorOf: (text) => (text === 'old' ? sleep(100) : undefined) });
  const knowledge = await (await newIndex()).open({ embedding: server.model() });
  await Promise.all(['old', 'new'].map((text) => knowledge.add({ source: 'a', text })));
  expect((await knowledge.search('any')).map(({ text }) => text)).toEqual(['new']);
});
