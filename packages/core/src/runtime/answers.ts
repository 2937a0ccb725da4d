import { isDeepStrictEqual } from 'node:util';
import type { GivenAnswer } from '../extensions/hooks.js';
import type { Access } from '../journal/access.js';
import type { NewEntry } from '../journal/batch.js';
import type { Answer } from '../journal/results.js';
import { subagentOf } from '../journal/rows.js';
import type { RunState, Waiting, waitsIn } from '../journal/state.js';
import { checkKeys, type KeysOf } from '../values/checks.js';
import { AgentError, messageOf } from '../values/errors.js';
import { isObject, type Json, type JsonObject, toJson } from '../values/json.js';
import { compileSchema, describeIssues } from '../values/schemas/schema.js';
import { gatherResources, type ResourceRequest, type RunResources } from './run/resources.js';
import { hashOf } from './run/toolbox.js';
import { unknownFieldIn } from './tools/check-call.js';

const ANSWER_KEYS: KeysOf<Answer> = { approve: true, input: true, reason: true, value: true };

/** An agent's part in the run. */
type Level = { run: RunState; resources: RunResources; request: ResourceRequest };

/** Checks every answer before any is committed, so that a bad one leaves the pause as it was. */
export async function checkAnswers(
  top: Level,
  waiting: ReturnType<typeof waitsIn>,
  answers: Record<string, unknown>,
  { userId, admin = false }: Access,
) {
  const byId = new Map(waiting.map((item) => [item.pending.id, item]));
  const entries: NewEntry[] = [];
  const checked: GivenAnswer[] = [];
  for (const [pendingId, given] of Object.entries(answers)) {
    const item = byId.get(pendingId);
    if (!item) throw notPending(pendingId, waiting);
    checkUnexpired(item.pending.expiresAt);
    const resources = await resourcesAt(top, item.path);
    const answer = await checkAnswer(item, plainAnswer(pendingId, given), resources);
    const { callId, toolName } = item.pending;
    const tool = resources.tools.get(toolName);
    const internal = { schemaHash: tool && resources.hidden.schemaHashOf(tool) };
    const answeredBy = { userId, admin };
    entries.push({ fact: { type: 'tool.answer', callId, pendingId, answer, answeredBy, internal }, path: item.path });
    checked.push({ pending: item.pending, answer, answeredBy });
  }
  return { entries, checked };
}

/** The tools of the subagent that asked. One that a deploy has removed has none. */
async function resourcesAt({ run, resources, request }: Level, [segment, ...rest]: string[]): Promise<RunResources> {
  if (!segment) return resources;
  const [config, child] = [request.config.subagents.get(subagentOf(segment))?.config, run.children[segment]];
  if (!config || !child) return { ...resources, tools: new Map() };
  const below = { ...request, config, setup: child.setup };
  const own = await gatherResources(below, { context: resources.context, toolParams: resources.hidden.values });
  return resourcesAt({ run: child, resources: own, request: below }, rest);
}

export function notPending(pendingId: string, waiting: Waiting[] = []): AgentError {
  const others = waiting.map(({ pending }) => pending.id).join(', ');
  return new AgentError(
    'NOT_PENDING',
    `${pendingId} is not waiting for an answer: it was already answered, or its call was closed. ` +
      (others ? `Still waiting: ${others}.` : 'If the run did not finish, resume it without answers.'),
  );
}

export function checkUnexpired(expiresAt: number | undefined): void {
  if (expiresAt === undefined || expiresAt > Date.now()) return;
  const message = `This pause expired at ${new Date(expiresAt).toISOString()}. Send a new message, or discard it.`;
  throw new AgentError('PAUSE_EXPIRED', message);
}

/** Only the three typed shapes count. Nothing is read from text or truthiness. */
function plainAnswer(pendingId: string, given: unknown): Answer {
  try {
    if (isObject(given)) {
      checkKeys('it', given, ANSWER_KEYS);
      const { approve, input, reason, value } = given;
      if (approve === undefined && value !== undefined) return { value: toJson(value) };
      if (approve === false && (reason === undefined || typeof reason === 'string')) return { approve, reason };
      if (approve === true && input === undefined) return { approve };
      if (approve === true && isObject(input)) return { approve, input: toJson(input) as JsonObject };
    }
  } catch (error) {
    throw invalid(pendingId, AgentError.is(error) ? error.message : `it cannot be stored: ${messageOf(error)}`);
  }
  throw invalid(pendingId, 'it must be { approve: true, input? }, { approve: false, reason? } or { value }.');
}

async function checkAnswer(item: Waiting, answer: Answer, resources: RunResources): Promise<Answer> {
  const { id, kind } = item.pending;
  if ('value' in answer) {
    if (kind !== 'input') throw invalid(id, 'it is an approval, so answer { approve: true } or { approve: false }.');
    return item.isRelayed ? answer : { value: await checkValue(item, answer.value, resources) };
  }
  if (!answer.approve) return answer;
  if (kind !== 'approval') {
    throw invalid(id, 'it asks for input, so answer { value }, or { approve: false } to decline.');
  }
  if (!item.isRelayed) await checkApproval(item, answer.input, resources);
  return answer;
}

async function checkValue(item: Waiting, value: Json, { tools }: RunResources): Promise<Json> {
  const { pending, askName, answerSchema } = item;
  if (askName !== undefined && !tools.has(pending.toolName)) throw toolIsGone(pending.toolName);
  const outputSchema = askName === undefined ? tools.get(pending.toolName)?.definition.outputSchema : answerSchema;
  if (!outputSchema) return value;
  const schema = await compileSchema(outputSchema, `The output schema of the tool ${pending.toolName}`);
  const validation = await schema.validate(value);
  if (validation.issues) throw invalid(pending.id, describeIssues(validation.issues));
  return toJson(validation.value);
}

async function checkApproval(item: Waiting, input: JsonObject | undefined, { tools, hidden }: RunResources) {
  const { pending, schemaHash, source } = item;
  const tool = tools.get(pending.toolName);
  if (!tool) throw toolIsGone(pending.toolName);
  const isSameSchema =
    schemaHash === hidden.schemaHashOf(tool) || schemaHash === hidden.schemaHashOf(tool, hashOf(tool.input.json));
  if (!input && !isSameSchema) {
    const message = `The input schema of ${tool.name} has changed since the call was shown.`;
    throw new AgentError('TOOL_CHANGED', `${message} Approve it with an explicit input, or refuse it.`);
  }
  const unknown = input && unknownFieldIn(tool.input.json, input, pending.input);
  if (unknown) throw invalid(pending.id, unknown);
  const edit = isDeepStrictEqual(input, pending.input) ? undefined : input;
  const validation = await hidden.validate(tool, edit ?? source ?? pending.input);
  if (validation.issues) throw invalid(pending.id, hidden.describe(validation.issues));
}

function toolIsGone(name: string): AgentError {
  const advice = 'Refuse the call, or send a new message.';
  return new AgentError('TOOL_CHANGED', `The agent no longer has the tool ${name}. ${advice}`);
}

function invalid(pendingId: string, why: string): AgentError {
  return new AgentError('INVALID_ANSWER', `The answer to ${pendingId} was not accepted: ${why}`);
}
