import Papa from 'papaparse';
import { type Parser, unreadable } from './parser.js';
import { sheetToMarkdown } from './table.js';
import { decode } from './text.js';

/** On a tie the first wins, since a comma is the likeliest to be part of the values. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 200;
const SAMPLE_LENGTH = 200_000;

export const parse: Parser['parse'] = async (file, { encoding }) => {
  const whole = decode(file, encoding);
  // Excel reads the separator from a first line such as `sep=;`.
  const [declaration = '', declared] = /^"?sep=(.)"?\n/i.exec(whole) ?? [];
  const text = whole.slice(declaration.length);
  const delimiter = declared ?? separatorOf(text);
  const { data, errors } = Papa.parse(text, { delimiter });
  const stray = errors.find(({ code }) => code.endsWith('Quotes'));
  if (!stray) return { markdown: sheetToMarkdown(data) };
  // Many programs write tab-separated files in which a quote is only a character.
  if (delimiter === '\t') return { markdown: sheetToMarkdown(text.split('\n').map((line) => line.split('\t'))) };
  throw unreadable(file.name, `has a quote in row ${(stray.row ?? 0) + 1} that is never closed, or is not doubled.`);
};

/** The one that gives the most rows the same width. Papa's own guess is thrown by a title row. */
function separatorOf(text: string): string {
  const scores = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse(text.slice(0, SAMPLE_LENGTH), { delimiter, preview: SAMPLE_ROWS });
    const counts = new Map<number, number>();
    for (const { length } of data) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
    const mostCommon = Math.max(0, ...counts.values());
    const rows = data.filter((row) => row.join('').trim()).length;
    // A separator that few rows have is punctuation in a single column.
    return mostCommon * 3 > rows ? mostCommon : 0;
  });
  const best = Math.max(...scores);
  return best > 0 ? (SEPARATORS[scores.indexOf(best)] as string) : ',';
}
