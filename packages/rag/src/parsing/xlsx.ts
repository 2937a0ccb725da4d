import readSheets from 'read-excel-file/node';
import { checkOfficeFile } from './office.js';
import { heading, joinBlocks, type Parser } from './parser.js';
import { sheetToMarkdown } from './table.js';

/** As many as a spreadsheet shows. More would bring out the noise of binary fractions. */
const DIGITS = 15;

export const parse: Parser['parse'] = async (file) => {
  const sheets = await readSheets(checkOfficeFile(file));
  const blocks = sheets.flatMap(({ sheet, data }) => {
    const table = sheetToMarkdown(data.map((row) => row.map(textOf)));
    return table ? [heading(1, sheet), table] : [];
  });
  return { markdown: joinBlocks(blocks) };
};

function textOf(cell: unknown): string {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(DIGITS)));
  if (!(cell instanceof Date)) return String(cell ?? '');
  const [day = '', time = ''] = new Date(Math.round(cell.getTime() / 1000) * 1000)
    .toISOString()
    .slice(0, 19)
    .split('T');
  // A time with no date is stored as a time on day zero.
  if (day.startsWith('1899-12-3')) return time;
  return time === '00:00:00' ? day : `${day} ${time}`;
}
