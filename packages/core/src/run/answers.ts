import type { Access } from '../conversations/access.js';
import { AgentError, messageOf } from '../errors.js';
import type { ToolAnswerFact } from '../journal/facts.js';
import { isObject, type Json, type JsonObject, toJson } from '../json.js';
import { compileSchema, describeIssues } from '../schema/schema.js';
import type { Answer } from './result.js';
import type { Equipment } from './run.js';
import type { CallState, RunState } from './state.js';

type Waiting = NonNullable<CallState['waiting']>;

/** Checks every answer before any is committed, so that a bad one leaves the pause as it was. */
export async function answerFacts(
  run: RunState,
  answers: Record<string, unknown>,
  equipment: Equipment,
  { userId, admin = false }: Access,
): Promise<ToolAnswerFact[]> {
  const waiting = Object.values(run.calls).flatMap((call) => call.waiting ?? []);
  const facts: ToolAnswerFact[] = [];
  for (const [pendingId, given] of Object.entries(answers)) {
    const item = waiting.find(({ pending }) => pending.id === pendingId);
    if (!item) throw notPending(pendingId, waiting);
    const answer = await checkAnswer(item, plainAnswer(pendingId, given), equipment);
    const { callId, toolName } = item.pending;
    const internal = { schemaHash: equipment.tools.get(toolName)?.schemaHash };
    facts.push({ type: 'tool.answer', callId, pendingId, answer, answeredBy: { userId, admin }, internal });
  }
  return facts;
}

export function notPending(pendingId: string, waiting: Waiting[] = []): AgentError {
  const others = waiting.map(({ pending }) => pending.id).join(', ');
  return new AgentError(
    'NOT_PENDING',
    `${pendingId} is not waiting for an answer: it was already answered, or its call was closed. ` +
      (others ? `Still waiting: ${others}.` : 'If the run did not finish, resume it without answers.'),
  );
}

/** Only the three typed shapes count. Nothing is read from text or truthiness. */
function plainAnswer(pendingId: string, given: unknown): Answer {
  try {
    if (isObject(given)) {
      const { approve, input, reason, value } = given;
      if (approve === undefined && value !== undefined) return { value: toJson(value) };
      if (approve === false && (reason === undefined || typeof reason === 'string')) return { approve, reason };
      if (approve === true && input === undefined) return { approve };
      if (approve === true && isObject(input)) return { approve, input: toJson(input) as JsonObject };
    }
  } catch (error) {
    throw invalid(pendingId, `it cannot be stored: ${messageOf(error)}`);
  }
  throw invalid(pendingId, 'it must be { approve: true, input? }, { approve: false, reason? } or { value }.');
}

async function checkAnswer(item: Waiting, answer: Answer, equipment: Equipment): Promise<Answer> {
  const { id, kind } = item.pending;
  if ('value' in answer) {
    if (kind !== 'input') throw invalid(id, 'it is an approval, so answer { approve: true } or { approve: false }.');
    return { value: await checkValue(item, answer.value, equipment) };
  }
  if (!answer.approve) return answer;
  if (kind !== 'approval')
    throw invalid(id, 'it asks for input, so answer { value }, or { approve: false } to decline.');
  await checkApproval(item, answer.input, equipment);
  return answer;
}

async function checkValue({ pending, askName }: Waiting, value: Json, { tools }: Equipment): Promise<Json> {
  const outputSchema = tools.get(pending.toolName)?.definition.outputSchema;
  if (askName !== undefined || !outputSchema) return value;
  const schema = await compileSchema(outputSchema, `The output schema of the tool ${pending.toolName}`);
  const validation = await schema.validate(value);
  if (validation.issues) throw invalid(pending.id, describeIssues(validation.issues));
  return toJson(validation.value);
}

async function checkApproval({ pending, schemaHash }: Waiting, input: JsonObject | undefined, equipment: Equipment) {
  const tool = equipment.tools.get(pending.toolName);
  if (!tool) {
    const message = `The agent no longer has the tool ${pending.toolName}. Refuse the call, or send a new message.`;
    throw new AgentError('TOOL_CHANGED', message);
  }
  if (!input && tool.schemaHash !== schemaHash) {
    throw new AgentError(
      'TOOL_CHANGED',
      `The input schema of ${tool.name} has changed since the call was shown. Approve it with an explicit input, or refuse it.`,
    );
  }
  const validation = await equipment.hidden.validate(tool, input ?? pending.input);
  if (validation.issues) throw invalid(pending.id, equipment.hidden.describe(validation.issues));
}

function invalid(pendingId: string, why: string): AgentError {
  return new AgentError('INVALID_ANSWER', `The answer to ${pendingId} was not accepted: ${why}`);
}
