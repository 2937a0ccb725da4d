import type { Json, JsonObject, OpaquePart } from 'agentx-ts';

/** A provider's call of its own tool, the result, or both at once. */
export interface ProviderStep {
  /** The same for a call and its result. */
  id: string | undefined;
  name: string;
  /** Absent from a result that follows its call. */
  input?: JsonObject;
  output?: Json;
  /** Absent from a call whose result follows. */
  status?: 'ok' | 'error';
}

const UNREADABLE_FIELD = /encrypted|signature|^providerOptions$/i;
const ENCODED = /^[\w+/=-]{200,}$/;
const RESULT_FIELDS = ['output', 'outputs', 'result', 'results', 'tools', 'error'];

/** Reads the shapes of Anthropic's Messages, OpenAI's Responses and the AI SDK. Any other is shown by its fields. */
export function providerStepOf({ value }: OpaquePart): ProviderStep {
  const { type = 'provider', id, status, name, ...fields } = readable(value) as JsonObject;
  const kind = String(type);
  const callId = (fields.tool_use_id ?? fields.toolCallId ?? id)?.toString();
  const step = { id: callId, name: String(name ?? fields.toolName ?? kind.replace(/_(call|tool_result)$/, '')) };

  if (/tool_use$|^tool-call$/.test(kind)) return { ...step, input: objectOf(fields.input) };
  if (kind.endsWith('tool_result')) {
    const hasFailed = fields.is_error === true || String(objectOf(fields.content).type).endsWith('_error');
    return { ...step, output: fields.content, status: hasFailed ? 'error' : 'ok' };
  }
  if (kind === 'tool-result') {
    const output = objectOf(fields.output);
    return { ...step, output: output.value, status: output.type === 'error-json' ? 'error' : 'ok' };
  }
  const given = Object.entries(fields).filter(([, each]) => each !== null);
  const input = Object.fromEntries(given.filter(([field]) => !RESULT_FIELDS.includes(field)));
  return {
    ...step,
    input: objectOf(input.action ?? input),
    output: given.find(([field]) => RESULT_FIELDS.includes(field))?.[1],
    status: status === 'failed' || fields.error ? 'error' : 'ok',
  };
}

/** Without what is there only to be sent back. */
function readable(value: Json): Json {
  if (typeof value === 'string') return ENCODED.test(value) ? '[encoded data]' : value;
  if (Array.isArray(value)) return value.map(readable);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).filter(([name]) => !UNREADABLE_FIELD.test(name));
  return Object.fromEntries(fields.map(([name, each]) => [name, readable(each)]));
}

function objectOf(value: Json | undefined): JsonObject {
  if (value === undefined) return {};
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : { value };
}
