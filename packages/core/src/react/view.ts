import type { Message } from '../journal/messages.js';

/** A message in the working view. `seq` is its fact's, unless compaction wrote it. */
export interface ViewItem {
  message: Message;
  seq?: number;
}

/** The messages that the model sees, as a linked list: appending is pure, and costs the same at any length. */
export type View = { last: ViewItem; before: View; length: number } | undefined;

export function append(view: View, items: readonly ViewItem[]): View {
  return items.reduce((before: View, last) => ({ last, before, length: (before?.length ?? 0) + 1 }), view);
}

export function itemsOf(view: View): ViewItem[] {
  const items = new Array<ViewItem>(view?.length ?? 0);
  for (let node = view; node; node = node.before) items[node.length - 1] = node.last;
  return items;
}

/** The view as it is stored: a `seq` for each message that has a fact, and the others in full. */
export function referencesOf(view: View): (number | Message)[] {
  return itemsOf(view).map(({ seq, message }) => seq ?? message);
}

export function resolveReferences(references: (number | Message)[], known: ViewItem[]): View {
  const bySeq = new Map(known.map((item) => [item.seq, item]));
  const resolve = (reference: number | Message): ViewItem => {
    const item = typeof reference === 'number' ? bySeq.get(reference) : { message: reference };
    if (!item) throw new Error(`The working view refers to fact ${reference}, which it does not hold.`);
    return item;
  };
  return append(undefined, references.map(resolve));
}
