import { MAX_VALUE_LENGTH } from './checks.js';
import { AgentError, messageOf } from './errors.js';
import { isObject, type JsonObject, toJson } from './json.js';
import type { FilePart, TextPart, UserMessage } from './messages.js';

/** Bytes, base64 or a data URL. An image can also be an http(s) URL, which the provider fetches. */
export type FileData = Uint8Array | ArrayBuffer | URL | string;

/** `mediaType` is needed unless the data is a URL. */
export type InputPart =
  | string
  | { type: 'text'; text: string }
  | { type: 'image'; image: FileData; mediaType?: string }
  | { type: 'file'; data: FileData; mediaType?: string; filename?: string };

/** Text, or text with images and files. */
export type Input = string | readonly InputPart[];

const TEXT_MEDIA_TYPE = /^text\/|^application\/(.+\+)?(json|xml|yaml)$/;

/** Refuses here whatever a provider would refuse in every later request of the conversation. */
export function toUserMessage(input: Input, params?: Record<string, unknown>): UserMessage {
  try {
    const parts = typeof input === 'string' ? [input] : input;
    if (!Array.isArray(parts)) throw new Error('it must be a string or a list of parts');
    const content = parts.map(toPart).filter((part) => part.type === 'file' || part.text.trim());
    if (content.length === 0) throw new Error('it is empty');

    const texts = content.map((part) => (part.type === 'text' ? part.text : (part.base64 ?? '')));
    const length = texts.reduce((sum, text) => sum + text.length, 0);
    if (length > MAX_VALUE_LENGTH) throw tooLarge(length);
    if (params !== undefined && !isObject(params)) throw new Error('params must be an object');
    const hasParams = params !== undefined && Object.keys(params).length > 0;
    return { role: 'user', content, ...(hasParams && { params: toJson(params) as JsonObject }) };
  } catch (cause) {
    throw new AgentError('INVALID_INPUT', `The message cannot be sent: ${messageOf(cause)}.`, { cause });
  }
}

export function toFilePart(data: unknown, mediaType: string | undefined, filename?: string): FilePart {
  const source = data instanceof URL ? data.href : data;
  const named = { type: 'file', ...(filename && { filename }) } as const;
  if (typeof source === 'string' && /^https?:\/\//i.test(source)) {
    if (!mediaType?.startsWith('image/')) {
      throw new Error('only an image can be given by URL; pass the bytes of a file');
    }
    return { ...named, mediaType, url: new URL(source).href };
  }

  const dataUrl = typeof source === 'string' ? /^data:([^;,]+)[^,]*;base64,/.exec(source) : null;
  const base64 = toBase64(dataUrl ? (source as string).slice(dataUrl[0].length) : source);
  const type = (dataUrl?.[1] ?? mediaType)?.split(';')[0]?.trim().toLowerCase();
  if (!type || !/^[\w.+-]+\/[\w.+-]+$/.test(type)) throw new Error('a file needs a mediaType, such as image/png');

  const file = { ...named, mediaType: type === 'image/jpg' ? 'image/jpeg' : type, base64 };
  if (isTextFile(file)) checkEncoding(file);
  return file;
}

function toPart(part: InputPart): TextPart | FilePart {
  if (typeof part === 'string') return { type: 'text', text: part };
  if (part?.type === 'text' && typeof part.text === 'string') return { type: 'text', text: part.text };
  if (part?.type === 'image') return toFilePart(part.image, part.mediaType ?? 'image/*');
  if (part?.type === 'file') return toFilePart(part.data, part.mediaType, part.filename);
  throw new Error('each part must be a string, or have the type text, image or file');
}

function toBase64(data: unknown): string {
  const bytes = data instanceof ArrayBuffer ? new Uint8Array(data) : data;
  if (typeof bytes !== 'string' && !(bytes instanceof Uint8Array)) throw new Error('a file has no data');
  if (bytes.length === 0) throw new Error('a file is empty');
  if (bytes.length > MAX_VALUE_LENGTH) throw tooLarge(bytes.length);
  if (typeof bytes !== 'string') return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64');

  const base64 = bytes.replace(/[\r\n]/g, '');
  if (base64.length % 4 === 0 && !/[^A-Za-z0-9+/=]/.test(base64)) return base64;
  throw new Error("a file's data must be bytes, base64 or a URL; for a path, pass what readFile returns");
}

function checkEncoding(file: FilePart): void {
  try {
    decodeTextFile(file);
  } catch {
    throw new Error(`${file.filename ?? 'a text file'} is not UTF-8; save it as UTF-8, or pass its text`);
  }
}

function tooLarge(length: number): Error {
  return new Error(`it is ${length} characters long with its files, and the limit is ${MAX_VALUE_LENGTH}`);
}

export function isTextFile({ mediaType }: FilePart): boolean {
  return TEXT_MEDIA_TYPE.test(mediaType);
}

/** Throws on bytes that are not UTF-8. */
export function decodeTextFile({ base64 = '' }: FilePart): string {
  return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.from(base64, 'base64'));
}
