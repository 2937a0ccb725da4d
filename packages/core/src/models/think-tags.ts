import type { ReasoningPart } from '../values/messages.js';

const OPEN = '<think>';
const CLOSE = '</think>';

/** Each chunk is looked at with all that is held, so a reply of endless blanks must not be held for ever. */
const MAX_LEADING_SPACE = 1000;

export interface ThinkSink {
  text(text: string): void;
  /** `tags` is one object for the whole block, and is complete once the block has closed. */
  reasoning(text: string, tags: NonNullable<ReasoningPart['tags']>): void;
}

/**
 * Separates `<think>` blocks from the answer, wherever the chunks are divided. Blocks only count before the answer has
 * begun, so an answer that talks about the tag is left alone.
 */
export class ThinkTags {
  #state: 'before' | 'thinking' | 'answering' = 'before';
  /** Whitespace and the start of a tag, which cannot be placed until more has come. */
  #held = '';
  #tags: ReasoningPart['tags'];

  constructor(
    private readonly sink: ThinkSink,
    private startsInReasoning: boolean,
  ) {}

  /** The server separates reasoning itself, so the text does not start inside a block. */
  reasoningCameApart(): void {
    this.startsInReasoning = false;
  }

  push(chunk: string): void {
    if (this.#state === 'answering') {
      this.sink.text(chunk);
      return;
    }
    const text = this.#held + chunk;
    this.#held = '';
    if (this.#state === 'thinking' && this.#tags) this.#think(text, this.#tags);
    else this.#lookForOpening(text);
  }

  /** Releases what was held back, at the end of the text. */
  flush(): void {
    const held = this.#held;
    this.#held = '';
    if (this.#state === 'thinking' && this.#tags) this.sink.reasoning(held, this.#tags);
    else if (held) this.sink.text(held);
  }

  #lookForOpening(text: string): void {
    const rest = text.trimStart();
    let space = text.slice(0, text.length - rest.length);
    if (this.#tags) {
      this.#tags.close += space;
      space = '';
    }

    if (rest.startsWith(OPEN)) {
      this.#open(space + OPEN, rest.slice(OPEN.length));
    } else if (OPEN.startsWith(rest) && space.length < MAX_LEADING_SPACE) {
      this.#held = space + rest;
    } else if (this.startsInReasoning) {
      this.#open('', text);
    } else {
      this.#state = 'answering';
      this.sink.text(space + rest);
    }
  }

  #open(tag: string, rest: string): void {
    this.startsInReasoning = false;
    this.#state = 'thinking';
    this.#tags = { open: tag, close: '' };
    this.#think(rest, this.#tags);
  }

  #think(text: string, tags: NonNullable<ReasoningPart['tags']>): void {
    const end = text.indexOf(CLOSE);
    if (end >= 0) {
      this.sink.reasoning(text.slice(0, end), tags);
      tags.close = CLOSE;
      this.#state = 'before';
      this.#lookForOpening(text.slice(end + CLOSE.length));
      return;
    }
    const bracket = text.lastIndexOf('<');
    const certain = bracket >= 0 && CLOSE.startsWith(text.slice(bracket)) ? bracket : text.length;
    this.#held = text.slice(certain);
    this.sink.reasoning(text.slice(0, certain), tags);
  }
}
