/** Prints a Markdown table. */
export function printTable(header, rows) {
  const rule = header.map(() => '---');
  for (const cells of [header, rule, ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}

/** Leaves out what was not measured, and is undefined if nothing was. */
export function median(values) {
  const sorted = values.filter((value) => value !== undefined).sort((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)];
}
