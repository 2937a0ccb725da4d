import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mineru, parseDocument, tika } from 'agentx-ts/rag';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { serve, tempFolder } from '#support';
import { CONTENT } from '../../fixtures/content.js';

const fixture = (name) => ({ name, bytes: readFileSync(new URL(`../../fixtures/${name}`, import.meta.url)) });
const markdownOf = async (name, content, options?) =>
  (await parseDocument({ name, bytes: Buffer.from(content) }, options)).markdown;
const tableOf = (...rows) =>
  rows
    .toSpliced(
      1,
      0,
      rows[0].map(() => '---'),
    )
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');

describe.for(['en', 'zh'])('what LibreOffice has saved in %s', (language) => {
  const { title, opening, prices, rows, returns, steps, note } = CONTENT[language];
  const table = tableOf(...rows);
  const list = (mark) => steps.map((step) => mark + step).join('\n');
  test.for(
    Object.entries({
      pdf: [
        '<!-- page 1 -->',
        `# ${title}`,
        opening,
        `## ${prices}`,
        table,
        '<!-- page 2 -->',
        `## ${returns}`,
        list('- '),
      ],
      docx: [`# ${title}`, opening, `## ${prices}`, table, `## ${returns}`, list('-   ')],
      xlsx: [`# ${prices}`, title, table, `# ${returns}`, tableOf(...steps.map((step) => [step]))],
      pptx: ['<!-- page 1 -->', `# ${prices}`, table, '<!-- page 2 -->', `# ${returns}`, list(''), `Notes: ${note}`],
    }),
  )('as %s keeps its headings, tables and pages', async ([type, blocks]) => {
    expect((await parseDocument(fixture(`${language}.${type}`))).markdown).toBe(blocks.join('\n\n'));
  });
});

test('a CSV file gives the same table however it was saved', async () => {
  const clean = 'Item,Price\nCafé,"1,5"\n"a|b",2\n';
  const table = tableOf(['Item', 'Price'], ['Café', '1,5'], ['a\\|b', '2']);
  const saved = [
    clean,
    `\uFEFF${clean.replaceAll('\n', '\r\n')}`,
    Buffer.from(`\uFEFF${clean}`, 'utf16le'),
    'Item;Price;\n;;\nCafé;1,5;\na|b;2;',
    'sep=:\nItem:Price\nCafé:1,5\na|b:2',
  ];
  for (const content of saved) expect(await markdownOf('a.CSV', content)).toBe(table);
  expect(await markdownOf('a.csv', `Price list, 2026\n\n${saved[3]}`)).toBe(`Price list, 2026\n\n${table}`);
  expect(await markdownOf('a.csv', Buffer.from(clean, 'latin1'), { encoding: 'windows-1252' })).toBe(table);
});

test('HTML keeps merged cells, code and images, by its declared encoding, without scripts or menus', async () => {
  const html = `<meta charset=iso-8859-1><title>Café</title><nav>Home</nav><script>run()</script><p># snake_case <img alt="A map" src="m.png">
    <table><tr><td rowspan=2>a<td colspan=2>b<tr><td>c<td>d<br>e</table><pre>x\n  y</pre>`;
  expect(await markdownOf('a.html', Buffer.from(html, 'latin1'))).toBe(
    [
      '# Café',
      '\\# snake_case ![A map](m.png)',
      tableOf(['a', 'b', 'b'], ['a', 'c', 'd<br>e']),
      '```\nx\n  y\n```',
    ].join('\n\n'),
  );
});

test('marks that change a meaning are kept, and a stray quote merges no rows', async () => {
  const html = '<h1>Annual<br>Report</h1><p>10<sup>6</sup> <del>100</del>80<pre>a<br>b</pre>';
  expect(await markdownOf('a.html', html)).toBe('# Annual Report\n\n10^6 ~~100~~80\n\n```\na\nb\n```');
  const rows = [
    ['"Heroes" single', '1977'],
    ['The "Best"', '1990'],
  ];
  expect(await markdownOf('a.tsv', rows.map((row) => row.join('\t')).join('\n'))).toBe(tableOf(...rows));
  await expect(markdownOf('a.csv', rows.join('\n'))).rejects.toThrow('has a quote in row 1');
});

