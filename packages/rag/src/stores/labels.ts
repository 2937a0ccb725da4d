import { invalidOptions } from 'agentx-ts/kit';
import { digest } from '../digest.js';

type Scalar = string | number | boolean;

export type Metadata = Record<string, Scalar | readonly Scalar[]>;

export interface Range {
  gt?: number;
  gte?: number;
  lt?: number;
  lte?: number;
}

/** Every key must match: a value, any of a list of values, or a range of numbers. A list in the metadata matches by any item. */
export type Filter = Record<string, Scalar | readonly Scalar[] | Range>;

/** A document's metadata, in the form that filters test. */
export interface Labels {
  tags: string[];
  numbers: Record<string, number>;
}

export type LabelCondition = { anyTag: string[] } | { label: string; operator: '>' | '>=' | '<' | '<='; value: number };

const OPERATORS = { gt: '>', gte: '>=', lt: '<', lte: '<=' } as const;
const MAX_VALUES = 1000;

// Stores see only hashes, so that no name or value ever becomes part of a query's text.
const tagOf = (key: string, value: Scalar) => `t${digest(key, value)}`;
const numberLabelOf = (key: string) => `n${digest(key)}`;

export function labelsOf(metadata: Metadata): Labels {
  const entries = Object.entries(metadata);
  const numbers = entries.flatMap(([key, value]) => (typeof value === 'number' ? [[numberLabelOf(key), value]] : []));
  return {
    tags: [...new Set(entries.flatMap(([key, value]) => tagsOf('metadata', key, value)))],
    numbers: Object.fromEntries(numbers),
  };
}

/** A value that is undefined is refused, because ignoring it would widen the search. */
export function conditionsOf(filter: Filter): LabelCondition[] {
  return Object.entries(filter).flatMap(([key, wanted]): LabelCondition[] => {
    if (typeof wanted !== 'object' || wanted === null || Array.isArray(wanted))
      return [{ anyTag: tagsOf('filter', key, wanted) }];
    const bounds = Object.entries(wanted);
    if (
      bounds.length === 0 ||
      !bounds.every(([name, value]) => Object.hasOwn(OPERATORS, name) && Number.isFinite(value))
    ) {
      throw invalidOptions(`filter.${key} must be a value, a list, or a range of numbers with gt, gte, lt or lte.`);
    }
    return bounds.map(([name, value]) => ({
      label: numberLabelOf(key),
      operator: OPERATORS[name as keyof Range],
      value,
    }));
  });
}

function tagsOf(what: string, key: string, given: unknown): string[] {
  const values = [given].flat();
  const isScalar = (value: unknown) =>
    typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  if (values.length <= MAX_VALUES && values.every(isScalar)) return values.map((value) => tagOf(key, value as Scalar));
  throw invalidOptions(
    `${what}.${key} must be a string, a number, a boolean, or a list of up to ${MAX_VALUES} of those.`,
  );
}
