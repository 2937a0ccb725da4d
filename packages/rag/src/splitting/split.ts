import { checkCounts, checkKeys, invalidOptions, type KeysOf } from 'agentx-ts/kit';
import { PAGE_MARK } from '../parsing/parser.js';
import { cut } from './cut.js';
import { lastFrom, type Outline, outlineOf, type Span } from './outline.js';

export interface SplitOptions {
  /** `length` cuts between words, `separators` at the best separator, and `heading` also at every heading. Default `heading`. */
  by?: 'heading' | 'separators' | 'length';
  /** The characters in a child chunk, which is what gets searched. Default 512. */
  size?: number;
  /** The most characters that a child repeats of the one before. Default 64, or an eighth of `size`. */
  overlap?: number;
  /** The characters in a parent chunk, which is what a search returns. Default four times `size`; false returns children. */
  parentSize?: number | false;
  /** Where to cut, the best first. Default: paragraphs, lines, sentences, clauses and spaces, with CJK punctuation. */
  separators?: readonly string[];
}

export interface Chunk extends Span {
  /** The Markdown from `start` to `end`, without page marks. A table that began earlier gets its header again. */
  text: string;
  headings: string[];
  page?: number;
  lastPage?: number;
}

export interface ParentChunk extends Chunk {
  children: Chunk[];
}

const KEYS: KeysOf<SplitOptions> = { by: true, size: true, overlap: true, parentSize: true, separators: true };

const SEPARATORS = [
  ['\n\n'],
  ['\n'],
  ['. ', '! ', '? ', '。', '！', '？', '。”', '！”', '？”', '।'],
  ['; ', '；', ': ', '：'],
  [', ', '，', '、'],
  [' ', '\t'],
];

/** A parent repeats a table's header up to this length. A child repeats one only if that is no longer than itself. */
const MAX_HEADER_LENGTH = 8000;

/** The options, checked and with defaults. */
export function splitRules(options: SplitOptions = {}) {
  checkKeys('split', options, KEYS);
  const { by = 'heading', size = 512, overlap = Math.min(64, size >> 3), parentSize = size * 4 } = options;
  checkCounts({ 'split.size': size }, 16);
  checkCounts({ 'split.overlap': overlap }, 0);
  checkCounts({ 'split.parentSize': parentSize || undefined }, size);
  if (overlap > size / 2) throw invalidOptions('split.overlap must be at most half of split.size.');
  if (!['heading', 'separators', 'length'].includes(by))
    throw invalidOptions("split.by must be 'heading', 'separators' or 'length'.");
  const separators = options.separators?.filter(Boolean).map((mark) => [mark]) ?? SEPARATORS;
  return { by, size, overlap, parentSize, separators: by === 'length' ? [] : separators };
}

/** Splits Markdown into parents, and each of those into children. Nothing but white space is left out. */
export function splitMarkdown(markdown: string, options: SplitOptions = {}): ParentChunk[] {
  const rules = splitRules(options);
  const { by, parentSize } = rules;
  const outline = outlineOf(markdown);
  const chunksOf = (within: Span, change = {}, longestHeader = rules.size) =>
    cut(markdown, within, outline.units, { ...rules, ...change }).flatMap(
      (span) => chunkOf(markdown, span, outline, longestHeader) ?? [],
    );

  const sections = by === 'heading' ? outline.sections : [{ start: 0, end: markdown.length }];
  return sections.flatMap((section) =>
    parentSize
      ? chunksOf(section, { size: parentSize, overlap: 0 }, MAX_HEADER_LENGTH).map((parent) => ({
          ...parent,
          children: chunksOf(parent),
        }))
      : chunksOf(section).map((chunk) => ({ ...chunk, children: [chunk] })),
  );
}

function chunkOf(
  markdown: string,
  span: Span,
  { sections, units, pages }: Outline,
  longestHeader: number,
): Chunk | undefined {
  const visible = markdown.slice(span.start, span.end).replace(PAGE_MARK, (mark) => ' '.repeat(mark.length));
  const start = span.end - visible.trimStart().length;
  const end = span.start + visible.trimEnd().length;
  if (start >= end) return undefined;

  const table = lastFrom(units, start);
  const header =
    table?.header &&
    table.header.length < longestHeader &&
    start >= table.start + table.header.length &&
    start < table.end
      ? table.header
      : '';
  const text = header + markdown.slice(start, end).replace(/^<!-- page \d+ -->\n*/gm, '');
  const [page, lastPage] = [start, end - 1].map((position) => lastFrom(pages, position)?.page);
  return {
    text,
    start,
    end,
    headings: lastFrom(sections, start)?.headings ?? [],
    ...(page !== undefined && { page, lastPage }),
  };
}
