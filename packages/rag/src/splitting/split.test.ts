import { splitMarkdown } from 'agentx-ts/rag';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const childrenOf = (text, options) => splitMarkdown(text, options).flatMap(({ children }) => children);
const textsOf = (text, options) => childrenOf(text, options).map((chunk) => chunk.text);

test('by default chunks have up to 512 characters, and repeat up to 64', () => {
  const text = Array.from({ length: 400 }, (_, index) => `word${index}`).join(' ');
  const [first, second] = childrenOf(text, { by: 'length' });
  expect([first.text.length, first.end - second.start]).toEqual([expect.closeTo(508, -1), expect.closeTo(60, -1)]);
  expect(splitMarkdown(text).map(({ children }) => children.length)).toEqual([5, 3]);
});

test('cuts at the best separator, in Chinese too, and never inside a word', () => {
  const options = { size: 20, overlap: 0, parentSize: false };
  expect(textsOf('One two. Three, four five six. Seven', options)).toEqual([
    'One two.',
    'Three,',
    'four five six. Seven',
  ]);
  expect(textsOf('我们在工作日发货。中午之前下的订单，当天就会从仓库发出。', options)).toEqual([
    '我们在工作日发货。',
    '中午之前下的订单，当天就会从仓库发出。',
  ]);
  expect(textsOf('好'.repeat(19).concat('仓库发货'), options)[1]).toBe('仓库发货');
  expect(textsOf('aaaaaa|bbbbbb. cccccc|dd', { ...options, separators: ['|'] })).toEqual([
    'aaaaaa|',
    'bbbbbb. cccccc|dd',
  ]);
});

test('chunks carry their headings and pages, and a heading in code is no heading', () => {
  const text =
    '---\ntitle: x\n---\n\n<!-- page 1 -->\n\n# A\n\n## B\n\nb\n\n<!-- page 2 -->\n\nmore\n\n```sh\n# not\n```\n\nC\n===\n\nc';
  expect(splitMarkdown(text).map(({ headings, page, lastPage, text }) => [headings, page, lastPage, text])).toEqual([
    [[], undefined, undefined, '---\ntitle: x\n---'],
    [['A', 'B'], 1, 2, '# A\n\n## B\n\nb\n\nmore\n\n```sh\n# not\n```'],
    [['C'], 2, 2, 'C\n===\n\nc'],
  ]);
  expect(splitMarkdown(text, { by: 'separators' })).toHaveLength(1);
});

test('a table that is too long is cut between rows, and each part has the header', () => {
  const header = '| name | note |\n| --- | --- |\n';
  const rows = Array.from({ length: 200 }, (_, index) => `| item ${index} | Short. Plain, too |`);
  const texts = textsOf(header + rows.join('\n'), {});
  expect(texts.every((text) => text.startsWith(header))).toBe(true);
  expect(texts.flatMap((text) => text.slice(header.length).split('\n'))).toEqual(rows);
});

test('the parents of a table that is wider than a child have its header too', () => {
  const row = (text) => `|${` ${text} |`.repeat(40)}\n`;
  const header = row('a long column name') + row('---');
  expect(splitMarkdown(header + row('1').repeat(100)).map(({ text }) => text.startsWith(header))).toEqual(
    Array(9).fill(true),
  );
});

test('whatever the text: nothing is lost, no chunk is too long, and what fits stays whole', () => {
  const units = [
    '\n\n| a | b |\n| - | - |\n| c. d | e |\n\n',
    '\n\n```\nx = 1\n\n# y. z\n```\n\n',
    '![a, b. c](d e.png)',
  ];
  const piece = fc.constantFrom(
    ...units,
    'word ',
    '。',
    '仓库发货',
    '😀',
    '. ',
    '\n',
    '\n\n',
    '\n\n# Title\n\n',
    'x'.repeat(70),
    ' '.repeat(50),
  );
  const options = fc.record({
    by: fc.constantFrom('heading', 'separators', 'length'),
    size: fc.integer({ min: 40, max: 120 }),
    overlap: fc.nat(20),
  });
  const property = fc.property(fc.array(piece, { maxLength: 80, size: 'max' }), options, (pieces, rules) => {
    const text = pieces.join('');
    const covered = [...text.split('')];
    const chunks = childrenOf(text, rules);
    for (const { start, end, text: body } of chunks) {
      covered.fill(' ', start, end);
      expect([body, body.length <= rules.size, body.isWellFormed()]).toEqual([text.slice(start, end), true, true]);
    }
    expect(covered.join('').trim()).toBe('');
    for (const unit of units.map((each) => each.trim())) {
      expect(
        chunks
          .filter((chunk) => chunk.text.includes(unit))
          .reduce((sum, chunk) => sum + chunk.text.split(unit).length - 1, 0),
      ).toBe(text.split(unit).length - 1);
    }
  });
  fc.assert(property, { seed: Number(process.env.AGENTX_TEST_SEED ?? 7), numRuns: 400 });
});
