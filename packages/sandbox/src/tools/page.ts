import { z } from 'zod';

const MAX_LINE_LENGTH = 2000;

/** The input fields of a tool that gives its lines in pages. */
export function paging(defaultLimit: number) {
  return {
    offset: z.int().min(0).default(1).describe('The number of the first line to give, from 1'),
    limit: z.int().min(1).default(defaultLimit).describe('How many lines to give at most'),
  };
}

export interface PageRequest {
  offset: number;
  limit: number;
  maxLength: number;
  /** The answer if there is no line at all. */
  empty: string;
  label?(number: number): string;
}

/** Reads only as far as the page goes, and says how to get the next one. */
export async function pageOf(lines: Iterable<string> | AsyncIterable<string>, request: PageRequest): Promise<string> {
  const { offset, limit, maxLength, empty, label } = request;
  const page: string[] = [];
  let length = 0;
  let number = 0;
  for await (const line of lines) {
    if (++number < offset) continue;
    const shown = (label?.(number) ?? '') + shortened(line);
    length += shown.length + 1;
    if (page.length === limit || (page.length > 0 && length > maxLength)) {
      return `${page.join('\n')}\n\n(There is more: go on from offset ${number}.)`;
    }
    page.push(shown);
  }
  if (page.length > 0) return page.join('\n');
  return number === 0 ? empty : `There is no line ${offset}: the last is ${number}.`;
}

function shortened(line: string): string {
  const extra = line.length - MAX_LINE_LENGTH;
  return extra > 0 ? `${line.slice(0, MAX_LINE_LENGTH).toWellFormed()} [and ${extra} more characters]` : line;
}
