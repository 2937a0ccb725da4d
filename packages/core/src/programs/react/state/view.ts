import type { ViewReference } from '../../../journal/facts.js';
import type { ToolSpec } from '../../../models/model.js';
import type { Message, ToolMessage } from '../../../values/messages.js';

/** A message in the working view. `seq` is its fact's, unless compaction wrote it. */
export interface ViewItem {
  message: Message;
  seq?: number;
  /** Set when the message is no longer as its fact has it. */
  isRewritten?: true;
}

export type Rewrite = [place: number, message: Message];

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

export function referenceOf({ seq, message, isRewritten }: ViewItem): ViewReference {
  return isRewritten ? { ...message, seq } : (seq ?? message);
}

export function resolveReferences(references: readonly ViewReference[], known: ViewItem[]): ViewItem[] {
  const bySeq = new Map(known.map((item) => [item.seq, item]));
  return references.map((reference) => {
    const item = typeof reference === 'number' ? bySeq.get(reference) : itemIn(reference);
    if (!item) throw new Error(`The working view refers to fact ${reference}, which it does not hold.`);
    return item;
  });
}

function itemIn({ seq, ...message }: Exclude<ViewReference, number>): ViewItem {
  return seq === undefined ? { message } : { message, seq, isRewritten: true };
}

export function rewritten(view: View, rewrites: readonly Rewrite[]): View {
  const items = itemsOf(view);
  for (const [place, message] of rewrites) items[place] = itemIn({ ...message, seq: items[place]?.seq });
  return append(undefined, items);
}

/** Replaces as many of the last messages as there are references. */
export function withTail(view: View, references: readonly ViewReference[]): View {
  const old: ViewItem[] = [];
  let kept = view;
  for (; kept && old.length < references.length; kept = kept.before) old.push(kept.last);
  return append(kept, resolveReferences(references, old));
}

/** The messages after the model's last reply, found without going through the rest. */
export function sinceLastReply(view: View): ViewItem[] {
  const items: ViewItem[] = [];
  for (let node = view; node && node.last.message.role !== 'assistant'; node = node.before) items.push(node.last);
  return items.reverse();
}

/** The part of a request that is the same from round to round, and is stored once by its hash. */
export interface Prefix {
  system?: string;
  tools: readonly ToolSpec[];
}

export interface StoredPrefix extends Prefix {
  hash: string;
  data: string;
}

/** The results that came after the model last spoke. */
export function unseenResults(items: readonly ViewItem[]): ToolMessage[] {
  return items.slice(lastReplyIn(items) + 1).flatMap(({ message }) => (message.role === 'tool' ? message : []));
}

export function lastReplyIn(items: readonly ViewItem[]): number {
  return items.findLastIndex(({ message }) => message.role === 'assistant');
}
