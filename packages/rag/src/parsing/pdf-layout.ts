// A PDF has only pieces of text at places. They are taken in the order of drawing, which keeps a page's columns apart.

/** `y` is the baseline, from the top of the page. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
}

export type Block = { size: number; length: number } & ({ text: string } | { rows: string[][] });

/** Lines beneath each other. A paragraph is a row with one cell. */
type Cell = Piece[];
type Row = Cell[];

// Distances, in multiples of the font's size.
const SAME_BASELINE = 0.5;
const RAISED = 0.2;
const WORD_GAP = 0.15;
const CELL_GAP = 1.1;
const LINE_STEP = 1.6;

/** A cell with more lines than this is a column of the page. */
const MAX_CELL_LINES = 15;
const LIST_MARK = /^([•◦▪●○■–*\-\uE000-\uF8FF]|\(?\w{1,3}[.)])$/;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303F\uFF00-\uFFEF]/u;

export function layOut(pieces: Piece[]): Block[] {
  const blocks: Block[] = [];
  const table: Row[] = [];
  for (const row of rowsOf(linesOf(pieces))) {
    if (row.length > 1 && row.every((cell) => cell.length <= MAX_CELL_LINES)) table.push(row);
    else blocks.push(...tableOf(table.splice(0)), ...row.map(paragraphOf));
  }
  return [...blocks, ...tableOf(table)];
}

/** Joins the pieces on one baseline that have no wide gap between them. */
function linesOf(pieces: Piece[]): Piece[] {
  const lines: Piece[] = [];
  for (const piece of pieces) {
    const line = lines.at(-1);
    const size = Math.max(piece.size, line?.size ?? 0);
    const gap =
      line && Math.abs(piece.y - line.y) < size * SAME_BASELINE ? (piece.left - line.right) / size : Number.NaN;
    if (line && gap > -1 && (gap < CELL_GAP || (gap < 3 && LIST_MARK.test(line.text)))) {
      const isRaised = piece.size < line.size && line.y - piece.y > line.size * RAISED;
      if (!isRaised && piece.text.length > line.text.length) Object.assign(line, { size: piece.size, y: piece.y });
      line.text += (gap > WORD_GAP ? ' ' : '') + (isRaised ? '^' : '') + piece.text;
      line.right = piece.right;
    } else lines.push({ ...piece });
  }
  return lines;
}

function rowsOf(lines: Piece[]): Row[] {
  const rows: Row[] = [];
  for (const line of lines) {
    const row = rows.at(-1) ?? [];
    const cell = row.at(-1) ?? [];
    const last = cell.at(-1);
    const level = line.y - line.size * LINE_STEP * SAME_BASELINE;
    const beside = (row[0] ?? []).findIndex(({ y }) => y > level);

    if (last && isBeneath(line, last)) cell.push(line);
    else if (last && line.left > last.right && row.flat().some(({ y }) => y > level)) {
      // The lines of the first cell that are above this one were a paragraph before the table.
      if (row.length === 1 && beside > 0) rows.splice(-1, 0, [cell.splice(0, beside)]);
      row.push([line]);
    } else rows.push([[line]]);
  }
  return rows;
}

function isBeneath(line: Piece, above: Piece): boolean {
  const step = (line.y - above.y) / line.size;
  const overlaps = line.left < above.right && line.right > above.left;
  return overlaps && step > 0 && step < LINE_STEP && sizeOf(line) === sizeOf(above);
}

/** The fullest rows say where the columns are, and a row with empty cells is placed by them. One row alone is plain text. */
function tableOf(rows: Row[]): Block[] {
  if (rows.length < 2) return rows.map((row) => paragraphOf(row.flat()));
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const full = rows.filter((row) => row.length === width);
  const ends = Array.from({ length: width - 1 }, (_, column) =>
    Math.max(...full.flatMap((row) => row[column] ?? []).map(({ right }) => right)),
  );

  const grid = rows.map((row) => {
    const texts = new Array<string>(width).fill('');
    for (const [place, cell] of row.entries()) {
      const column = row.length === width ? place : ends.filter((end) => cell.every(({ left }) => left >= end)).length;
      texts[column] = `${texts[column]} ${paragraphOf(cell).text}`;
    }
    return texts;
  });
  return [{ rows: grid, size: sizeOf(rows.at(-1)?.[0]?.[0] as Piece), length: grid.join('').length }];
}

function paragraphOf(lines: Cell): Block & { text: string } {
  const text = lines
    .map(
      (line, index) =>
        (index === 0 ? '' : jointOf(lines[index - 1] as Piece, line)) + line.text.replace(/^[\uE000-\uF8FF•] ?/, '- '),
    )
    .join('');
  return { text, size: sizeOf(lines[0] as Piece), length: text.length };
}

/** Chinese and Japanese lines break inside words, so nothing goes between them. */
function jointOf(above: Piece, line: Piece): string {
  if (LIST_MARK.test(line.text.split(' ', 1)[0] ?? '')) return '\n';
  const isUnspaced = WIDE.test(above.text.slice(-1)) && WIDE.test(line.text.slice(0, 1)) && line.y > above.y;
  return isUnspaced || above.text.endsWith('-') ? '' : ' ';
}

function sizeOf({ size }: Piece): number {
  return Math.round(size * 2) / 2;
}
