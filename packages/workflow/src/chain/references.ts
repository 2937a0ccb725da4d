import type { Json } from 'agentx-ts';

// A reference is {{input}}, {{params.name}} or {{steps.id}}, with any further keys after dots.

const REFERENCE = /\{\{\s*([^{}\s][^{}]*?)\s*\}\}/g;

/** The keys of each reference in a value. */
export function referencesIn(value: Json): string[][] {
  if (typeof value === 'string') return Array.from(value.matchAll(REFERENCE), ([, path = '']) => path.split('.'));
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(referencesIn) : [];
}

/**
 * Fills a value's references in. One that is a whole string keeps its type. What is filled in is never read for
 * references again, so a user's text or a result cannot reach other data.
 */
export function resolve(value: Json, scope: Json): Json {
  if (Array.isArray(value)) return value.map((item) => resolve(item, scope));
  if (typeof value === 'object' && value !== null) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolve(item, scope)]));
  }
  if (typeof value !== 'string') return value;
  const [first] = value.matchAll(REFERENCE);
  if (first?.[0] === value) return lookUp(first[1] as string, scope);
  return value.replace(REFERENCE, (_reference, path) => {
    const found = lookUp(path, scope);
    return typeof found === 'string' ? found : JSON.stringify(found);
  });
}

function lookUp(path: string, scope: Json): Json {
  return path.split('.').reduce((holder, key) => {
    if (typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key)) return Reflect.get(holder, key);
    throw new Error(`{{${path}}} refers to nothing: there is no "${key}".`);
  }, scope);
}
