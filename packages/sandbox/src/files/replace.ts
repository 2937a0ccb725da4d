const LINE_END = /\r?\n/g;

/**
 * Replaces text wherever it matches with any line endings. New lines get the endings of the lines that they replace,
 * and all else stays as it was. Throws if there is no match or, without `all`, more than one.
 */
export function replaceText(
  text: string,
  old: string,
  replacement: string,
  all: boolean,
): { text: string; count: number } {
  const plain = text.replaceAll('\r\n', '\n');
  const wanted = old.replaceAll('\r\n', '\n');
  const first = plain.indexOf(wanted);
  if (first === -1)
    throw new Error('oldString is not in the file. Read the file, and copy the text exactly, without line numbers.');
  if (!all && plain.includes(wanted, first + 1)) {
    throw new Error('oldString is in the file more than once. Add the text around it, or set replaceAll.');
  }

  const newLines = replacement.split(LINE_END);
  const kept = plain.split(wanted);
  const pieces: string[] = [];
  let position = 0;
  /** Takes the next part of the original, given that part as it is in `plain`. */
  const take = (part: string) => {
    const start = position;
    for (let count = 0; count < part.length; count++) position += text.startsWith('\r\n', position) ? 2 : 1;
    return text.slice(start, position);
  };

  let usual = text.match(/\r?\n/)?.[0] ?? '\n';
  for (const [index, part] of kept.entries()) {
    const before = take(part);
    pieces.push(before);
    if (index === kept.length - 1) break;
    const endings = take(wanted).match(LINE_END) ?? [];
    usual = endings.at(-1) ?? before.match(LINE_END)?.at(-1) ?? usual;
    pieces.push(newLines.map((line, number) => (number === 0 ? line : (endings[number - 1] ?? usual) + line)).join(''));
  }
  return { text: pieces.join(''), count: kept.length - 1 };
}
