import { crc32 } from 'node:zlib';
import { wireMock } from './wire-mock.js';

/** A Converse API, whose replies have `text` or `toolCalls`, with `reasoning` and a `stopReason`. */
export function bedrockMock(script) {
  return wireMock({ path: /\/converse-stream$/, problemsIn, eventsOf: bedrockEvents, encode: frameOf }, script);
}

export function bedrockEvents(
  { reasoning, text, toolCalls = [], stopReason = text ? 'end_turn' : 'tool_use' },
  request,
) {
  const thought = [{ text: reasoning }, { signature: signatureUnder(request) }].map((reasoningContent) => ({
    reasoningContent,
  }));
  const blocks = [
    ...(reasoning ? [{ deltas: thought }] : []),
    ...(text ? [{ deltas: [{ text }] }] : []),
    ...toolCalls.map(({ name, input = {} }, index) => ({
      start: { toolUse: { toolUseId: `tooluse_${request.messages.length}_${index}`, name } },
      deltas: [{ toolUse: { input: JSON.stringify(input) } }],
    })),
  ];
  return [
    { messageStart: { role: 'assistant' } },
    ...blocks.flatMap(({ start, deltas }, contentBlockIndex) => [
      ...(start ? [{ contentBlockStart: { contentBlockIndex, start } }] : []),
      ...deltas.map((delta) => ({ contentBlockDelta: { contentBlockIndex, delta } })),
      { contentBlockStop: { contentBlockIndex } },
    ]),
    { messageStop: { stopReason } },
    { metadata: { usage: { inputTokens: 5, outputTokens: 5, totalTokens: 10 } } },
  ];
}

/** Of all that Claude's signature covers, this has only the tools. */
function signatureUnder(request) {
  return `signed:${request?.toolConfig?.tools.length}`;
}

function* problemsIn(request) {
  const blocks = [...(request.system ?? []), ...request.messages.flatMap(({ content }) => content)];
  if (!request.toolConfig && blocks.some((block) => block.toolUse || block.toolResult))
    yield 'toolConfig must be defined';
  if (blocks.filter((block) => block.cachePoint).length > 4) yield 'too many cache points';
  if (blocks.some(({ text }) => text?.trim() === '')) yield 'a text field is blank';
  if (request.messages.some(({ role }, index) => (role === 'user') !== (index % 2 === 0))) yield 'roles must alternate';
  for (const { reasoningContent } of blocks.filter((block) => block.reasoningContent)) {
    if (reasoningContent.reasoningText.signature !== signatureUnder(request))
      yield 'invalid signature in thinking block';
  }
}

/** One message of AWS's binary event stream. */
function frameOf(event) {
  const [[name, payload]] = Object.entries(event);
  const kind = name.endsWith('Exception') ? 'exception' : 'event';
  const STRING = 7;
  const headers = Buffer.concat(
    Object.entries({ ':message-type': kind, [`:${kind}-type`]: name }).map(([key, value]) =>
      Buffer.from([key.length, ...Buffer.from(key), STRING, 0, value.length, ...Buffer.from(value)]),
    ),
  );
  const body = Buffer.from(JSON.stringify(payload));
  const prelude = checked(uint32(16 + headers.length + body.length), uint32(headers.length));
  return checked(prelude, headers, body);
}

function checked(...pieces) {
  const bytes = Buffer.concat(pieces);
  return Buffer.concat([bytes, uint32(crc32(bytes))]);
}

function uint32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
