import { lstat, readdir } from 'node:fs/promises';
import { z } from 'zod';
import { under } from '../files/tree.js';
import type { SandboxConfig } from '../options.js';
import type { WorkspaceFiles } from '../workspaces/workspace-files.js';
import { pageOf, paging } from './page.js';
import { ripgrep } from './ripgrep.js';
import { type Enter, pathField, READING, textWithoutNul, workspaceTool } from './workspace-tool.js';

const SKIPS = 'Links are not followed, and .git and node_modules are left out unless path is in them.';

const MODES = {
  content: ['--line-number', '--with-filename', '--no-heading', '--max-columns=500', '--max-columns-preview'],
  files: ['--files-with-matches'],
  count: ['--count', '--with-filename'],
};

const path = pathField.default('.');
const pattern = textWithoutNul.min(1).max(10_000);

export function searchTools(enter: Enter, { maxOutputBytes: maxLength }: SandboxConfig) {
  const list_files = workspaceTool(enter, {
    ...READING,
    description: 'List what is directly in a folder.',
    inputSchema: z.object({ path, ...paging(500) }),
    async run({ path, offset, limit }, files) {
      const { real, stats } = await files.find(path);
      if (!stats.isDirectory()) throw new Error(`${path} is a file. Use read_file.`);
      return pageOf(entriesOf(real), { offset, limit, maxLength, empty: '(The folder is empty.)' });
    },
  });

  const glob_files = workspaceTool(enter, {
    ...READING,
    description: `Find files by a glob such as src/**/*.ts, relative to path. One without a / matches at any depth. ${SKIPS}`,
    inputSchema: z.object({ pattern, path, ...paging(500) }),
    run({ pattern, path, offset, limit }, files, { signal }) {
      const lines = ripgrep(files, path, ['--files', globFlag(pattern, files)], signal);
      return pageOf(lines, { offset, limit, maxLength, empty: '(No file matches.)' });
    },
  });

  const grep = workspaceTool(enter, {
    ...READING,
    description: `Search the text of files with a ripgrep regular expression. ${SKIPS}`,
    inputSchema: z.object({
      pattern,
      path,
      glob: pattern.optional().describe('Only the files that match this, such as *.ts'),
      mode: z
        .enum(['content', 'files', 'count'])
        .default('content')
        .describe('The matching lines, the files that have any, or how many each has'),
      context: z.int().min(0).max(100).default(0).describe('Lines to give before and after each match'),
      ignoreCase: z.boolean().default(false),
      ...paging(200),
    }),
    run({ pattern, path, glob, mode, context, ignoreCase, offset, limit }, files, { signal }) {
      const flags = [...MODES[mode], '--crlf', `--context=${context}`, `--regexp=${pattern}`];
      if (glob) flags.push(globFlag(glob, files));
      if (ignoreCase) flags.push('--ignore-case');
      return pageOf(ripgrep(files, path, flags, signal), { offset, limit, maxLength, empty: '(No match.)' });
    },
  });

  return { list_files, glob_files, grep };
}

/** ripgrep anchors a glob with `/`, and finds nothing for `./`. */
function globFlag(glob: string, { view }: WorkspaceFiles): string {
  const root = [`${view}/`, './'].find((start) => glob.startsWith(start));
  return `--glob=${root ? `/${glob.slice(root.length)}` : glob}`;
}

async function* entriesOf(folder: string): AsyncGenerator<string> {
  for (const name of (await readdir(folder, { encoding: 'buffer' })).sort(Buffer.compare)) {
    const stats = await lstat(under(folder, name));
    if (stats.isDirectory()) yield `${name}/`;
    else yield `${name} (${stats.isSymbolicLink() ? 'link' : `${stats.size} bytes`})`;
  }
}
