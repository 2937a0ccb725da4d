import type { LearntWindow } from '../../journal/facts.js';
import type { Model, ModelRequest } from '../../models/model.js';
import { SMALLEST_WINDOW, toldWindow, windowStatedIn } from '../../models/window.js';
import type { ProgramContext } from '../../runtime/run/program.js';
import { unlessAborted } from '../../values/abort.js';
import type { AgentError } from '../../values/errors.js';
import { filesOf } from './compaction/render.js';
import type { ReactState } from './state/fold.js';

/** Other conversations share what one has learnt for this long, after which the server may have been given more. */
const SHARED_FOR_MS = 3_600_000;

const shared = new WeakMap<Model, { window: LearntWindow; until: number }>();

/** The window that the model is said to have, unless a refusal has shown it to be smaller. */
export async function windowOf(run: ProgramContext<ReactState>, model: Model): Promise<number | undefined> {
  const told = model.contextWindow ?? (await unlessAborted(() => toldWindow(model), run.signal));
  const { window: ofOthers, until = 0 } = shared.get(model) ?? {};
  // What was learnt holds only while the model is said to have what it was said to have then.
  const learnt = [run.programState.window, Date.now() < until ? ofOthers : undefined].flatMap((window) =>
    window?.modelId === model.modelId && window.told === told ? window.tokens : [],
  );
  return learnt.length > 0 ? Math.min(...learnt, told ?? Number.POSITIVE_INFINITY) : told;
}

/** What a refusal of a request of about `tokens` shows: the window that it states, or else that it is less than that. */
export async function learnWindow(
  run: ProgramContext,
  model: Model,
  { error, request, tokens }: { error: AgentError; request: ModelRequest; tokens: number },
): Promise<LearntWindow | undefined> {
  const { maxOutputTokens } = request.settings;
  const stated = windowStatedIn(error.message, { tokens, maxOutputTokens });
  // A request with files may have been refused for its bytes.
  const hasFiles = request.messages.some((message) => filesOf(message).length > 0);
  const size = tokens + (maxOutputTokens ?? 0);
  if (!stated && (hasFiles || size < SMALLEST_WINDOW)) return undefined;

  const told = await unlessAborted(() => toldWindow(model), run.signal);
  const window = { modelId: model.modelId, tokens: stated ?? size, told };
  shared.set(model, { window, until: Date.now() + SHARED_FOR_MS });
  return window;
}
