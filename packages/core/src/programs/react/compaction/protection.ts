import type { ToolSet } from '../../../runtime/run/toolbox.js';
import type { Message, ToolMessage } from '../../../values/messages.js';
import type { ViewItem } from '../state/view.js';

/** The results that came after the model last spoke. */
export function unseenResults(items: readonly ViewItem[]): ToolMessage[] {
  return items.slice(lastReplyIn(items) + 1).flatMap(({ message }) => (message.role === 'tool' ? message : []));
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

function lastReplyIn(items: readonly ViewItem[]): number {
  return items.findLastIndex(({ message }) => message.role === 'assistant');
}
