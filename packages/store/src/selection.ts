import type { Statement, Value } from './database.js';

/** A condition with a `?` for each of its values. It is left out if it is false, or if a value is undefined. */
export type Condition = readonly [sql: string, ...values: (Value | undefined)[]] | false;

export function selection(source: string, conditions: Condition[], order: string, limit: number): Statement {
  const kept = conditions.filter((each) => each !== false).filter((each) => !each.includes(undefined));
  const where = kept.length > 0 ? `where ${kept.map(([sql]) => sql).join(' and ')}` : '';
  return {
    sql: `select ${source} ${where} order by ${order} limit ?`,
    values: [...kept.flatMap(([, ...values]) => values as Value[]), limit],
  };
}
