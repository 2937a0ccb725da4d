import { z } from 'zod';
import { suggestion } from '#core';
import { Refusal } from './refusal.js';

const MAX_ITEMS = 10_000;

/** Describing a wrong item costs far more than sending one, so a list is checked only as far as its first. */
export function listOf<Item extends z.ZodType>(item: Item, most = MAX_ITEMS) {
  const upToFirstWrong = (list: unknown) =>
    Array.isArray(list) ? cut(list, most, (each) => isValid(item, each)) : list;
  return z.preprocess(upToFirstWrong, z.array(item));
}

/** The same for the values of an object. */
export function recordOf<Item extends z.ZodType>(item: Item) {
  const upToFirstWrong = (record: unknown) =>
    typeof record === 'object' && record !== null && !Array.isArray(record)
      ? Object.fromEntries(cut(Object.entries(record), MAX_ITEMS, ([, each]) => isValid(item, each)))
      : record;
  return z.preprocess(upToFirstWrong, z.record(z.string(), item));
}

/** An object that refuses any other field, and suggests the nearest. */
export function onlyFields<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, {
    error(issue) {
      const [key] = issue.code === 'unrecognized_keys' ? issue.keys : [];
      return key === undefined ? undefined : `There is no field "${key}". ${suggestion(key, Object.keys(shape))}`;
    },
  });
}

/** Each round copies them for hooks and tools, so they have a limit of their own, well below a body's. */
export const PARAMS = z.preprocess(
  (params) => {
    const values = [params];
    for (const value of values) {
      if (typeof value !== 'object' || value === null) continue;
      for (const key in value) {
        if (values.push(value[key as keyof object]) <= MAX_ITEMS + 1) continue;
        throw new Refusal(413, 'BODY_TOO_LARGE', `params has more than ${MAX_ITEMS} values.`);
      }
    }
    return params;
  },
  z.record(z.string(), z.unknown()),
);

function isValid(schema: z.ZodType, value: unknown): boolean {
  return schema.safeParse(value).success;
}

function cut<Item>(items: Item[], most: number, isRight: (item: Item) => boolean): Item[] {
  if (items.length > most) throw new Refusal(413, 'BODY_TOO_LARGE', `A list in the body has more than ${most} items.`);
  const wrong = items.findIndex((item) => !isRight(item));
  return wrong < 0 ? items : items.slice(0, wrong + 1);
}

export const id = z
  .string()
  .min(1)
  .max(255)
  .regex(/^[^\0]*$/, 'It must not contain NUL')
  .regex(/^(?!\.\.?$)/, 'It must not be . or .., which a URL cannot hold');

export const seq = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

export const MESSAGE = z.nonoptional(
  z.union([
    z.string(),
    listOf(
      z.union([
        onlyFields({ type: z.literal('text'), text: z.string() }),
        onlyFields({
          type: z.literal('file'),
          data: z.string().describe("Base64, a data URL or an image's URL"),
          mediaType: z.string().optional(),
          filename: z.string().optional(),
        }),
      ]),
    ),
  ]),
);

export const ANSWER = z.union(
  [
    onlyFields({ approve: z.literal(true), input: z.record(z.string(), z.unknown()).optional() }),
    onlyFields({ approve: z.literal(false), reason: z.string().optional() }),
    onlyFields({ value: z.unknown() }),
  ],
  'An answer is { approve: true, input? }, { approve: false, reason? } or { value }',
);

export const PAGING = { limit: z.coerce.number().int().min(1).max(1000).optional(), cursor: z.string().optional() };
export const LISTING = {
  ...PAGING,
  agent: id.optional(),
  owner: id.optional().describe("For an admin: only this user's"),
};

// Answers. These name the main fields, and allow the rest.

const ids = { conversationId: z.string(), runId: z.string() };
export const ERROR = z.object({
  code: z.string(),
  message: z.string(),
  id: z.string().optional().describe('Under which the log has the cause'),
});
export const STARTED = z.object({ ...ids, seq: z.int() });
const pending = z.looseObject({
  id: z.string(),
  kind: z.enum(['approval', 'input']),
  toolName: z.string(),
  input: z.unknown(),
});

const usage = z.looseObject({
  totalTokens: z.int(),
  cost: z.number().optional().describe('Dollars. Absent if a request had no price'),
});

export const RESULT = z.looseObject({
  ...ids,
  status: z.enum(['completed', 'paused', 'cancelled', 'failed']),
  text: z.string().optional(),
  output: z.unknown().optional(),
  sources: z.array(z.object({ url: z.string().optional(), title: z.string().optional() })).optional(),
  usage,
  pending: z.array(pending).optional(),
  error: ERROR.optional(),
});
export const PAUSE = z.looseObject({ ...ids, agent: z.string(), reason: z.string(), pending: z.array(pending) });
export const CONVERSATION = z.looseObject({
  conversationId: z.string(),
  agent: z.string(),
  status: z.enum(['idle', 'running', 'paused']),
  head: z.int(),
});
export const RUN = z.looseObject({
  ...ids,
  agent: z.string(),
  status: z.string(),
  question: z.string().optional(),
  answer: z.string().optional(),
});
export const TRACE = z.looseObject({
  seq: z.int(),
  kind: z.enum(['model', 'tool', 'compaction']),
  name: z.string(),
  durationMs: z.number(),
});

export function pageOf(item: z.ZodType) {
  return z.object({ items: z.array(item), nextCursor: z.string().optional() });
}