/** A page with those drawing commands. Its fonts are not embedded: F1 is Latin, and F2 Chinese. */
function pdfWith(commands) {
  const cid =
    '/Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>/FontDescriptor<</FontName/STSong-Light/Flags 6>>';
  const fonts = `/F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>/F2<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font${cid}>>]>>`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<<${fonts}>>>>>>`,
    `<</Length ${commands.length}>>\nstream\n${commands}\nendstream`,
  ];
  return `%PDF-1.4\n${objects.map((body, index) => `${index + 1} 0 obj\n${body}\nendobj\n`).join('')}trailer<</Root 1 0 R>>\n%%EOF`;
}

test('a PDF keeps Chinese in a font that it does not embed, raised figures, and cells under centred headers', async () => {
  const at = (x, y, text, size = 12) => `BT /F1 ${size} Tf ${x} ${y} Td (${text}) Tj ET `;
  const chinese = `BT /F2 12 Tf 50 700 Td <${Buffer.from('违约金', 'utf16le').swap16().toString('hex')}> Tj ET `;
  const table =
    at(100, 600, 'Item') + at(300, 600, 'Mass') + at(50, 570, 'Tea') + at(250, 570, '10') + at(263.4, 574, '6', 7);
  expect(await markdownOf('a.pdf', pdfWith(chinese + table))).toBe(
    `<!-- page 1 -->\n\n违约金\n\n${tableOf(['Item', 'Mass'], ['Tea', '10^6'])}`,
  );
});

test('a file that gives no text is an error that names the cause', async () => {
  const half = (name) => ({ name, bytes: fixture(name).bytes.subarray(0, 3000) });
  const made = (name, content) => ({ name, bytes: Buffer.from(content) });
  const locked = Buffer.concat([Buffer.from('d0cf11e0', 'hex'), Buffer.from('EncryptedPackage', 'utf16le')]);
  const bomb = Buffer.from(zipSync({ 'word/document.xml': randomBytes(2 ** 21) }));
  bomb.writeUInt32LE(2 ** 30, bomb.lastIndexOf('PK\x01\x02') + 24);
  const cases = [
    [fixture('scanned.pdf'), 'is scanned'],
    [fixture('encrypted.pdf'), 'is encrypted'],
    [made('a.xlsx', locked), 'is encrypted'],
    ...['en.pdf', 'en.docx', 'en.xlsx', 'en.pptx'].map((name) => [half(name), 'is damaged']),
    [{ ...fixture('en.docx'), name: 'a.pptx' }, 'is damaged, or is not what its extension says'],
    [made('a.docx', bomb), 'unpacks to 1073741824 bytes'],
    [made('a.csv', Buffer.from('d6d0cec42c31', 'hex')), 'is not text in UTF-8'],
    [made('a.csv', 'a,b\n"c,d\ne,f'), 'has a quote in row 2 that is never closed'],
    [made('a.html', '<script>render()</script>'), 'has no text'],
    [made('a.md', ''), 'is empty'],
    [made('a.exe', 'MZ'), 'is of no known type'],
  ];
  for (const [file, cause] of cases) {
    await expect(parseDocument(file)).rejects.toMatchObject({
      code: 'DOCUMENT_UNREADABLE',
      message: expect.stringContaining(`${file.name} ${cause}`),
    });
  }
  expect((await parseDocument(fixture('part-scanned.pdf'))).warnings).toEqual([
    expect.stringContaining('Page 2: an image'),
  ]);
});

test.each([
  ['3.2.3', '/tika'],
  ['4.0.0', '/tika/html'],
])("Tika %s gets the file's bytes, and its XHTML keeps its pages", async (version, path) => {
  const xhtml =
    '<html><head><title/></head><body><div class="page"/><div class="page"><h1>旧</h1><p>Text</p></div></body></html>';
  const replies = [
    [200, xhtml],
    [422, ''],
    [204, ''],
  ];
  const { url, requests } = await serve(({ url }) =>
    url === '/version' ? [200, `Apache Tika ${version}`] : replies.shift(),
  );
  const parse = () => markdownOf('旧 "file".doc', 'bytes', { parsers: { '*': tika({ url }) } });
  expect(await parse()).toBe('<!-- page 1 -->\n\n<!-- page 2 -->\n\n# 旧\n\nText');
  expect(requests[1]).toMatchObject({
    method: 'PUT',
    url: path,
    headers: { accept: 'text/html' },
    body: Buffer.from('bytes'),
  });
  await expect(parse()).rejects.toThrow('answered 422. The file is encrypted');
  await expect(parse()).rejects.toThrow('has no text');
});

describe('MinerU', () => {
  const items = [
    { type: 'header', text: 'Running head', page_idx: 0 },
    { type: 'text', text: 'Report', text_level: 1, page_idx: 0 },
    {
      type: 'table',
      img_path: 'images/t.jpg',
      table_caption: ['Sales'],
      table_body: '<table><tr><td>a</td></tr><tr><td>1</td></tr></table>',
      page_idx: 0,
    },
    { type: 'image', img_path: 'images/i.jpg', image_caption: ['A chart'], page_idx: 1 },
  ];
  const zip = zipSync({ 'x_content_list.json': strToU8(JSON.stringify(items)), 'images/i.jpg': strToU8('picture') });

  async function service(states, options = {}) {
    const { url, requests } = await serve(({ url: path }) => {
      if (path === '/file-urls/batch') return [200, { code: 0, data: { batch_id: 'b', file_urls: [`${url}/upload`] } }];
      if (path !== '/extract-results/batch/b') return [200, path === '/result.zip' ? zip : ''];
      const state = states.shift() ?? 'running';
      return state === 503
        ? [503, '']
        : [
            200,
            {
              code: 0,
              data: { extract_result: [{ state, err_msg: 'too many pages', full_zip_url: `${url}/result.zip` }] },
            },
          ];
    });
    const parsers = { '.pdf': mineru({ apiKey: 'key', baseURL: url, pollMs: 1, ...options }) };
    return { requests, parse: () => markdownOf('/private/scan.pdf', 'bytes', { parsers }) };
  }

  test('submits, uploads, polls and fetches, and sends its key to the API alone', async () => {
    const imageDir = tempFolder();
    const { parse, requests } = await service(['waiting-file', 503, 'running', 'done'], { imageDir });
    const markdown = await parse();
    const image = join(imageDir, readdirSync(imageDir)[0]);
    expect(markdown).toBe(
      ['<!-- page 1 -->', '# Report', 'Sales', tableOf(['a'], ['1']), '<!-- page 2 -->', `![A chart](${image})`].join(
        '\n\n',
      ),
    );
    expect(readFileSync(image, 'utf8')).toBe('picture');
    expect(JSON.parse(requests[0].body)).toMatchObject({
      files: [{ name: 'scan.pdf', is_ocr: true }],
      enable_table: true,
    });
    expect([requests[1].method, requests[1].headers['content-type'], String(requests[1].body)]).toEqual([
      'PUT',
      undefined,
      'bytes',
    ]);
    expect(requests.filter(({ headers }) => !headers.authorization).map(({ url }) => url)).toEqual([
      '/upload',
      '/result.zip',
    ]);
  });

  test('a task that fails or never ends is an error', async () => {
    await expect((await service(['failed'])).parse()).rejects.toThrow('could not be parsed by MinerU: too many pages');
    await expect((await service([], { timeoutMs: 300 })).parse()).rejects.toThrow('it took more than 300 ms');
  });
});
