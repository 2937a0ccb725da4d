import { printable } from './screen.js';

/** Lines of aligned columns. Text of unknown width belongs in the last. */
export function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => printable(cell).replace(/[\n\t]/g, ' ')));
  const widths = cells.reduce<number[]>(
    (most, row) => row.map(({ length }, index) => Math.max(length, most[index] ?? 0)),
    [],
  );
  return cells
    .map((row) =>
      row
        .map((cell, index) => cell.padEnd(widths[index] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
