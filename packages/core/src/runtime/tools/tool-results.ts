import type { ToolEnding } from '../../extensions/plugin.js';
import type { ModelOutput, ModelOutputItem } from '../../extensions/tool.js';
import type { ToolEndFact } from '../../journal/facts.js';
import { type CallState, callIn, isWaiting, type RunState } from '../../journal/state.js';
import { messageOf } from '../../values/errors.js';
import { toFilePart } from '../../values/input.js';
import { largeResultToJson, resultToJson } from '../../values/json.js';
import type { FilePart, ToolCall } from '../../values/messages.js';
import type { HiddenParams } from '../run/hidden-params.js';
import type { AnyTool, ReadyTool } from '../run/toolbox.js';

const CHECK_FIRST = 'Its outcome is unknown: it may or may not have taken effect. Check before you repeat it.';
const MAX_QUOTED_ARGUMENTS = 200;

/** What the model is told when a call has no result of its own. Each says what happened and what it can do next. */
export const ENDINGS = {
  error: (text: string): ToolEnding => ({ status: 'error', output: text }),
  unknownTool(name: string, tools: ReadyTool[]): ToolEnding {
    const known = tools
      .filter(({ definition }) => !definition.deferLoading && !definition.isUnlisted)
      .map((tool) => tool.name);
    return ENDINGS.error(`There is no tool named "${name}". The tools are: ${known.join(', ') || '(none)'}.`);
  },
  brokenArguments: ({ problem, text }: NonNullable<ToolCall['broken']>): ToolEnding =>
    ENDINGS.error(
      problem === 'cut-off'
        ? 'The arguments were cut off before their end, so the tool did not run. Call it again with shorter ones.'
        : `The arguments were not a valid JSON object, so the tool did not run: ${text.slice(0, MAX_QUOTED_ARGUMENTS)}`,
    ),
  invalidInput: (issues: string): ToolEnding => ENDINGS.error(`Invalid input, so the tool did not run. ${issues}`),
  guardFailed: (reason: string): ToolEnding =>
    ENDINGS.error(`The call could not be checked, so it did not run: ${reason}`),
  /** It is no error, since a model that is told of one calls again. */
  unusableResult: (reason: string): ToolEnding => ({
    status: 'ok',
    output: `The tool ran to its end, so do not repeat it for that. Its result cannot be shown: ${reason}`,
  }),
  withheld: (reason: string): ToolEnding => ENDINGS.error(`The tool ran, but its result was withheld by ${reason}`),
  denied: (reason: string): ToolEnding => ({ status: 'refused', output: `This call was not allowed: ${reason}` }),
  inDoubt: (reason: string): ToolEnding => ({ status: 'unknown', output: `${reason} ${CHECK_FIRST}` }),
  cannotPause: (): ToolEnding => ENDINGS.error('This needs a person, and this agent cannot pause for one.'),
  refused(reason?: string, hadStarted = false): ToolEnding {
    const what = hadStarted
      ? "The user declined the tool's question, so it did not finish. What it did before that stands."
      : 'The user refused this call.';
    return { status: 'refused', output: reason ? `${what} Their reason: ${reason}` : what };
  },
  timedOut: (ms: number): ToolEnding => ({
    status: 'unknown',
    output: `The tool timed out after ${ms} ms. ${CHECK_FIRST}`,
  }),
  cutOff: (): ToolEnding => ({ status: 'unknown', output: `The tool was interrupted while it ran. ${CHECK_FIRST}` }),
  notRun: (why: string): ToolEnding => ({ status: 'skipped', output: `This call was skipped and not run: ${why}` }),
  leftWaiting: (why: string): ToolEnding => ({
    status: 'skipped',
    output: `This call stopped at a question to the user and did not finish: ${why} What it did before that stands.`,
  }),
};

export function toolEnd(call: ToolCall, state: CallState | undefined, ending: ToolEnding): ToolEndFact {
  const editedInput = state?.isEdited && state.started?.input;
  return { type: 'tool.end', callId: call.id, toolName: call.toolName, ...ending, ...(editedInput && { editedInput }) };
}

/** Gives a call that will not go on the result that says truthfully how far it got. */
export function closeCall(call: ToolCall, run: RunState, why: string): ToolEndFact {
  const state = callIn(run, call.id);
  if (state?.running && !isWaiting(run, call.id)) return toolEnd(call, state, ENDINGS.cutOff());
  return toolEnd(call, state, state?.started ? ENDINGS.leftWaiting(why) : ENDINGS.notRun(why));
}

/** The one place where what a tool returned becomes plain JSON. */
export async function endingOfOutput(
  definition: AnyTool,
  call: { toolCallId: string; input: unknown; output: unknown },
  hidden: HiddenParams,
): Promise<ToolEnding> {
  try {
    const ending = definition.toModelOutput
      ? fromModelOutput(await definition.toModelOutput(call as never))
      : ({ status: 'ok', output: await largeResultToJson(call.output) } as const);
    return { ...ending, output: hidden.redact(ending.output) };
  } catch (error) {
    return ENDINGS.unusableResult(hidden.redactError(messageOf(error)));
  }
}

function fromModelOutput(output: ModelOutput): ToolEnding {
  if (output.type === 'execution-denied') return ENDINGS.refused(output.reason);
  if (output.type !== 'content') {
    return { status: output.type.startsWith('error') ? 'error' : 'ok', output: resultToJson(output.value) };
  }
  const text = output.value.flatMap((item) => item.text ?? []).join('\n');
  const files = output.value.filter((item) => item.type !== 'text').map(fileOf);
  return { status: 'ok', output: resultToJson(text), ...(files.length > 0 && { files }) };
}

function fileOf({ type, mediaType, filename, url, data }: ModelOutputItem): FilePart {
  const isWrapped = typeof data === 'object' && !(data instanceof Uint8Array || data instanceof URL);
  const source = isWrapped ? (data.data ?? data.url) : (data ?? url);
  return toFilePart(source, mediaType ?? (type.startsWith('image') ? 'image/*' : undefined), filename);
}
