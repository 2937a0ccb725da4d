import { lastFrom, type Span, type Unit } from './outline.js';

export interface CutRules {
  size: number;
  overlap: number;
  /** Groups of equally good places to cut after, the best first. */
  separators: readonly (readonly string[])[];
}

/** A good separator is not worth a chunk shorter than this share of the size. */
const SHORTEST = 0.25;
/** How much text around a position is enough to find the edges of its word. */
const CONTEXT = 24;

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** Covers a stretch of text with spans of at most `size`, none of which begins or ends inside a unit that would fit. */
export function cut(
  text: string,
  within: Span,
  units: readonly Unit[],
  { size, overlap, separators }: CutRules,
): Span[] {
  const unitAround = (position: number) => {
    const unit = lastFrom(units, position - 1);
    return unit && position < unit.end ? unit : undefined;
  };

  /** The place to end a span that starts at `start` and has to get past `reached`. */
  function endOf(start: number, reached: number): number {
    const unit = unitAround(start + size);
    const limit = unit && unit.end - unit.start <= size ? unit.start : start + size;
    if (limit < start + size) return limit;

    const from = Math.max(start + Math.floor(size * SHORTEST), reached);
    const window = text.slice(from, limit);
    // A table or a code block that is too long is cut between its lines.
    for (const group of unit ? [['\n'], ...separators] : separators) {
      const ends = group.flatMap((mark) =>
        window.includes(mark) ? from + window.lastIndexOf(mark) + mark.length : [],
      );
      if (ends.length === 0) continue;
      const around = unitAround(Math.max(...ends));
      return around && around !== unit ? Math.min(around.end, limit) : Math.max(...ends);
    }
    return wordEdge(text, limit, from);
  }

  /** The first good place to start within the overlap. Rows and code are not repeated. */
  function startAfter({ start, end }: Span): number {
    const from = Math.max(end - overlap, start + 1);
    const touched = lastFrom(units, end - 1);
    if (from >= end || (touched && touched.end > from)) return end;
    const window = text.slice(from, end).trimEnd().slice(0, -1);
    for (const group of separators) {
      const starts = group.flatMap((mark) => (window.includes(mark) ? from + window.indexOf(mark) + mark.length : []));
      if (starts.length > 0) return Math.min(...starts);
    }
    return wordEdge(text, from, from - 1, true);
  }

  const spans: Span[] = [];
  let reached = within.start;
  for (let start = reached; reached < within.end; ) {
    let end = start + size >= within.end ? within.end : endOf(start, reached);
    // The overlap left no room for the unit that comes next.
    if (!text.slice(reached, end).trim() && start < reached) {
      start = reached;
      continue;
    }
    end = Math.max(end, reached + 1);
    spans.push({ start, end });
    start = Math.min(startAfter({ start, end }), end);
    reached = end;
  }
  return spans;
}

/** The edge of the word at a position: its start if that is after `after`, or with `forward`, its end. Never within a character. */
function wordEdge(text: string, position: number, after: number, forward = false): number {
  const offset = Math.max(0, position - CONTEXT);
  const word = segmenter.segment(text.slice(offset, position + CONTEXT)).containing(position - offset);
  const start = offset + (word?.index ?? 0);
  if (word && start === position) return position;
  if (word && word.segment.length < CONTEXT) {
    if (forward) return start + word.segment.length;
    if (start > after) return start;
  }
  return /[\uDC00-\uDFFF]/.test(text.charAt(position)) ? position - 1 : position;
}
