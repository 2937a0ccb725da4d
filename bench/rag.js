// Times indexing and search on one store, at 10,000 and 100,000 chunks.
// Usage: node bench/rag.js <data folder> <SQLite file, postgres:// or redis:// URL> [keyword]
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openKnowledge } from 'agentx-ts/rag';

const [folder, target, method = 'hybrid'] = process.argv.slice(2);
const SIZES = (process.env.SIZES ?? '10000,100000').split(',').map(Number);
const [DIMENSIONS, TOPICS, CHUNKS_PER_DOCUMENT, QUERIES] = [384, 32, 50, 200];

let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

const { articles, questions } = JSON.parse(readFileSync(join(folder, 'retrieval-en.json'), 'utf8'));
const sentences = articles
  .flatMap(({ paragraphs }) => paragraphs.flatMap((text) => text.split(/(?<=\.) /)))
  .filter(({ length }) => length < 300);

/** Real sentences in a random order, as sections of one chunk each. */
function section(number) {
  let text = `# Section ${number}\n`;
  for (let next = ''; text.length + next.length < 510; next = sentences[Math.floor(random() * sentences.length)])
    text += `${next} `;
  return text;
}

// Vectors have no meaning, but like real ones they vary in far fewer directions than they have dimensions.
const axes = Array.from({ length: TOPICS }, () => Array.from({ length: DIMENSIONS }, () => random() - 0.5));
function vectorOf() {
  const vector = new Array(DIMENSIONS).fill(0);
  for (const axis of axes) {
    const weight = random() - 0.5;
    for (let index = 0; index < DIMENSIONS; index++) vector[index] += weight * axis[index];
  }
  return vector;
}
const known = new Map();
const embed = (text) => known.get(text) ?? known.set(text, Float32Array.from(vectorOf())).get(text);
const doEmbed = async ({ values }) => ({ embeddings: values.map((text) => Array.from(embed(text))), warnings: [] });
const embedding =
  method === 'hybrid' ? { specificationVersion: 'v4', provider: 'bench', modelId: 'bench', doEmbed } : undefined;

/** The share of the five truly nearest chunks that a search by vectors finds. */
async function recallOf(queries) {
  let found = 0;
  for (const query of queries) {
    const wanted = embed(query);
    const scored = [...known]
      .filter(([text]) => text.startsWith('Section '))
      .map(([text, vector]) => {
        let [product, square] = [0, 0];
        for (let index = 0; index < DIMENSIONS; index++) {
          product += vector[index] * wanted[index];
          square += vector[index] ** 2;
        }
        return { heading: text.split('\n', 1)[0], score: product / Math.sqrt(square) };
      });
    const nearest = scored
      .sort((a, b) => b.score - a.score)
      .slice(0, 5)
      .map(({ heading }) => heading);
    found += (await knowledge.search(query, { method: 'vector' })).filter(({ headings }) =>
      nearest.includes(headings[0]),
    ).length;
  }
  return found / (5 * queries.length);
}

const knowledge = await openKnowledge(target, { collection: randomUUID(), embedding });
const queries = questions
  .filter((_each, index) => index % 3 === 0)
  .slice(0, QUERIES)
  .map(({ question }) => question);
let [count, ingestMs] = [0, 0];
for (const size of SIZES) {
  const documents = Array.from({ length: (size - count) / CHUNKS_PER_DOCUMENT }, () => ({
    source: randomUUID(),
    text: Array.from({ length: CHUNKS_PER_DOCUMENT }, () => section(count++)).join('\n\n'),
  }));
  const began = performance.now();
  await knowledge.add(documents);
  ingestMs += performance.now() - began;

  const times = [];
  for (const query of queries) {
    const start = performance.now();
    await knowledge.search(query);
    times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const [p50, p99] = [0.5, 0.99].map((share) => times[Math.ceil(share * QUERIES) - 1].toFixed(1));
  const recall = embedding ? `, recall ${await recallOf(queries.slice(0, 40))}` : '';
  console.log(
    `${method}, ${size} chunks: ${Math.round((1000 * size) / ingestMs)} chunks/s, p50 ${p50} ms, p99 ${p99} ms${recall}`,
  );
}
await knowledge.close();
