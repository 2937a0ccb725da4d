import { expect, test } from 'vitest';
import { waterfallOf } from '#studio';

const step = (seq, startedAt, more = {}) => ({
  seq,
  startedAt,
  durationMs: 250,
  kind: 'tool',
  name: `t${seq}`,
  callId: `c${seq}`,
  agentPath: [],
  ...more,
});

test('a pause of days is drawn short, so that the steps around it can be seen', () => {
  expect(waterfallOf([step(1, 0), step(2, 3 * 86_400_000)])).toMatchObject([
    { start: 0, length: 0.25 },
    { start: 0.75, length: 0.25 },
  ]);
});

test("a subagent's steps follow their call, and are kept while that call has no step yet", () => {
  const child = (seq, startedAt, taskCallId) => step(seq, startedAt, { agentPath: ['helper'], taskCallId });
  const bars = waterfallOf([child(1, 12, 'c5'), child(2, 13, 'c4'), child(3, 14, 'open'), step(4, 10), step(5, 11)]);
  expect(bars.map(({ label, depth }) => `${depth} ${label}`)).toEqual(['0 t4', '1 t2', '0 t5', '1 t1', '1 t3']);
});
