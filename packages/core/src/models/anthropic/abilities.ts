import type { JsonObject } from '../../values/json.js';
import { mapSchemas } from '../../values/schemas/json-schema.js';
import { isClaude } from '../provider-rules.js';

/** What a model on this wire takes. */
export interface Abilities {
  /** The API demands a limit. This one leaves room in the window for the conversation. */
  maxOutputTokens: number;
  takesSampling: boolean;
  takesForcedCalls: boolean;
  takesOutputSchema: boolean;
}

/** Other makers' models, on their own servers. */
const OF_OTHERS: Abilities = {
  maxOutputTokens: 8192,
  takesSampling: true,
  takesForcedCalls: true,
  takesOutputSchema: false,
};

/** By the version in the name, so that a model newer than this code is treated as the newest that it knows. */
export function abilitiesOf(modelId: string): Abilities {
  if (!isClaude(modelId)) return OF_OTHERS;
  const [, major, minor = 0] = /claude\D*(\d{1,2})(?:[-.](\d)(?!\d))?/i.exec(modelId) ?? [];
  const version = major ? Number(`${major}.${minor}`) : Number.POSITIVE_INFINITY;
  const refusesForcedCalls = /haiku/i.test(modelId) ? false : version >= (/fable/i.test(modelId) ? 5.1 : 5.5);
  return {
    maxOutputTokens: maxOutputTokensAt(version),
    takesSampling: version < 4.7,
    takesForcedCalls: !refusesForcedCalls,
    takesOutputSchema: version >= 4.1,
  };
}

function maxOutputTokensAt(version: number): number {
  if (version < 3.5) return 4096;
  if (version < 3.7) return 8192;
  return version < 4.5 ? 32_000 : 64_000;
}

const KEYWORDS = new Set(['type', 'description', 'properties', 'required', 'items', 'enum', 'const', 'anyOf']);
/** Each optional field doubles the grammar that the provider must compile. */
const MAX_OPTIONAL_FIELDS = 10;

/**
 * The schema as Claude can enforce it: with closed objects, and without bounds or patterns, which are still checked when the
 * answer is validated. Undefined if that would forbid a valid answer, as for a record or a recursive type.
 */
export function enforceable(schema: JsonObject): JsonObject | undefined {
  let isPossible = schema.type === 'object';
  let optionalFields = 0;
  const plain = mapSchemas(schema, (each) => {
    const kept = Object.fromEntries(Object.entries(each).filter(([keyword]) => KEYWORDS.has(keyword)));
    if (each.oneOf) kept.anyOf = each.oneOf;
    const saysWhatItIs = ['type', 'enum', 'const', 'anyOf'].some((keyword) => keyword in kept);
    if (!saysWhatItIs || each.prefixItems || Array.isArray(each.items)) isPossible = false;
    if (![each.type].flat().includes('object')) return kept;

    const fields = Object.keys(each.properties ?? {});
    if (fields.length === 0 || each.additionalProperties || each.patternProperties) isPossible = false;
    optionalFields += fields.length - (Array.isArray(each.required) ? each.required.length : 0);
    return { ...kept, additionalProperties: false };
  });
  return isPossible && optionalFields <= MAX_OPTIONAL_FIELDS ? plain : undefined;
}
