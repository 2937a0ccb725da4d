import type { JsonObject, Schema } from 'agentx-ts';
import { describingOptions, invalidOptions } from '#core';

type SelfDescribing = { '~standard'?: { vendor: string; jsonSchema?: { input(options: object): JsonObject } } };

/** Unlike `compileSchema` this is synchronous, so a constructor can check a definition. `what` names it in the error. */
export function jsonSchemaOf(schema: Schema, what: string): JsonObject {
  const standard = (schema as SelfDescribing | undefined)?.['~standard'];
  if (typeof schema === 'object' && schema !== null && !standard) return schema as JsonObject;
  if (!standard?.jsonSchema)
    throw invalidOptions(`${what} must be a JSON Schema, or one that can give it, as zod 4's can.`);
  const { $schema: _dialect, ...json } = standard.jsonSchema.input(describingOptions(standard.vendor));
  return json;
}
