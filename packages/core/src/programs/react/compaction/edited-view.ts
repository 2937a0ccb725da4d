import type { OffloadFact, ViewReference } from '../../../journal/facts.js';
import { generousMessageTokens } from '../../../models/estimate.js';
import type { ToolSet } from '../../../runtime/run/toolbox.js';
import { type AgentError, invalidOptions } from '../../../values/errors.js';
import type { Message } from '../../../values/messages.js';
import type { ReactRun } from '../state/fold.js';
import { itemsOf, lastReplyIn, referenceOf, type ViewItem } from '../state/view.js';
import type { CompactionEdit, MessageGroup, Size } from './layer.js';
import type { CompactionConfig } from './options.js';
import { offloadId } from './reload.js';
import { inGroups } from './render.js';

interface ViewRules {
  tokensOf(message: Message): number;
  /** Messages that must stay as they are. */
  protectedMessages: ReadonlySet<Message>;
  /** Where the current task begins. */
  latestUser: Message | undefined;
  lastKeep: number;
}

type Offloads = Record<string, ViewReference[]>;

/** The working view while it is being compacted. Editing gives a new one, so an edit that gains too little is dropped. */
export class EditedView {
  readonly groups: MessageGroup[];
  readonly size: Size;

  /** `offloadCount` includes those in `offloads`, which are the ones that are not committed yet. */
  constructor(
    readonly items: readonly ViewItem[],
    readonly rules: ViewRules,
    private readonly offloadCount: number,
    readonly offloads: Offloads = {},
  ) {
    this.groups = groupsOf(items, rules);
    this.size = { tokens: this.groups.reduce((sum, { tokens }) => sum + tokens, 0), messages: items.length };
  }

  /** The run's view as it is committed. `scale` turns our estimates into the provider's tokens. */
  static of(run: ReactRun, { lastKeep }: CompactionConfig, scale = 1): EditedView {
    const { view, questionSeq = 0, offloads } = run.programState;
    const items = itemsOf(view);
    const rules = {
      tokensOf: (message: Message) => Math.ceil(generousMessageTokens(message) * scale),
      protectedMessages: protectedIn(items, questionSeq, run.tools),
      latestUser: latestUserMessage(items),
      lastKeep,
    };
    return new EditedView(items, rules, offloads);
  }

  /** Records what was taken out. With `tailLength`, it also puts that many last messages in the view. */
  offloadFact(tailLength?: number): OffloadFact {
    const { offloads } = this;
    const tail = tailLength ? this.items.slice(-tailLength).map(referenceOf) : undefined;
    return { type: 'offload', ids: Object.keys(offloads), internal: { offloads, tail } };
  }

  /** `mayTouch` are protected messages that these edits may shorten all the same. */
  edited(edits: readonly CompactionEdit[], mayTouch: readonly Message[] = []): EditedView {
    const places = new Map(this.items.map(({ message }, index) => [message, index]));
    const takenBy = (edit: CompactionEdit) => this.#placesTakenBy(edit, places, mayTouch);
    const ordered = edits
      .map((edit) => ({ edit, taken: takenBy(edit) }))
      .sort((a, b) => (a.taken[0] ?? 0) - (b.taken[0] ?? 0));

    const items: (ViewItem | undefined)[] = [...this.items];
    const offloads = { ...this.offloads };
    let count = this.offloadCount;
    for (const { edit, taken } of ordered) {
      const id = offloadId(++count);
      offloads[id] = taken.map((place) => referenceOf(this.items[place] as ViewItem));
      for (const place of taken) {
        if (items[place] !== this.items[place]) throw invalid('two edits overlap');
        items[place] = place === taken[0] ? { message: replacementFor(edit, id) } : undefined;
      }
    }
    const kept = items.filter((item) => item !== undefined);
    return new EditedView(kept, this.rules, count, offloads);
  }

  #placesTakenBy(edit: CompactionEdit, places: Map<Message, number>, mayTouch: readonly Message[]): number[] {
    const isOurs =
      'shorten' in edit ? places.has(edit.shorten) : edit.replace.every((group) => this.groups.includes(group));
    const messages = 'shorten' in edit ? [edit.shorten] : edit.replace.flatMap((group) => group.messages);
    if (!isOurs || messages.length === 0 || typeof edit.text !== 'string') {
      throw invalid('an edit needs text, and part of the view');
    }
    if (messages.some((message) => this.rules.protectedMessages.has(message) && !mayTouch.includes(message))) {
      throw invalid('an edit touches a protected message');
    }
    const hasCalls =
      'shorten' in edit &&
      edit.shorten.role === 'assistant' &&
      edit.shorten.content.some(({ type }) => type === 'tool-call');
    if (hasCalls) throw invalid('a message with calls cannot be shortened');
    return messages.map((message) => places.get(message) as number).sort((a, b) => a - b);
  }
}

function replacementFor(edit: CompactionEdit, id: string): Message {
  if ('replace' in edit) {
    const text = `[A record made by the system, not words of the user. In full: context_reload id ${id}]\n${edit.text}`;
    return { role: 'user', content: [{ type: 'text', text }] };
  }
  const text = `${edit.text}\n[Shortened. In full: context_reload id ${id}]`;
  const message = edit.shorten;
  if (message.role === 'tool') return { ...message, output: text, files: edit.keepFiles ? message.files : undefined };
  const content = [{ type: 'text' as const, text }];
  return message.role === 'user' ? { role: 'user', content } : { ...message, content };
}

function groupsOf(
  items: readonly ViewItem[],
  { tokensOf, protectedMessages, latestUser, lastKeep }: ViewRules,
): MessageGroup[] {
  const taskStart = items.findIndex(({ message }) => message === latestUser);
  let end = 0;
  return inGroups(items.map(({ message }) => message)).map((messages) => {
    end += messages.length;
    return {
      messages,
      tokens: messages.reduce((sum, message) => sum + tokensOf(message), 0),
      zone: end > taskStart ? 'task' : end > items.length - lastKeep ? 'recent' : 'old',
      isProtected: messages.some((message) => protectedMessages.has(message)),
    };
  });
}

function invalid(why: string): AgentError {
  return invalidOptions(`A compaction layer proposed something that cannot be done: ${why}.`);
}

/** The latest message that the user really wrote. Those that compaction writes have no `seq`. */
export function latestUserMessage(items: readonly ViewItem[]): Message | undefined {
  return items.findLast(({ seq, message }) => seq !== undefined && message.role === 'user' && !message.plugin)?.message;
}

/** What is never touched: the run's question, what the model has not seen yet, and results whose tool asks to be kept. */
export function protectedIn(items: readonly ViewItem[], questionSeq: number, tools: ToolSet): Set<Message> {
  const lastReply = lastReplyIn(items);
  const kept = new Set<Message | undefined>([latestUserMessage(items)]);
  const question = items.findIndex(({ seq }) => seq === questionSeq);
  const latestOfTool = new Map<string, Message>();

  for (const [index, { seq = 0, message }] of items.entries()) {
    // What an earlier run left unseen may be what made it fail, so that is not kept.
    if (seq === questionSeq || (index > lastReply && index > question)) kept.add(message);
    if (message.role !== 'tool' || message.status !== 'ok') continue;
    const rule = tools.get(message.toolName)?.definition.compaction;
    if (rule === 'keep') kept.add(message);
    if (rule === 'keep-latest') latestOfTool.set(message.toolName, message);
  }
  return new Set([...kept, ...latestOfTool.values()].filter((message) => message !== undefined));
}
