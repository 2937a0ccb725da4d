// Why the Messages API would refuse a request.
import { createHash } from 'node:crypto';
import { unknownFields } from './wire-mock.js';

const REQUEST_FIELDS =
  'model max_tokens messages system stream tools tool_choice thinking temperature top_p top_k stop_sequences metadata ' +
  'output_config cache_control service_tier container inference_geo context_management';
const BLOCK_FIELDS = {
  text: 'type text citations cache_control',
  image: 'type source cache_control',
  document: 'type source title cache_control',
  thinking: 'type thinking signature',
  redacted_thinking: 'type data',
  tool_use: 'type id name input cache_control',
  tool_result: 'type tool_use_id content is_error cache_control',
};
const MEDIA_TYPES = { image: /^image\/(jpeg|png|gif|webp)$/, document: /^application\/pdf$/ };
const LEGAL_NAME = /^[a-zA-Z0-9_-]{1,128}$/;

const isThought = ({ type }) => type.endsWith('thinking');
const withoutMarks = (key, value) => (key === 'cache_control' ? undefined : value);

export function blocksIn({ messages }) {
  return messages.flatMap(({ content }) => content);
}

/** Claude's signature binds a thought to the system prompt, the tools and the blocks before it, other thoughts aside. */
export function signatureOf(thought, { system, tools }, before) {
  const prefix = JSON.stringify([system, tools, before.filter((block) => !isThought(block)), thought], withoutMarks);
  return `signed:${createHash('sha256').update(prefix).digest('base64url')}`;
}

export function* messagesProblems(request, headers) {
  if (!headers['anthropic-version']) yield 'anthropic-version: header is required';
  yield* unknownFields(request, REQUEST_FIELDS, 'request');
  yield* settings(request);
  yield* tools(request);
  yield* turns(request.messages);
  yield* ownTools(request.messages);
  if (request.model.includes('claude')) yield* thoughts(request);
  for (const block of [...(request.system ?? []), ...blocksIn(request)]) yield* content(block);
  if (JSON.stringify(request).split('"cache_control":').length - 1 > 4) yield 'at most 4 blocks may have cache_control';
}

function* settings({ max_tokens, thinking, temperature, top_p, top_k, tool_choice, output_config }) {
  if (!(max_tokens >= 1)) yield 'max_tokens: field required';
  if (temperature !== undefined && top_p !== undefined) yield 'temperature and top_p cannot both be specified';
  yield* unknownFields(output_config, 'effort format task_budget', 'output_config');
  if (output_config?.format) yield* enforced(output_config.format.schema);
  if (!thinking || thinking.type === 'disabled') return;
  yield* unknownFields(thinking, 'type budget_tokens display block_binding', 'thinking');
  yield* unknownFields(thinking.block_binding, 'prefix_mismatch_behavior', 'block_binding');
  if ((temperature ?? top_k) !== undefined) yield 'sampling may not be set when thinking is enabled';
  if (thinking.type !== 'enabled') return;
  if (!(thinking.budget_tokens >= 1024 && max_tokens > thinking.budget_tokens)) yield 'the thinking budget is wrong';
  if (['any', 'tool'].includes(tool_choice?.type)) yield 'thinking may not be enabled when tool_choice forces tool use';
}

function* enforced(schema) {
  if (schema.type === 'object' && schema.additionalProperties !== false) yield 'additionalProperties must be false';
  for (const keyword of ['minimum', 'maximum', 'minLength', 'maxLength', 'maxItems', 'oneOf']) {
    if (keyword in schema) yield `${keyword} is not supported`;
  }
  const children = [Object.values(schema.properties ?? {}), schema.items ?? [], schema.anyOf ?? []];
  for (const child of children.flat()) yield* enforced(child);
}

