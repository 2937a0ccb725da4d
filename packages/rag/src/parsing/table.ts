import { joinBlocks, plain } from './parser.js';

/** The header of a sheet is looked for among this many rows. */
const TOP_ROWS = 20;

/** The first row is the header. */
export function markdownTable(rows: readonly (readonly string[])[]): string {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const cellOf = (text = '') =>
    text
      .trim()
      .split(/\s*\n\s*/)
      .join('<br>')
      .replaceAll('|', '\\|');
  const lines = rows.map(
    (row) => `| ${Array.from({ length: width }, (_, column) => cellOf(row[column])).join(' | ')} |`,
  );
  return width === 0 ? '' : lines.toSpliced(1, 0, `|${' --- |'.repeat(width)}`).join('\n');
}

/** A sheet as people keep one: empty rows and columns are dropped, and sparse rows above the header are its title. */
export function sheetToMarkdown(cells: readonly (readonly string[])[]): string {
  const filled = (row: readonly string[]) => row.filter((cell) => cell.trim());
  const rows = cells.filter((row) => filled(row).length > 0);
  const widths = rows.slice(0, TOP_ROWS).map((row) => filled(row).length);
  const header = widths.findIndex((width) => width > Math.max(...widths) / 2);
  const body = rows.slice(header);

  const used = new Set(body.flatMap((row) => row.flatMap((cell, column) => (cell.trim() ? column : []))));
  const columns = [...used].sort((a, b) => a - b);
  const titles = rows.slice(0, header).map((row) => plain(filled(row).join(' ').trim()));
  return joinBlocks([...titles, markdownTable(body.map((row) => columns.map((column) => row[column] ?? '')))]);
}
