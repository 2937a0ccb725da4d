import type { ToolSet } from '../../../runtime/run/toolbox.js';
import { storedTextOf, type ToolMessage } from '../../../values/messages.js';
import type { ReactRun } from '../state/fold.js';
import { sinceLastReply, unseenResults } from '../state/view.js';
import type { Budget } from './budget.js';
import { EditedView } from './edited-view.js';
import type { CompactionEdit } from './layer.js';
import type { CompactionConfig } from './options.js';
import { digest, head, headAndTail } from './render.js';

const SMALLEST_PREVIEW = 400;
const LIST_HEADING = 'Tool calls that you made here, whose results were too large to show:';

/** Offloads the large results of the latest round before the model sees them. The prompt so far stays as it is. */
export async function capNewResults(run: ReactRun, config: CompactionConfig, large: ToolMessage[]) {
  const length = Math.min(config.resultPreviewChars, config.maxResultChars / 2);
  const edits = large.map((result) => capping(result, length));
  const view = EditedView.of(run, config).edited(edits, large);
  await run.commit({ fact: view.offloadFact(sinceLastReply(run.programState.view).length) });
}

/** The last resort, when one round's results do not fit together: a lower cap or, failing that, a list of them. */
export function withSmallerResults(view: EditedView, budget: Budget, tools: ToolSet): EditedView {
  const { threshold, ceiling, fixed } = budget;
  const fits = ({ size }: EditedView) => fixed + size.tokens <= ceiling;
  if (fits(view)) return view;

  const { tokensOf } = view.rules;
  const unseen = unseenResults(view.items);
  const results = unseen.filter((result) => !tools.get(result.toolName)?.definition.compaction?.startsWith('keep'));
  const others = results.reduce((rest, result) => rest - tokensOf(result), view.size.tokens);
  const room = Math.max(threshold - fixed - others, 0) / 2;
  const edits = results.flatMap((result) => {
    const { length } = storedTextOf(result);
    const allowed = Math.max(Math.floor((length * room) / results.length / tokensOf(result)), SMALLEST_PREVIEW);
    return allowed * 2 < length ? capping(result, allowed) : [];
  });
  const capped = edits.length > 0 ? view.edited(edits, results) : view;

  const group = view.groups.find(({ messages }) => unseen.some((result) => messages.includes(result)));
  if (fits(capped) || !group || results.length < unseen.length) return capped;
  const list = head(digest(group.messages, 0), Math.max(room * 2, SMALLEST_PREVIEW));
  const listed = view.edited([{ replace: [group], text: `${LIST_HEADING}\n${list}` }], group.messages);
  return fits(listed) ? listed : capped;
}

/** Leaves a result's head, tail and size. */
function capping(result: ToolMessage, length: number): CompactionEdit {
  const whole = storedTextOf(result);
  const text = `${headAndTail(whole, length)}\n[The whole result has ${whole.length} characters.]`;
  return { shorten: result, text, keepFiles: true };
}
