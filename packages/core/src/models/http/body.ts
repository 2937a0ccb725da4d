import type { FilePart } from '../../values/messages.js';

const END = Buffer.from(']}');

/** Items of a JSON list, each after a comma. */
export function listItems(values: readonly object[]): Buffer {
  return Buffer.from(values.length > 0 ? `,${JSON.stringify(values).slice(1, -1)}` : '');
}

/** A member of a JSON object, after a comma. */
export function member(name: string, value: unknown): Buffer {
  return Buffer.from(`,"${name}":${JSON.stringify(value)}`);
}

/** A JSON object with those fields and members, and then a list. The first of `items` loses its comma. */
export function jsonBody(fields: object, members: Buffer[], listName: string, items: Buffer[]): Buffer {
  const head = Buffer.from(JSON.stringify(fields).slice(0, -1));
  const first = items[0]?.subarray(1) ?? Buffer.alloc(0);
  return Buffer.concat([head, ...members, Buffer.from(`,"${listName}":[`), first].concat(items.slice(1), END));
}

/** A file's address, or its bytes in the form of one. */
export function urlOf({ url, mediaType, base64 }: FilePart): string {
  return url ?? `data:${mediaType};base64,${base64}`;
}
