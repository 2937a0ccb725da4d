import readSheets from 'read-excel-file/node';
import { checkOfficeFile } from './office.js';
import { heading, joinBlocks, type Parser } from './parser.js';
import { sheetToMarkdown } from './table.js';

/** As many as a spreadsheet shows. More would bring out the noise of binary fractions. */
const DIGITS = 15;
const DAY_ZERO = Date.UTC(1899, 11, 30) / 1000;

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
  const seconds = Math.round(cell.getTime() / 1000);
  const [day = '', time = ''] = new Date(seconds * 1000).toISOString().slice(0, 19).split('T');
  // A time or a duration is stored as the moment that long after day zero.
  if (day < '1901') return `${Math.floor((seconds - DAY_ZERO) / 3600)}${time.slice(2)}`;
  return time === '00:00:00' ? day : `${day} ${time}`;
}
