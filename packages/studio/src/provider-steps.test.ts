import { expect, test } from 'vitest';
import { providerStepOf } from './provider-steps.js';

const stepOf = (value) => providerStepOf({ type: 'opaque', value });

test("one of OpenAI's items is a call and its result at once", () => {
  const search = { type: 'web_search_call', id: 'w', status: 'completed', action: { query: 'kettles' } };
  const code = { type: 'code_interpreter_call', id: 'c', status: 'failed', code: '1 / 0', outputs: ['Zero'] };
  expect([search, code].map(stepOf)).toEqual([
    { id: 'w', name: 'web_search', input: { query: 'kettles' }, status: 'ok' },
    { id: 'c', name: 'code_interpreter', input: { code: '1 / 0' }, output: ['Zero'], status: 'error' },
  ]);
});

test("the AI SDK's call and result share an id, and lose what is encrypted or encoded", () => {
  const names = { toolCallId: 'a', toolName: 'fetch' };
  const output = { type: 'json', value: { encryptedContent: 'x', pdf: 'QUJD'.repeat(100), title: 'Manual' } };
  expect([
    stepOf({ type: 'tool-call', ...names, input: { page: 1 } }),
    stepOf({ type: 'tool-result', ...names, output }),
  ]).toEqual([
    { id: 'a', name: 'fetch', input: { page: 1 } },
    { id: 'a', name: 'fetch', output: { pdf: '[encoded data]', title: 'Manual' }, status: 'ok' },
  ]);
});

test('a search that Anthropic could not make has failed', () => {
  const content = { type: 'web_search_tool_result_error', error_code: 'max_uses_exceeded' };
  expect(stepOf({ type: 'web_search_tool_result', tool_use_id: 's', content })).toEqual({
    id: 's',
    name: 'web_search',
    output: content,
    status: 'error',
  });
});
