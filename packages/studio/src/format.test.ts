import { expect, test } from 'vitest';
import { formatCost } from './format.js';

test('a cost is in cents, with three figures where it is under a dollar', () => {
  expect([0, 0.0000421, 0.0045, 0.1, 0.1234, 1234.5].map(formatCost)).toEqual([
    '$0.00',
    '$0.0000421',
    '$0.0045',
    '$0.10',
    '$0.123',
    '$1,234.50',
  ]);
});
