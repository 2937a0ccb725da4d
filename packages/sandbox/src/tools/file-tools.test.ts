import { expect, test } from 'vitest';
import { onEachBackend, sandboxed } from '#support';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const hexOf = (path) => `od -An -v -tx1 ${path} | tr -d ' \\n'`;
const hex = (content) => Buffer.from(content).toString('hex');

onEachBackend('file tools', (backend) => {
  test("file tools and commands see and can change each other's files", async () => {
    const { use, bash } = await sandboxed(backend);
    expect(await use('write_file', { path: 'a/b/文 件.sh', content: 'echo one\n' })).toBe(
      'Wrote 9 bytes to a/b/文 件.sh.',
    );
    await bash('echo "echo two" >> a/b/*.sh && chmod +x a/b/*.sh && echo x > a/b/new && ln -s "$PWD/a/b" link');
    await use('edit_file', { path: 'link/文 件.sh', oldString: 'one', newString: "'$& 1'" });
    expect(await use('read_file', { path: 'a/b/文 件.sh' })).toBe("1\techo '$& 1'\n2\techo two");
    expect(await bash('a/b/*.sh')).toBe('$& 1\ntwo\n');
    expect(await use('list_files', {})).toBe('a/\nlink (link)');
    expect(await use('read_file', { path: `${(await bash('pwd')).trim()}/a/b/new` })).toBe('1\tx');
  });

  test('read_file gives pages and images, and says why it cannot read the rest', async () => {
    const lines = Array.from({ length: 5000 }, (_, index) => `line ${index + 1} ${'x'.repeat(50)}`);
    const seed = {
      long: lines.join('\r\n'),
      bom: '\uFEFFa',
      'dot.png': PNG,
      'fake.png': 'text',
      empty: '',
      binary: '\0',
    };
    const { use, bash, mock } = await sandboxed({ ...backend, seed }, { compaction: false });
    const read = (path, more = {}) => use('read_file', { path, ...more });
    expect(await read('long', { offset: 2, limit: 1 })).toBe(`2\t${lines[1]}\n\n(There is more: go on from offset 3.)`);
    expect((await read('long')).length).toBeLessThan(30_100);
    expect(await read('long', { offset: 5001 })).toBe('There is no line 5001: the last is 5000.');
    expect([await read('bom'), await read('fake.png'), await read('empty')]).toEqual([
      '1\ta',
      '1\ttext',
      '(The file is empty.)',
    ]);

    await bash('mkfifo pipe; ln -s loop loop');
    const problems = {
      binary: 'is binary',
      nothing: 'does not exist',
      '.': 'is a folder',
      pipe: 'neither',
      loop: 'too many links',
    };
    for (const [path, problem] of Object.entries(problems)) expect(await read(path)).toContain(problem);
    expect(await read('empty/below')).toBe('ENOTDIR: not a directory');

    await read('dot.png');
    expect(JSON.stringify(mock.requests.at(-1).messages.at(-1))).toContain(
      `data:image/png;base64,${PNG.toString('base64')}`,
    );
  });

  test('edit_file refuses an absent or ambiguous match, and edits in one round all land', async () => {
    const { use, turn } = await sandboxed({ ...backend, seed: { file: 'aaa b b c d' } });
    const edit = (oldString, newString, replaceAll?) => [
      'edit_file',
      { path: 'file', oldString, newString, replaceAll },
    ];
    const results = await turn([[edit('z', ''), edit('aa', ''), edit('b', 'B', true), edit('c', 'C'), edit('d', 'D')]]);
    expect(results.map(({ status, output }) => `${status} ${output.split('.')[0]}`)).toEqual([
      'error oldString is not in the file',
      'error oldString is in the file more than once',
      'ok Replaced 2 matches in file',
      'ok Replaced 1 match in file',
      'ok Replaced 1 match in file',
    ]);
    expect(await use('read_file', { path: 'file' })).toBe('1\taaa B B C D');
  });

  test.for([
    ['F1: CRLF', 'a\r\nb\r\nc\r\n', 'a\nb', 'x\ny', 'x\r\ny\r\nc\r\n'],
    ['F1: mixed endings', 'z\na\r\nb\nc\r\n', 'a\nb\n', 'x\ny\n', 'z\nx\r\ny\nc\r\n'],
    ['F1: a line added to a CRLF file', 'a\r\nb\r\n', 'a', 'a\nnew', 'a\r\nnew\r\nb\r\n'],
    ['F2: a BOM', '\uFEFFx=1\né\n', 'x=1', 'x=2', '\uFEFFx=2\né\n'],
    ['F2: Latin-1 is refused', Buffer.from('x=1\n\xe9\n', 'latin1'), 'x=1', 'x=2', undefined],
    ['F2: GBK is refused', Buffer.from('783d310ad6d0cec40a', 'hex'), 'x=1', 'x=2', undefined],
  ])('%s', async ([, before, oldString, newString, after]) => {
    const { result, bash } = await sandboxed({ ...backend, seed: { file: before } });
    expect((await result('edit_file', { path: 'file', oldString, newString })).status).toBe(after ? 'ok' : 'error');
    expect(await bash(hexOf('file'))).toBe(hex(after ?? before));
  });

  test('glob_files and grep find, count and page, and a dash starts no flag', async () => {
    const seed = {
      'src/a.ts': 'one\nTwo\nthree\n--version\n',
      'src/deep/b.ts': 'two\r\ntwo\r\n',
      '.env.example': 'two',
      'node_modules/x/c.ts': 'two',
      '-': 'dash',
      '--files': 'flag',
    };
    const { use } = await sandboxed({ ...backend, seed });
    expect(await use('glob_files', { pattern: '*.ts' })).toBe('src/a.ts\nsrc/deep/b.ts');
    expect(await use('glob_files', { pattern: './deep/*', path: 'src' })).toBe('src/deep/b.ts');
    expect(await use('glob_files', { pattern: '*.ts', path: 'node_modules' })).toBe('node_modules/x/c.ts');
    expect(await use('glob_files', { pattern: '--files' })).toBe('--files');

    const grep = (input) => use('grep', { pattern: 'two$', ...input });
    expect(await grep({ mode: 'files' })).toBe('.env.example\nsrc/deep/b.ts');
    expect(await grep({ mode: 'count', ignoreCase: true, glob: '*.ts' })).toBe('src/a.ts:1\nsrc/deep/b.ts:2');
    expect(await grep({ pattern: 'Two', context: 1, path: 'src/a.ts' })).toBe(
      'src/a.ts-1-one\nsrc/a.ts:2:Two\nsrc/a.ts-3-three',
    );
    expect(await grep({ offset: 2, limit: 1 })).toBe('src/deep/b.ts:1:two\n\n(There is more: go on from offset 3.)');
    expect(await grep({ pattern: '--version' })).toBe('src/a.ts:4:--version');
    expect(await grep({ pattern: 'a', path: '-' })).toBe('-:1:dash');
    expect(await grep({ pattern: 'a', path: '--files' })).toBe('--files:1:flag');
    expect(await grep({ pattern: 'absent' })).toBe('(No match.)');
    expect(await grep({ pattern: '(' })).toContain('unclosed group');
  });
});
