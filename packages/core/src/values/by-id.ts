/**
 * An immutable table by call id, as plain JSON. A change copies one shelf and not the whole table, which for a round of a
 * thousand calls would make the work grow with the square of their number.
 */
export type ById<Value> = { readonly [shelf: string]: { readonly [id: string]: Value } };

export function getById<Value>(table: ById<Value>, id: string): Value | undefined {
  return table[shelfOf(id)]?.[id];
}

export function setById<Value>(table: ById<Value>, id: string, value: Value): ById<Value> {
  const shelf = shelfOf(id);
  return { ...table, [shelf]: { ...table[shelf], [id]: value } };
}

export function deleteById<Value>(table: ById<Value>, id: string): ById<Value> {
  const { [shelfOf(id)]: shelf = {}, ...others } = table;
  const { [id]: _deleted, ...rest } = shelf;
  return Object.keys(rest).length > 0 ? { ...others, [shelfOf(id)]: rest } : others;
}

export function valuesOf<Value>(table: ById<Value>): Value[] {
  return Object.values(table).flatMap((shelf) => Object.values(shelf));
}

/** Ids are random, so their last character spreads them evenly. */
function shelfOf(id: string): string {
  return `_${id.at(-1)}`;
}
