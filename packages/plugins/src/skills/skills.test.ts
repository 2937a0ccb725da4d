import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { skills } from 'agentx-ts/plugins';
import { expect, test } from 'vitest';
import { agentWith, calls, resultsIn, tempFolder } from '#support';

const skill = (name, description = 'Works with PDFs', body = 'Follow these steps.') =>
  `---\nname: ${name}\ndescription: ${description}\n---\n${body}`;

function folderWith(files) {
  const root = tempFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

async function loaded(...folders) {
  const warnings = [];
  return { plugin: await skills(folders, { onWarning: (warning) => warnings.push(warning) }), warnings };
}

test('names and descriptions are in the prompt; the body loads once, and files load in pages', async () => {
  const { plugin } = await loaded(
    folderWith({ 'pdf/SKILL.md': skill('pdf'), 'pdf/notes/long.md': `${'a'.repeat(16_000)}end` }),
  );
  const load = calls(['load_skill', { name: 'pdf' }]);
  const read = (offset) => ['read_skill_file', { name: 'pdf', path: 'notes/long.md', offset }];
  const { agent, mock } = await agentWith([load, load, calls(read(0), read(16_000)), 'ok'], {
    instructions: 'Help.',
    plugins: [plugin],
  });
  await agent.call('Go');

  expect(mock.requests[0].messages[0].content).toMatch(/^Help\.\n\n.*\n- pdf: Works with PDFs$/);
  expect(resultsIn(mock.requests[3])).toEqual([
    expect.stringMatching(/^Follow these steps\..*\nnotes\/long\.md$/s),
    expect.stringContaining('already loaded'),
    expect.stringContaining('offset 16000'),
    'end',
  ]);
});

test('nothing outside the folder, and no hidden file, can be read', async () => {
  const root = folderWith({
    'pdf/SKILL.md': skill('pdf'),
    'pdf/.env': 'marker',
    'pdf-other/secret.md': 'marker',
    'secret.md': 'marker',
  });
  symlinkSync(join(root, 'secret.md'), join(root, 'pdf/link.md'));
  symlinkSync(root, join(root, 'pdf/up'));
  const paths = [
    '../secret.md',
    '../pdf-other/secret.md',
    join(root, 'secret.md'),
    'link.md',
    'up/secret.md',
    '.env',
    '.',
    'missing.md',
  ];
  const script = [calls(...paths.map((path) => ['read_skill_file', { name: 'pdf', path }])), 'ok'];
  const { agent, mock } = await agentWith(script, { plugins: [(await loaded(root)).plugin] });
  await agent.call('Go');
  expect(resultsIn(mock.requests[1])).toEqual(paths.map((path) => `Error: the skill's folder has no file ${path}`));
});

test.each([
  ['K1: an unquoted colon', skill('pdf', 'Use when: asked about PDFs'), 'Use when: asked about PDFs'],
  ['K1: a hint in brackets', skill('pdf', '"Quoted"\nargument-hint: [x] then y'), 'Quoted'],
  ['a folded description', skill('pdf', '>\n  Two\n  lines'), 'Two lines'],
  ['K2: a BOM', `\ufeff${skill('pdf')}`, 'Works with PDFs'],
  ['no-break spaces', skill('pdf').replaceAll(' ', '\u00a0'), 'Works with PDFs'],
  ['K2: CRLF', skill('pdf').replaceAll('\n', '\r\n'), 'Works with PDFs'],
  ['K2: nothing after the front matter', skill('pdf', undefined, '').trim(), 'Works with PDFs'],
])('%s loads like a plain file', async (_form, content, description) => {
  const { plugin, warnings } = await loaded(folderWith({ 'pdf/SKILL.md': content }));
  expect([plugin.skills, warnings]).toMatchObject([[{ name: 'pdf', description }], []]);
});

test('K1: a skill that cannot be used is left out by name, a wrong name is only reported, and the first of a name wins', async () => {
  const project = folderWith({
    'pdf/SKILL.md': skill('pdf', 'Project'),
    'bare/SKILL.md': '# Title',
    'mute/SKILL.md': skill('mute', ''),
    'group/odd/SKILL.md': skill('Odd One'),
  });
  const { plugin, warnings } = await loaded(project, folderWith({ 'pdf/SKILL.md': skill('pdf', 'User') }));
  expect(plugin.skills).toMatchObject([{ name: 'Odd One' }, { name: 'pdf', description: 'Project' }]);
  expect(warnings).toEqual(
    [/bare.SKILL.md.*front matter/, /odd.SKILL.md: the name/, /mute.SKILL.md.*no description/, /same name/].map(
      (pattern) => expect.stringMatching(pattern),
    ),
  );
});

test('no skills means no tools and no prompt, and a missing folder is an error', async () => {
  const { agent, mock } = await agentWith(['ok'], { plugins: [(await loaded(tempFolder())).plugin] });
  await agent.call('Go');
  expect([mock.requests[0].tools, mock.requests[0].messages.length]).toEqual([undefined, 1]);
  await expect(skills(join(tempFolder(), 'typo'))).rejects.toThrow('typo');
});
