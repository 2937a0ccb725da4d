import { AgentError } from 'agentx-ts';

export interface DocumentFile {
  /** Its extension says what it is. */
  name: string;
  bytes: Uint8Array;
}

export interface Parsed {
  /** A line `<!-- page 3 -->` begins each page or slide. */
  markdown: string;
  /** What could not be read, when the rest could. */
  warnings?: string[];
}

export interface Parser {
  /** Part of a document's fingerprint, so that it is parsed again when this changes. */
  id: string;
  parse(file: DocumentFile, options: { encoding?: string; signal?: AbortSignal }): Promise<Parsed>;
}

export const PAGE_MARK = /^<!-- page (\d+) -->$/gm;

export function pageMark(page: number): string {
  return `<!-- page ${page} -->`;
}

export function heading(level: number, text: string): string {
  return `${'#'.repeat(Math.min(level, 6))} ${text.replace(/\s+/g, ' ').trim()}`;
}

/** Keeps a line of plain text from being read as a heading or a code fence. */
export function plain(text: string): string {
  return text.replace(/^(?=#{1,6} |```|~~~)/gm, '\\');
}

export function joinBlocks(blocks: (string | undefined | false)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

/** `why` follows the file's name. */
export function unreadable(name: string, why: string, cause?: unknown): AgentError {
  return new AgentError('DOCUMENT_UNREADABLE', `${name} ${why}`, { cause });
}
