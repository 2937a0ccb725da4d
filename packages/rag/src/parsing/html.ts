import Turndown, { type Element } from 'turndown';
import { heading, joinBlocks, type Parser, pageMark, plain } from './parser.js';
import { markdownTable } from './table.js';
import { decode } from './text.js';

/** A merged cell's text is repeated in each place that it covers, up to this many each way. */
const MAX_SPAN = 100;
const UNSEEN = ['script', 'style', 'noscript', 'template', 'svg', 'nav', 'select', 'iframe'];

export const parse: Parser['parse'] = async (file, { encoding }) => ({
  markdown: htmlToMarkdown(decode(file, encoding, true)),
});

export function htmlToMarkdown(html: string): string {
  const cells = new WeakMap<Element, string>();
  const block = (text: string) => `\n\n${text}\n\n`;
  const converter = new Turndown({
    headingStyle: 'atx',
    codeBlockStyle: 'fenced',
    bulletListMarker: '-',
    br: '',
    hr: '***',
  });
  let title = '';
  let pages = 0;

  // The text is for searching and for a model, and backslashes inside words would get in the way of both.
  converter.escape = plain;
  const rule = (
    filter: Parameters<Turndown['addRule']>[1]['filter'],
    replacement: (content: string, node: Element) => string,
  ) => converter.addRule(String(filter), { filter, replacement });

  rule(UNSEEN, () => '');
  rule('title', (_content, node) => {
    if (node.parentNode?.nodeName.toLowerCase() !== 'svg') title ||= node.textContent.trim();
    return '';
  });
  rule(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'], (_content, node) =>
    block(heading(Number(node.nodeName[1]), textOf(node))),
  );
  // Without their marks, 10<sup>6</sup> would read as 106, and an old price would run into the new.
  rule('sup', (content) => `^${content}`);
  rule(['del', 's', 'strike'], (content) => `~~${content}~~`);
  rule('pre', (_content, node) => {
    const code = textOf(node);
    const fence = code.includes('```') ? '~~~~' : '```';
    return block(`${fence}\n${code.replace(/\n$/, '')}\n${fence}`);
  });
  rule('img', (_content, node) => {
    const source = node.getAttribute('src') ?? '';
    const description = (node.getAttribute('alt') ?? '').replace(/[\s[\]]+/g, ' ').trim();
    const target = source.startsWith('data:') ? '' : source.replaceAll(' ', '%20');
    return description || target ? `![${description}](${target})` : '';
  });
  rule(['td', 'th'], (content, node) => {
    cells.set(node, content);
    return block(content);
  });
  rule('table', (content, node) => {
    const rows = gridOf(node, cells);
    // A table that holds headings or other tables only lays the page out.
    if (node.querySelector('table, h1, h2, h3') || rows.length === 0) return block(content);
    return block(joinBlocks([childrenOf(node, 'CAPTION')[0]?.textContent.trim(), markdownTable(rows)]));
  });

  // Tika wraps each page in this. It is matched as text because Turndown drops an empty page before any rule sees it.
  const paged = html.replace(
    /<div class="(page|slide-content)"\/?>/g,
    () => `<div><p>&lt;${pageMark(++pages).slice(1)}</p>`,
  );
  const markdown = converter.turndown(paged);
  return title && markdown && !/^# /m.test(markdown) ? joinBlocks([heading(1, title), markdown]) : markdown;
}

function gridOf(table: Element, cells: WeakMap<Element, string>): string[][] {
  const rows = [...childrenOf(table, 'THEAD', 'TBODY', 'TFOOT')].flatMap((section) => childrenOf(section, 'TR'));
  const grid: string[][] = rows.map(() => []);
  const span = (cell: Element, name: string) => Math.min(Math.max(Number(cell.getAttribute(name)) || 1, 1), MAX_SPAN);

  for (const [index, row] of rows.entries()) {
    let column = 0;
    for (const cell of childrenOf(row, 'TD', 'TH')) {
      while (grid[index]?.[column] !== undefined) column++;
      const end = column + span(cell, 'colspan');
      for (const covered of grid.slice(index, index + span(cell, 'rowspan'))) {
        for (let place = column; place < end; place++) covered[place] = cells.get(cell) ?? '';
      }
    }
  }
  return grid.filter((row) => row.some(Boolean));
}

function childrenOf(parent: Element, ...names: string[]): Element[] {
  return Array.from(parent.children).filter(({ nodeName }) => names.includes(nodeName));
}

function textOf(node: Element): string {
  if (node.nodeName === 'BR') return '\n';
  if (node.childNodes.length === 0) return node.nodeName === '#text' ? node.textContent : '';
  return (node.nodeName === 'SUP' ? '^' : '') + Array.from(node.childNodes, textOf).join('');
}
