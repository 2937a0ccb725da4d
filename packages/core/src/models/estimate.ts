import { estimateTokenCount } from 'tokenx';
import { decodeTextFile, isTextFile } from '../values/input.js';
import { cached } from '../values/maps.js';
import { type AssistantPart, type Message, storedTextOf } from '../values/messages.js';
import type { ModelUsage } from '../values/usage.js';
import type { ModelRequest, ReportedUsage } from './model.js';

const TOKENS_PER_MESSAGE = 4;
/** Chat templates differ, and some spend this much on a message's frame. */
const GENEROUS_TOKENS_PER_MESSAGE = 10;
const TOKENS_PER_CALL = 10;
const SAMPLES = 32;
const SAMPLE_CHARS = 256;
/** About what providers charge for a picture of ordinary size. */
const TOKENS_PER_FILE = 1000;

const counted = new WeakMap<object, number>();
const generouslyCounted = new WeakMap<object, number>();

/** What the provider reported, with an estimate in place of each figure that it left out. */
export function completeUsage(reported: ReportedUsage, request: ModelRequest, reply: Message): ModelUsage {
  // No request is empty, so a server that reports zero input does not count at all.
  const inputTokens = reported.inputTokens || estimateRequest(request);
  const outputReported = reported.inputTokens ? reported.outputTokens : reported.outputTokens || undefined;
  const outputTokens = outputReported ?? measure(reply, estimateText);
  return {
    inputTokens,
    outputTokens,
    totalTokens: inputTokens + outputTokens,
    cachedInputTokens: reported.cachedInputTokens ?? 0,
    cacheWriteTokens: reported.cacheWriteTokens ?? 0,
    reasoningTokens: reported.reasoningTokens ?? 0,
    estimated: !reported.inputTokens || outputReported === undefined,
  };
}

/** Four bytes a token. It takes no time, and is close for prose in most scripts. */
export function roughTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 4);
}

/** The higher of the two estimates, for deciding to compact. */
export function generousTokens(text: string): number {
  return Math.max(roughTokens(text), estimateText(text));
}

/** The lower of the two, for deciding that something cannot fit. */
export function leanTokens(text: string): number {
  return Math.min(roughTokens(text), bySamples(text, estimateTokenCount));
}

export function roughMessageTokens(message: Message, perFile = TOKENS_PER_FILE): number {
  return TOKENS_PER_MESSAGE + measure(message, roughTokens, perFile);
}

export function generousMessageTokens(message: Message): number {
  return cached(generouslyCounted, message, () => GENEROUS_TOKENS_PER_MESSAGE + measure(message, generousTokens));
}

export function leanMessageTokens(message: Message): number {
  return measure(message, leanTokens, 0);
}

export function estimateRequest({ system = '', tools, messages }: ModelRequest): number {
  let tokens = cached(counted, tools, () => estimateText(JSON.stringify(tools))) + estimateText(system);
  for (const message of messages) {
    tokens += TOKENS_PER_MESSAGE + cached(counted, message, () => measure(message, estimateText));
  }
  return tokens;
}

function estimateText(text: string): number {
  return bySamples(text, (sample) => Math.max(estimateTokenCount(sample), denseTokens(sample)));
}

/** A long text is judged by samples of it, since tokenx would hold the event loop for seconds. */
function bySamples(text: string, count: (text: string) => number): number {
  if (text.length <= SAMPLES * SAMPLE_CHARS) return count(text);
  const starts = Array.from({ length: SAMPLES }, (_, index) => Math.floor((index * text.length) / SAMPLES));
  const sample = starts.map((start) => text.slice(start, start + SAMPLE_CHARS)).join('');
  return Math.ceil((count(sample) * text.length) / sample.length);
}

