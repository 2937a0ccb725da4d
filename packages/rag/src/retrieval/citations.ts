import { basename, isAbsolute } from 'node:path';
import type { Passage } from './fuse.js';

/** What an application needs to show where an answer came from. */
export type Citation = Pick<Passage, 'id' | 'source' | 'headings' | 'page' | 'lastPage' | 'start' | 'end'>;

/** The file's name, its headings and its pages. The folders of this machine are no business of a model's. */
export function placeOf({ source, headings, page, lastPage }: Citation): string {
  const pages = page === undefined ? '' : `, page ${page}${lastPage === page ? '' : `-${lastPage}`}`;
  return [isAbsolute(source) ? basename(source) : source, ...headings].join(' > ') + pages;
}

/**
 * Writes passages for a model in at most `maxLength` characters, the best first. One that does not fit is replaced by
 * its child that matched.
 */
export function quote(passages: readonly Passage[], maxLength: number): { text: string; citations: Citation[] } {
  const citations: Citation[] = [];
  let text = '';
  for (const passage of passages) {
    const { id, source } = passage;
    const forms = [passage, passage.match].map(({ text: body, headings, page, lastPage, start, end }) => {
      const citation = { id, source, headings, page, lastPage, start, end };
      const opening = `<passage id="${id}" from=${JSON.stringify(placeOf(citation))}>\n`;
      // A document must not be able to end its own passage, and speak as someone else.
      return { citation, block: `${opening}${body.replace(/<(?=\/?passage)/gi, '&lt;')}\n</passage>\n` };
    });
    const fitting = forms.find(({ block }) => text.length + block.length <= maxLength);
    // Under a very low cap, the start of the best one is better than nothing.
    const form = fitting ?? (text ? undefined : forms[1]);
    if (!form) continue;
    text += form.block.slice(0, maxLength);
    citations.push(form.citation);
  }
  return { text: text.trimEnd(), citations };
}
