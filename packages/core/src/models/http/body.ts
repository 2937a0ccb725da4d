import type { FilePart } from '../../values/messages.js';
import type { ChunkListener, ModelChunk, ModelRequest, ModelSettings } from '../model.js';

const END = Buffer.from(']}');

/** Items of a JSON list, each after a comma. */
export function listItems(values: readonly object[]): Buffer {
  return Buffer.from(values.length > 0 ? `,${JSON.stringify(values).slice(1, -1)}` : '');
}

/** A member of a JSON object, after a comma. */
export function member(name: string, value: unknown): Buffer {
  return Buffer.from(`,"${name}":${JSON.stringify(value)}`);
}

/** A request's JSON up to its list of messages: those fields, then those members, then the list's name. */
export function headOf(fields: object, members: Buffer[], listName: string): Buffer[] {
  return [Buffer.from(JSON.stringify(fields).slice(0, -1)), ...members, Buffer.from(`,"${listName}":[`)];
}

/** The whole request. The first of `items` loses its comma. */
export function jsonBody(head: Buffer[], items: Buffer[]): Buffer {
  if (items[0]) items[0] = items[0].subarray(1);
  return Buffer.concat(head.concat(items, END));
}

type HeadEncoder<Head> = (request: ModelRequest, emit: ChunkListener) => Head;

/** Encodes all but the messages only when something in it has changed, which within a run is seldom. */
export function oncePerChange<Head>(encode: HeadEncoder<Head>): HeadEncoder<Head> {
  const latest = new WeakMap<ModelSettings, { inputs: unknown[]; head: Head; warnings: ModelChunk[] }>();
  return (request, emit) => {
    const { settings, system, tools, providerTools, toolsOff, outputSchema } = request;
    const inputs = [system, tools, providerTools, toolsOff, outputSchema];
    let known = latest.get(settings);
    if (!known?.inputs.every((input, index) => input === inputs[index])) {
      const warnings: ModelChunk[] = [];
      known = { inputs, warnings, head: encode(request, (warning) => warnings.push(warning)) };
      latest.set(settings, known);
    }
    for (const warning of known.warnings) emit(warning);
    return known.head;
  };
}

/** A file's address, or its bytes in the form of one. */
export function urlOf({ url, mediaType, base64 }: FilePart): string {
  return url ?? `data:${mediaType};base64,${base64}`;
}
