import { PAGE_MARK } from '../parsing/parser.js';

export interface Span {
  start: number;
  end: number;
}

/** What is cut only if it cannot fit in a chunk. */
export interface Unit extends Span {
  /** A table's first two lines, which its later chunks repeat. */
  header?: string;
}

export interface Section extends Span {
  headings: string[];
}

/** The structure of a Markdown text. Each list is in order, and its spans do not overlap. */
export interface Outline {
  sections: Section[];
  units: Unit[];
  pages: { start: number; page: number }[];
}

const MAX_HEADING_LENGTH = 200;
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[ :|-]+$/;
const IMAGE = /!\[[^\]\n]{0,1000}\]\([^)\n]{0,2000}\)/g;

export function outlineOf(text: string): Outline {
  const lines = text.split('\n');
  const starts = [0];
  for (const line of lines) starts.push((starts.at(-1) as number) + line.length + 1);
  const spanOf = (first: number, next: number) => ({
    start: starts[first] as number,
    end: (starts[next] as number) - 1,
  });
  const findFrom = (first: number, isEnd: (line: string) => boolean) => {
    let index = first;
    while (index < lines.length && !isEnd(lines[index] as string)) index++;
    return index;
  };

  const sections = new Sections(text.length);
  const units: Unit[] = [];
  const pages: Outline['pages'] = [];
  const frontMatter = /^---\n\w[^\n]*:(?:[^\n]*\n){1,100}?---(?=\n|$)/.exec(text)?.[0].split('\n').length ?? 0;
  if (frontMatter) sections.hasBody = true;

  for (let index = frontMatter; index < lines.length; index++) {
    const [line = '', below = ''] = [lines[index], lines[index + 1]];
    const start = starts[index] as number;
    if (!line.trim()) continue;
    const [, fence] = FENCE.exec(line) ?? [];
    const [, hashes] = /^ {0,3}(#{1,6})[ \t]+\S/.exec(line) ?? [];
    const [mark] = line.startsWith('<!--') ? line.matchAll(PAGE_MARK) : [];

    if (mark) {
      pages.push({ start, page: Number(mark[1]) });
      units.push(spanOf(index, index + 1));
    } else if (hashes) sections.open(start, hashes.length, line.trim().slice(hashes.length).replace(/ #+$/, ''));
    else if (!fence && /^(={3,}|-{3,}) *$/.test(below) && !lines[index - 1]?.trim()) {
      sections.open(start, below.startsWith('=') ? 1 : 2, line);
      index++;
    } else {
      sections.hasBody = true;
      let next = index + 1;
      if (fence) {
        const isClosing = (each: string) => each.trim().startsWith(fence) && /^[`~]+$/.test(each.trim());
        next = Math.min(findFrom(next, isClosing) + 1, lines.length);
        units.push(spanOf(index, next));
      } else if (line.includes('|') && TABLE_RULE.test(below)) {
        next = findFrom(next, (each) => !each.includes('|'));
        units.push({ ...spanOf(index, next), header: `${line}\n${below}\n` });
      } else {
        for (const image of line.matchAll(IMAGE))
          units.push({ start: start + image.index, end: start + image.index + image[0].length });
      }
      index = next - 1;
    }
  }
  return { sections: sections.all, units, pages };
}

class Sections {
  readonly all: Section[];
  hasBody = false;
  #path: { level: number; title: string }[] = [];

  constructor(private readonly length: number) {
    this.all = [{ start: 0, end: length, headings: [] }];
  }

  /** A heading with nothing but a subheading beneath it stays with that. */
  open(start: number, level: number, title: string): void {
    const current = this.all.at(-1) as Section;
    const continues = !this.hasBody && level > (this.#path.at(-1)?.level ?? 0);
    this.#path = [
      ...this.#path.filter((above) => above.level < level),
      { level, title: title.trim().slice(0, MAX_HEADING_LENGTH) },
    ];
    const headings = this.#path.map((each) => each.title);
    if (continues) current.headings = headings;
    else {
      current.end = start;
      this.all.push({ start, end: this.length, headings });
    }
    this.hasBody = false;
  }
}

/** The last item that starts at or before a position. */
export function lastFrom<Item extends { start: number }>(items: readonly Item[], position: number): Item | undefined {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle] as Item).start <= position) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}