function measure(message: Message, count: (text: string) => number, perFile = TOKENS_PER_FILE): number {
  const ofPart = (part: AssistantPart): number => {
    switch (part.type) {
      case 'text':
      case 'reasoning':
        return count(part.text);
      case 'tool-call':
        return TOKENS_PER_CALL + count(`${part.toolName} ${part.broken?.text ?? JSON.stringify(part.input)}`);
      case 'file':
        return isTextFile(part) ? count(decodeTextFile(part)) : perFile;
      case 'opaque':
        return roughTokens(JSON.stringify(part.value));
    }
  };
  const parts = message.role === 'tool' ? (message.files ?? []) : message.content;
  const beside =
    message.role === 'tool'
      ? storedTextOf(message)
      : message.role === 'user' && message.params && JSON.stringify(message.params);
  return parts.reduce((sum, part) => sum + ofPart(part), beside ? count(beside) : 0);
}

// Estimators that are made for prose count ids, figures and base64 at a third of their size or less. A tokenizer has few
// long tokens for such text, so here each character costs by how likely it is to begin a new token. The costs were set
// against the tokenizers of Qwen3, DeepSeek V3 and gpt-oss, toward the highest of the three.

type Kind =
  'digit' | 'lower' | 'upper' | 'space' | 'newline' | 'mark' | 'common-script' | 'ideograph' | 'rare-script' | 'bytes';

const VOWELS = new Set(Array.from('aeiouyAEIOUY', (letter) => letter.charCodeAt(0)));
/** Words seldom have this many consonants in a row, and random letters mostly do. */
const UNPRONOUNCEABLE = 3;

export function denseTokens(text: string): number {
  let tokens = 0;
  let previous: Kind = 'newline';
  let consonants = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const kind = kindOf(code);
    const isLetter = kind === 'lower' || kind === 'upper';
    consonants = isLetter && !VOWELS.has(code) ? consonants + 1 : 0;
    const isRepeat = kind !== 'digit' && code === text.charCodeAt(index - 1) && code === text.charCodeAt(index - 2);
    tokens += isRepeat ? 0.15 : Math.max(costOf(kind, previous), consonants >= UNPRONOUNCEABLE ? 1 : 0);
    previous = kind;
  }
  return Math.round(tokens);
}

function costOf(kind: Kind, previous: Kind): number {
  switch (kind) {
    case 'digit':
      // A space joins the word that follows it, but not a number.
      return previous === 'space' ? 2 : 1;
    case 'lower':
      return previous === 'lower' || previous === 'upper' ? 0.03 : 1;
    case 'upper':
      return previous === 'upper' ? 0.4 : 1;
    case 'space':
      return 0;
    case 'newline':
    case 'mark':
      return previous === 'mark' ? 0.4 : 0.9;
    case 'common-script':
      return 0.35;
    case 'ideograph':
      return 0.8;
    case 'rare-script':
      return 1;
    case 'bytes':
      return 1.8;
  }
}

function kindOf(code: number): Kind {
  if (code >= 0x61 && code <= 0x7a) return 'lower';
  if (code >= 0x41 && code <= 0x5a) return 'upper';
  if (code >= 0x30 && code <= 0x39) return 'digit';
  if (code === 0x20) return 'space';
  if (code === 0x0a) return 'newline';
  if (code < 0x80) return 'mark';
  // Arabic's own digits, and the scripts of India but Hindi's, are spelt nearly byte by byte.
  if ((code >= 0x660 && code < 0x66d) || (code >= 0x6f0 && code < 0x6fa) || (code >= 0x980 && code < 0xe00))
    return 'bytes';
  const isCyrillicArabicOrThai =
    (code >= 0x400 && code < 0x530) || (code >= 0x600 && code < 0x700) || (code >= 0xe00 && code < 0xe80);
  if (isCyrillicArabicOrThai) return 'common-script';
  // Chinese, Japanese and Korean. What is left includes Greek, Hindi, and each half of an emoji.
  return code >= 0x3000 && code < 0xd800 ? 'ideograph' : 'rare-script';
}
