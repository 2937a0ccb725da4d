import { randomUUID } from 'node:crypto';
import { responsesProblems, sealed } from './responses-rules.js';
import { halves, tokensIn, wireMock } from './wire-mock.js';

const EMPTIED = {
  message: { content: [] },
  reasoning: { summary: [], encrypted_content: undefined },
  function_call: { arguments: '' },
};

export function messageItem(text, { annotations = [], ...fields } = {}) {
  const content = [{ type: 'output_text', text, annotations }];
  return { type: 'message', id: `msg_${randomUUID()}`, role: 'assistant', content, ...fields };
}

export function reasoningItem(...summaries) {
  const id = `rs_${randomUUID()}`;
  const summary = summaries.map((text) => ({ type: 'summary_text', text }));
  return { type: 'reasoning', id, summary, encrypted_content: sealed(id) };
}

export function callItem({ id = `call_${randomUUID()}`, name, input = {}, arguments: text = JSON.stringify(input) }) {
  return { type: 'function_call', id: `fc_${randomUUID()}`, call_id: id, name, arguments: text, status: 'completed' };
}

/** A reply with those items, as the Responses API streams it. With a reason, it is incomplete. */
export function responsesEvents(output, reason = undefined, input_tokens = 5) {
  const status = reason ? 'incomplete' : 'completed';
  const usage = { input_tokens, output_tokens: 5 };
  return [
    { type: 'response.created', response: { id: 'resp', created_at: 1, model: 'gpt' } },
    ...output.flatMap((item, output_index) => [
      { type: 'response.output_item.added', output_index, item: { ...item, ...EMPTIED[item.type] } },
      ...deltasOf(item).map((delta) => ({ ...delta, item_id: item.id, output_index })),
      { type: 'response.output_item.done', output_index, item },
    ]),
    {
      type: `response.${status}`,
      response: { object: 'response', status, output, usage, incomplete_details: reason ? { reason } : null },
    },
  ];
}

/** A strict Responses API. It takes the chat mock's replies, or `items`, with a `stopReason`. */
export function responsesMock(script) {
  const eventsOf = (reply, request) => {
    const items = reply.items ?? itemsOf(reply);
    const asked = request.include?.includes('reasoning.encrypted_content');
    return responsesEvents(
      asked ? items : items.map(({ encrypted_content: _, ...item }) => item),
      reply.stopReason,
      tokensIn(request),
    );
  };
  return wireMock({ path: /^\/v1\/responses$/, problemsIn: responsesProblems, eventsOf }, script);
}

function deltasOf({ type, content = [], summary = [], arguments: written }) {
  if (type === 'function_call') {
    return halves(written).map((delta) => ({ type: 'response.function_call_arguments.delta', delta }));
  }
  return [
    ...summary.flatMap(({ text: delta }, summary_index) => [
      { type: 'response.reasoning_summary_part.added', summary_index },
      { type: 'response.reasoning_summary_text.delta', summary_index, delta },
    ]),
    ...content.flatMap(({ type, text, refusal, annotations = [] }) => [
      { type: `response.${type}.delta`, delta: text ?? refusal },
      ...annotations.map((annotation) => ({ type: 'response.output_text.annotation.added', annotation })),
    ]),
  ];
}

function itemsOf({ reasoning, text = [], toolCalls = [] }) {
  const said = [text].flat().join('');
  return [
    ...(reasoning ? [reasoningItem(reasoning)] : []),
    ...(said ? [messageItem(said)] : []),
    ...toolCalls.map(callItem),
  ];
}