function* tools({ tools = [], tool_choice }) {
  const names = tools.map(({ name }) => name);
  if (new Set(names).size < names.length) yield 'tool names must be unique';
  if (tool_choice && tools.length === 0) yield 'tool_choice may only be specified while providing tools';
  if (tool_choice?.type === 'tool' && !names.includes(tool_choice.name)) yield `tool ${tool_choice.name} not found`;
  if (tool_choice?.type === 'none') yield* unknownFields(tool_choice, 'type', 'tool_choice');
  for (const { type, name, input_schema, strict } of tools) {
    if (type?.includes('toolset') ? name : !LEGAL_NAME.test(name ?? '')) yield `the tool name ${name} is not allowed`;
    if (type?.startsWith('web_search') && name !== 'web_search') yield "name: input should be 'web_search'";
    if (!type && input_schema?.type !== 'object') yield `${name}: input_schema.type should be 'object'`;
    if (strict) yield* enforced(input_schema);
  }
}

function* turns(messages) {
  if (messages[0]?.role !== 'user') yield 'the first message must be from the user';
  const used = new Set();
  let unanswered = [];
  for (const { role, content } of messages) {
    if (content.length === 0) yield 'all messages must have non-empty content';
    const results = content.filter(({ type }) => type === 'tool_result').map(({ tool_use_id }) => tool_use_id);
    const leading = content.slice(0, unanswered.length).map(({ tool_use_id }) => tool_use_id);
    if (unanswered.some((id) => !leading.includes(id))) yield 'tool_use without tool_result immediately after';
    if (results.length > unanswered.length) yield 'tool_result without tool_use in the previous message';
    if (role === 'assistant' && content.slice(-1).some(isThought)) yield 'the final block cannot be thinking';
    unanswered = content.filter(({ type }) => type === 'tool_use').map(({ id }) => id);
    for (const id of unanswered) {
      if (!LEGAL_NAME.test(id) || used.has(id)) yield `the id ${id} is not allowed, or not unique`;
      used.add(id);
    }
  }
  if (unanswered.length > 0) yield 'tool_use without tool_result immediately after';
}

/** A call of the provider's own tool may stay open only while its turn lasts, which the user's words end. */
function* ownTools(messages) {
  const open = new Set();
  for (const { role, content } of messages) {
    for (const { type, id, tool_use_id } of content) {
      if (type === 'server_tool_use') open.add(id);
      if (type.endsWith('_tool_result') && !open.delete(tool_use_id)) yield `${type} has no server_tool_use before it`;
      if (role === 'user' && type !== 'tool_result' && open.size > 0) yield 'server_tool_use without its result';
    }
  }
}

/** Only the mock's own signatures can be checked, and not those in recordings. */
function* thoughts(request) {
  const blocks = blocksIn(request);
  for (const [index, block] of blocks.entries()) {
    if (!isThought(block)) continue;
    const signature = block.signature ?? block.data;
    const isStale = () => signature !== signatureOf(block.thinking, request, blocks.slice(0, index));
    if (!signature || (signature.startsWith('signed:') && isStale())) yield 'invalid signature in thinking block';
  }
}

function* content(block) {
  const { type, text, source, input } = block;
  if (BLOCK_FIELDS[type]) yield* unknownFields(block, BLOCK_FIELDS[type], type);
  else if (!/_tool_(use|result)$/.test(type)) yield `the block type ${type} is unknown`;
  if (type === 'text' && !text.trim()) yield 'text content blocks must contain non-whitespace text';
  if (type === 'text' && !text.isWellFormed()) yield 'the body is not valid JSON: no low surrogate';
  if (type === 'tool_use' && input?.constructor !== Object) yield 'input should be a valid dictionary';
  if (source?.type === 'base64' && !MEDIA_TYPES[type].test(source.media_type)) yield 'media_type is not supported';
  if (source?.type === 'url' && !source.url.startsWith('https://')) yield 'only HTTPS URLs are supported';
  if (type === 'tool_result' && Array.isArray(block.content)) for (const each of block.content) yield* content(each);
}
