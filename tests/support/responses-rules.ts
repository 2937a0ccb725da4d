// Why the Responses API would refuse a request.
import { unknownFields } from './wire-mock.js';

const REQUEST_FIELDS =
  'model input instructions stream store include tools tool_choice parallel_tool_calls max_tool_calls max_output_tokens ' +
  'temperature top_p top_logprobs reasoning text metadata user safety_identifier service_tier truncation ' +
  'prompt_cache_key prompt_cache_retention prompt_cache_options context_management';
const ITEM_FIELDS = {
  message: 'type id role content phase status',
  reasoning: 'type id summary encrypted_content',
  function_call: 'type id call_id name arguments status',
  function_call_output: 'type call_id output',
};
const LEGAL_NAME = /^[a-zA-Z0-9_-]{1,64}$/;

export const sealed = (id) => `sealed:${id}`;

export function* responsesProblems(request) {
  yield* unknownFields(request, REQUEST_FIELDS, 'request');
  yield* settings(request);
  yield* tools(request);
  yield* pairing(request.input);
  for (const [index, each] of request.input.entries()) yield* item(each, request.input[index + 1], request);
}

function* settings({ model, include, reasoning, text, temperature, top_p, max_output_tokens, ...request }) {
  const reasons = /^(o\d|gpt-5)/.test(model) && reasoning?.effort !== 'none';
  if (reasons && (temperature ?? top_p) !== undefined) yield 'sampling is not supported with this model';
  if (/^gpt-4/.test(model) && include?.includes('reasoning.encrypted_content')) yield 'no encrypted content here';
  if (max_output_tokens < 16) yield 'max_output_tokens is below the minimum';
  if (request.prompt_cache_key?.length > 64) yield 'prompt_cache_key is too long';
  yield* unknownFields(reasoning, 'effort summary mode context', 'reasoning');
  yield* unknownFields(text, 'format verbosity', 'text');
  for (const edit of request.context_management ?? []) yield* unknownFields(edit, 'type compact_threshold', 'edit');
  if (text?.format?.schema && text.format.schema.type !== 'object') yield "the schema must be of type 'object'";
}

function* tools({ tools = [], tool_choice: choice }) {
  const isChosen = ({ type, name, server_label }) =>
    type === choice.type && name === choice.name && server_label === choice.server_label;
  if (choice === 'required' && tools.length === 0) yield "tool_choice 'required' must be specified with tools";
  if (typeof choice === 'object' && !tools.some(isChosen)) yield 'tool_choice was not found in tools';
  for (const { name, parameters } of tools.filter(({ type }) => type === 'function')) {
    if (!LEGAL_NAME.test(name) || parameters.type !== 'object') yield `the function ${name} is invalid`;
  }
}

function* pairing(input) {
  const open = new Set();
  const ids = input.flatMap(({ id }) => id ?? []);
  if (new Set(ids).size < ids.length) yield 'duplicate item found';
  for (const { type, role, call_id } of input) {
    if (type === 'function_call') open.add(call_id);
    if (type === 'function_call_output' && !open.delete(call_id)) yield `no tool call found for output ${call_id}`;
    if (role === 'user' && open.size > 0) break;
  }
  for (const id of open) yield `no tool output found for function call ${id}`;
}

function* item(given, next, { store }) {
  const { type = 'message', id, role, content, output, encrypted_content: encrypted } = given;
  if (ITEM_FIELDS[type]) yield* unknownFields(given, ITEM_FIELDS[type], type);
  else if (!type.endsWith('_call')) yield `the item type ${type} is unknown, or refers to what was not stored`;
  if (type === 'reasoning') {
    if (store === false && !encrypted) yield `item ${id} not found: items are not persisted when store is false`;
    if (encrypted?.startsWith('sealed:') && encrypted !== sealed(id)) yield 'encrypted content could not be verified';
    if (!next || next.role === 'user') yield `reasoning ${id} was provided without its required following item`;
    if (!Array.isArray(given.summary)) yield 'summary is missing';
  }
  if (type === 'function_call') {
    if (!LEGAL_NAME.test(given.name) || !LEGAL_NAME.test(given.call_id)) yield 'a name or a call_id is not allowed';
    if (typeof given.arguments !== 'string') yield 'arguments must be a string';
  }
  if (type === 'message' && !content?.length) yield 'a message has no content';
  for (const part of [content, output].filter(Array.isArray).flat()) {
    if (part.type.startsWith('input_') === (role === 'assistant')) yield `${part.type} is not allowed for ${role}`;
    if (part.type === 'input_image' && !/^(https?:|data:image\/)/.test(part.image_url)) yield 'invalid image_url';
    if (part.file_data && !(part.filename && part.file_data.startsWith('data:'))) yield 'invalid file_data';
    if (part.file_url && part.filename) yield 'file_url and filename are mutually exclusive';
  }
}
