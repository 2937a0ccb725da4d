import type { JsonObject } from '../json.js';
import { branchesOf, mapSchemas } from './json-schema.js';

const ROOT_COPY = 'recursiveRoot';

/**
 * A schema that a server can turn into a grammar. llama.cpp refuses a whole request for a pattern that is not anchored, or
 * for a reference to the root. Such a pattern is told in words, and is still checked when the input is validated.
 */
export function forGrammars(schema: JsonObject): JsonObject {
  let isRecursive = false;
  const mended = mapSchemas(schema, (each) => {
    if (each.$ref !== '#') return withPatternsInWords(each);
    isRecursive = true;
    return { ...each, $ref: `#/definitions/${ROOT_COPY}` };
  });
  if (!isRecursive) return mended;
  const { definitions, $defs: _defs, ...root } = mended;
  return { ...mended, definitions: { ...(definitions as JsonObject), [ROOT_COPY]: root } };
}

function withPatternsInWords(schema: JsonObject): JsonObject {
  const { pattern, allOf, ...rest } = schema;
  // Several patterns come as an `allOf`, which llama.cpp would take for an object.
  const parts = schema.type === 'string' ? branchesOf(schema, 'allOf') : [];
  const isAnchored = typeof pattern !== 'string' || (pattern.startsWith('^') && pattern.endsWith('$'));
  if (isAnchored && parts.length === 0) return schema;

  const words = [schema, ...parts].flatMap((each) => [
    each.description,
    each.pattern && `(Must match /${each.pattern}/)`,
  ]);
  return { ...rest, ...(allOf && parts.length === 0 && { allOf }), description: words.filter(Boolean).join(' ') };
}
