import type { Message } from '../../../values/messages.js';
import type { SummaryPrompts } from './prompts.js';

/** The options that the layers are given too. */
export interface CompactionFigures {
  /** The latest messages, which L1, L2 and L4 leave alone unless they do not fit. Default 50. */
  lastKeep: number;
  /** Layers run until the view is this share of the threshold, so that many rounds then only append. Default 0.5. */
  targetRatio: number;
  /** A layer is skipped if it would gain less than this share of the threshold. Default 0.05. */
  minGainRatio: number;
  /** The fewest messages of calls and results in a row that L1 replaces. Default 6. */
  minToolRun: number;
  /** A message over this is large. Default 2,000. */
  largeMessageTokens: number;
  /** What is left of an offloaded message. Default 200. */
  previewChars: number;
  /** A summary's size, as a share of what it replaces. Default 0.3. */
  summaryRatio: number;
  /** A tool result over this is offloaded as it arrives. Default 20,000. */
  maxResultChars: number;
  /** What is left of such a result, head and tail together. Default 4,000. */
  resultPreviewChars: number;
}

/** The unit of every cut: one message, or a message with calls together with all its results. */
export interface MessageGroup {
  readonly messages: readonly Message[];
  readonly tokens: number;
  /** History is all before the latest user message. It is `recent` within `lastKeep`, and `old` before that. */
  readonly zone: 'old' | 'recent' | 'task';
  /** It holds a message that must stay as it is. */
  readonly isProtected: boolean;
}

/** Whatever an edit takes out is offloaded, and its id is added to the text. */
export type CompactionEdit =
  /** Puts one user message in the place of the first of these groups, and removes the others. */
  | { replace: readonly MessageGroup[]; text: string }
  /** Changes one message in place. It cannot be one with calls, which providers want back unchanged or not at all. */
  | { shorten: Message; text: string; keepFiles?: boolean };

export interface Size {
  tokens: number;
  messages: number;
}

export interface CompactionLayerContext {
  groups: readonly MessageGroup[];
  figures: CompactionFigures;
  /** Of the view, without the system prompt and tools. */
  size: Size;
  threshold: Size;
  target: Size;
  tokensOf(message: Message): number;
  isProtected(message: Message): boolean;
  /** Whether taking that much out is enough of a gain to be worth a broken cache, or a request. */
  isWorthIt(gain: Size): boolean;
  /** Never fails: without the model, it gives an extract. */
  summarise(kind: keyof SummaryPrompts, messages: readonly Message[], maxTokens: number): Promise<string>;
}

/** One way to make the view smaller. It only proposes edits, so no layer can lose a message or spoil a request. */
export interface CompactionLayer {
  name: string;
  propose(ctx: CompactionLayerContext): readonly CompactionEdit[] | Promise<readonly CompactionEdit[]>;
}
