import { isDeepStrictEqual } from 'node:util';
import type { ToolEnding } from '../../extensions/plugin.js';
import type { Pending } from '../../journal/results.js';
import type { Proposal } from '../../journal/state.js';
import { suggestion } from '../../values/checks.js';
import { AgentError, messageOf } from '../../values/errors.js';
import { isObject, type Json, type JsonObject, resultToJson, toJson } from '../../values/json.js';
import type { ToolCall } from '../../values/messages.js';
import { alternativesOf, itemSchema, propertySchema } from '../../values/schemas/json-schema.js';
import type { Validation } from '../../values/schemas/schema.js';
import type { HiddenParams } from '../run/hidden-params.js';
import type { Run } from '../run/run.js';
import type { ReadyTool } from '../run/toolbox.js';
import { CallContext, type Permit } from './execution.js';
import { ENDINGS } from './tool-results.js';

export type Need = Pick<Pending, 'kind' | 'input' | 'repeatsUnknown'>;

type Verdict =
  | { type: 'end'; ending: ToolEnding }
  | { type: 'wait'; tool: ReadyTool; need: Need; source?: JsonObject; repeatsKey?: string }
  | Permit;

/** Decides whether a call may run. Fresh, approved and recovered calls all come through here. */
export async function checkCall(run: Run, call: ToolCall): Promise<Verdict> {
  const { running, started, decision } = run.callState(call.id) ?? {};
  const tool = run.tools.get(call.toolName);

  if (running && tool?.definition.replay !== 'safe') return end(ENDINGS.cutOff());
  if (call.broken) return end(ENDINGS.brokenArguments(call.broken));
  if (decision?.type === 'refused') return end(ENDINGS.refused(decision.reason, started !== undefined));
  if (decision?.type === 'answered') return end({ status: 'ok', output: decision.value });
  if (!tool || tool.definition.isProviderExecuted)
    return end(
      ENDINGS.unknownTool(
        call.toolName,
        [...run.tools.values()].filter((each) => each !== tool),
      ),
    );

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
  const repeatsKey = started ? undefined : await keyOfRepeated(run, call, tool, input, value);
  const mayRun: Verdict = { type: 'run', tool, input, value, repeatsKey };
  if (started || (approval && input === given && isAsApproved(run.hidden, tool, approval, value))) return mayRun;

  const repeated = repeatsKey !== undefined && (tool.definition.replay !== 'safe' || tool.definition.isExternal);
  // An approval that gets this far was for another schema, or for input that a hook or the schema has changed since.
  if (!repeated && !approval && !(await needsApproval(run, call, tool, value))) return mayRun;
  const { input: shown, source } = await propose(run.hidden, tool, input, value);
  const need = { kind: 'approval', input: shown, ...(repeated && { repeatsUnknown: true as const }) } as const;
  return { type: 'wait', tool, need, source, repeatsKey };
}

/** The idempotency key of a call with an unknown outcome that this one repeats, also if another subagent made it. */
async function keyOfRepeated(run: Run, call: ToolCall, tool: ReadyTool, input: JsonObject, value: unknown) {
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

/** A validated value as a person sees it, without the hidden parameters. */
function asShown(hidden: HiddenParams, tool: ReadyTool, value: unknown, source: JsonObject): JsonObject {
  const json = resultToJson(isObject(value) ? hidden.without(tool, value as JsonObject) : value);
  return hidden.redactBeyond(isObject(json) ? json : { value: json }, source) as JsonObject;
}

/** An edit may leave out a field, provided that the tool gets the value which was shown for it. */
export function isAsApproved(
  hidden: HiddenParams,
  tool: ReadyTool,
  { input, source = input, shown, schemaHash }: Proposal & { shown: JsonObject; schemaHash?: string },
  value: unknown,
): boolean {
  const actual = asShown(hidden, tool, value, source);
  const stillThere = Object.entries(shown).filter(([name]) => Object.hasOwn(actual, name));
  const approved = hidden.without(tool, { ...Object.fromEntries(stillThere), ...input });
  return schemaHash === hidden.schemaHashOf(tool) && isDeepStrictEqual(actual, approved);
}

/** Throws if the schema would not make the same of it a second time. */
export async function propose(
  hidden: HiddenParams,
  tool: ReadyTool,
  given: JsonObject,
  value: unknown,
): Promise<Proposal> {
  const input = asShown(hidden, tool, value, given);
  // The last keeps a default that is made afresh each time, such as an id, beside a field that is converted.
  for (const source of [input, given, { ...input, ...given }]) {
    const again = await hidden.validate(tool, source).catch(() => undefined);
    const isSame = again && !again.issues && isDeepStrictEqual(asShown(hidden, tool, again.value, source), input);
    if (isSame) return source === input ? { input } : { input, source };
  }
  throw new Error('its schema makes something different of the input each time, so no approval could hold for it');
}

/** Says which field of a person's edit the schema does not have. It would be dropped, and a default would run instead. */
export function unknownFieldIn(
  root: JsonObject,
  edit: Json,
  shown: unknown,
  described: unknown[] = [root],
): string | undefined {
  if (typeof edit !== 'object' || edit === null) return undefined;
  const schemas = described.flatMap((schema) => (isObject(schema) ? alternativesOf(root, schema as JsonObject) : []));
  const names = schemas.flatMap(({ properties }) => Object.keys(properties ?? {}));
  const isOpen = names.length === 0 || schemas.some((each) => each.additionalProperties || each.patternProperties);

  for (const [key, item] of Object.entries(edit)) {
    const before = typeof shown === 'object' && shown !== null ? shown[key as keyof object] : undefined;
    const isKnown = Array.isArray(edit) || isOpen || names.includes(key) || before !== undefined;
    if (!isKnown) return `there is no field "${key}". ${suggestion(key, names)}`;
    const below = schemas.map((each) =>
      Array.isArray(edit) ? itemSchema(each, Number(key)) : propertySchema(each, key),
    );
    const problem = unknownFieldIn(root, item, before, [...new Set(below)]);
    if (problem) return problem;
  }
  return undefined;
}
