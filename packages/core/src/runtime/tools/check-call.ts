import { isDeepStrictEqual } from 'node:util';
import type { ToolEnding } from '../../extensions/plugin.js';
import type { Pending } from '../../journal/results.js';
import { AgentError, messageOf } from '../../values/errors.js';
import { type JsonObject, toJson } from '../../values/json.js';
import type { ToolCall } from '../../values/messages.js';
import type { Validation } from '../../values/schemas/schema.js';
import type { Run } from '../run/run.js';
import type { ReadyTool } from '../run/toolbox.js';
import { isAsApproved, propose } from './approval.js';
import { CallContext } from './call-context.js';
import { ENDINGS } from './tool-results.js';

export type Verdict =
  | { type: 'end'; ending: ToolEnding }
  | {
      type: 'wait';
      tool: ReadyTool;
      need: Pick<Pending, 'kind' | 'input' | 'repeatsUnknown'>;
      source?: JsonObject;
      repeatsKey?: string;
    }
  /** `input` is plain JSON; `value` is what the schema made of it, with the hidden parameters in place. */
  | { type: 'run'; tool: ReadyTool; input: JsonObject; value: unknown; repeatsKey?: string };

/** Decides whether a call may run. Fresh, approved and recovered calls all come through here. */
export async function checkCall(run: Run, call: ToolCall): Promise<Verdict> {
  const { running, started, decision } = run.callState(call.id) ?? {};
  const tool = run.tools.get(call.toolName);

  if (running && tool?.definition.replay !== 'safe') return end(ENDINGS.cutOff());
  if (call.broken) return end(ENDINGS.brokenArguments(call.broken));
  if (decision?.type === 'refused') return end(ENDINGS.refused(decision.reason, started !== undefined));
  if (decision?.type === 'answered') return end({ status: 'ok', output: decision.value });
  if (!tool) return end(ENDINGS.unknownTool(call.toolName, [...run.tools.values()]));

  try {
    if (run.hooks.plugins.limiting.length > 0 && !run.toolFilter()(tool.name))
      return end(ENDINGS.denied(`${tool.name} is not among your tools now.`));
    return await checkInput(run, call, tool);
  } catch (error) {
    if (AgentError.is(error, 'DENIED')) return end(ENDINGS.denied(error.message));
    return end(ENDINGS.guardFailed(run.hidden.redactError(messageOf(error))));
  }
}

async function checkInput(run: Run, call: ToolCall, tool: ReadyTool): Promise<Verdict> {
  const { started, decision } = run.callState(call.id) ?? {};
  const approval = decision?.type === 'approved' ? decision : undefined;
  const checked = await validated(run, call, tool, started?.input ?? approval?.source ?? approval?.input);
  const given = checked.input;
  let validation: Validation = checked;
  if (validation.issues) return end(ENDINGS.invalidInput(run.hidden.describe(validation.issues)));

  // Hooks can still deny input that was shown to a person or has run, but it already holds their changes.
  const rewritten = await throughHooks(run, call, given);
  const input = started || (approval && !approval.isNewInput) ? given : run.hidden.without(tool, rewritten);
  if (input !== given) validation = await run.hidden.validate(tool, input);
  if (validation.issues) return end(ENDINGS.invalidInput(run.hidden.describe(validation.issues)));
  if (!tool.definition.execute) return { type: 'wait', tool, need: { kind: 'input', input } };

  const { value } = validation;
  const repeatsKey = started ? undefined : await keyOfRepeated(run, call, tool, { input, value });
  const mayRun: Verdict = { type: 'run', tool, input, value, repeatsKey };
  if (started || (approval && input === given && isAsApproved(run.hidden, tool, approval, value))) return mayRun;

  const repeated = repeatsKey !== undefined && tool.definition.replay !== 'safe';
  // An approval that gets this far was for another schema, or for input that a hook or the schema has changed since.
  if (!repeated && !approval && !(await needsApproval(run, call, tool, value))) return mayRun;
  const { input: shown, source } = await propose(run.hidden, tool, input, value);
  const need = { kind: 'approval', input: shown, ...(repeated && { repeatsUnknown: true as const }) } as const;
  return { type: 'wait', tool, need, source, repeatsKey };
}

/** The idempotency key of a call with an unknown outcome that this one repeats, also if another subagent made it. */
async function keyOfRepeated(
  run: Run,
  call: ToolCall,
  tool: ReadyTool,
  { input, value }: { input: JsonObject; value: unknown },
) {
  for (const { started } of run.lineage.flatMap(({ runState }) => runState.unknownCalls)) {
    if (started?.toolName !== call.toolName) continue;
    const isWrittenAlike = [started.input, started.modelInput].some(
      (each) => isDeepStrictEqual(each, input) || isDeepStrictEqual(each, call.input),
    );
    if (isWrittenAlike) return started.idempotencyKey;
    // It may spell out a default, or have a field that the schema drops.
    const earlier = await run.hidden.validate(tool, started.input).catch(() => undefined);
    if (earlier && !earlier.issues && isDeepStrictEqual(earlier.value, value)) return started.idempotencyKey;
  }
  return undefined;
}

/** Input that has run or was approved is `settled`, and is never read in another way. */
async function validated(run: Run, call: ToolCall, tool: ReadyTool, settled: JsonObject | undefined) {
  if (!settled) return run.hidden.validateCall(tool, call);
  const input = run.hidden.without(tool, settled);
  return { ...(await run.hidden.validate(tool, input)), input };
}

/** The very same object if no hook changed it. */
async function throughHooks(run: Run, { id: callId, toolName }: ToolCall, given: JsonObject): Promise<JsonObject> {
  const { input } = await run.hooks.before(
    'beforeToolExecution',
    { callId, toolName, input: given },
    (event, change) => {
      if (change.input !== undefined) event.input = change.input as JsonObject;
    },
  );
  return input === given || isDeepStrictEqual(input, given) ? given : (toJson(input) as JsonObject);
}

function needsApproval(run: Run, call: ToolCall, { name, given, definition }: ReadyTool, value: unknown) {
  if (run.config.approvalRules.matches(name, given)) return true;
  const rule = definition.needsApproval;
  return typeof rule === 'function' ? rule(value, new CallContext(run, call)) : rule;
}

function end(ending: ToolEnding): Verdict {
  return { type: 'end', ending };
}
