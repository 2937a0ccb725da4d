import type { ToolEnding } from '../../extensions/plugin.js';
import { TOOL_KEYS, type ToolDefinition } from '../../extensions/tool.js';
import type { ToolSpec } from '../../models/model.js';
import { wellFormed } from '../../models/sendable.js';
import { checkCounts } from '../../values/checks.js';
import { invalidOptions } from '../../values/errors.js';
import { contentHash, type JsonObject } from '../../values/json.js';
import { checkKeys, checkNearMisses } from '../../values/known-keys.js';
import type { ToolCall } from '../../values/messages.js';
import { describesObject, mapSchemas, propertyNames, withoutProperties } from '../../values/schemas/json-schema.js';
import { withObjectRoot } from '../../values/schemas/object-root.js';
import { type CompiledSchema, compileSchema, type Schema } from '../../values/schemas/schema.js';
import type { Run } from './run.js';

const MAX_NAME_LENGTH = 64;
const HASH_LENGTH = 6;

/** Our tools and the AI SDK's, which differ only in these extras. */
export type AnyTool = Omit<ToolDefinition<Schema, unknown, unknown>, 'description'> & {
  type?: string;
  description?: string | ((options: { context: unknown }) => string);
  strict?: boolean;
  providerOptions?: Record<string, JsonObject>;
  /** Takes the place of `execute` in a built-in tool that needs the run itself. Undefined leaves the call open. */
  executeInRun?(run: Run, input: unknown, call: ToolCall): Promise<ToolEnding | undefined>;
  /** It calls a subagent, which has limits of its own and winds up by itself when the run is halted. */
  isSubagent?: boolean;
  /** It is only in the prompt when the program asks for it. */
  isUnlisted?: boolean;
};

export interface ReadyTool {
  /** What the model calls it. */
  name: string;
  /** The name under which it was given, which providers may not accept. */
  given: string;
  plugin: string;
  definition: AnyTool;
  input: CompiledSchema;
  /** The input schema as the model would see it with nothing hidden. */
  parameters: JsonObject;
  /** The arguments that `toolParams` can set. */
  parameterNames: Set<string>;
  /** An approval only holds for the schema under which it was shown. */
  schemaHash: string;
}

/** A name that every provider accepts. One that must be changed gets a hash, so it never depends on other tools' names. */
export function toolNameFor(given: string): string {
  if (/^[a-zA-Z_][\w-]*$/.test(given) && given.length <= MAX_NAME_LENGTH) return given;
  const readable = given.replace(/[^\w-]+/g, '_').replace(/^(?![a-zA-Z])/, 'tool_');
  return `${readable.slice(0, MAX_NAME_LENGTH - HASH_LENGTH - 1)}_${contentHash(given).slice(0, HASH_LENGTH)}`;
}

export async function compileTool(given: string, definition: AnyTool, plugin: string): Promise<ReadyTool> {
  const compiled = await compileSchema(definition.inputSchema, `The input schema of the tool ${given}`);
  const leniently = (value: unknown) => compiled.validate(value).catch(() => ({ value }));
  const input = definition.checksOwnInput ? { ...compiled, validate: leniently } : compiled;
  if (!describesObject(input.json)) {
    throw invalidOptions(`The input schema of the tool ${given} must describe an object.`);
  }
  const parameters = withObjectRoot(input.json);
  // A default can be made afresh each time, and the one that counts is in the input that a person is shown.
  const schemaHash = hashOf(mapSchemas(input.json, ({ default: _default, ...rest }) => rest));
  return {
    name: toolNameFor(given),
    given,
    plugin,
    definition,
    input,
    parameters,
    parameterNames: definition.ignoresToolParams ? new Set() : propertyNames(parameters),
    schemaHash,
  };
}

/** Format 1 stored this hash of the whole schema, with its defaults. */
export function hashOf(schema: JsonObject): string {
  return contentHash(JSON.stringify({ properties: {}, ...schema, type: 'object' }));
}

export function specOf(
  { name, definition, input, parameters, parameterNames }: ReadyTool,
  allHidden: string[],
  context: unknown,
): ToolSpec {
  const hiddenNames = allHidden.filter((each) => parameterNames.has(each));
  const { description, strict, providerOptions } = definition;
  return wellFormed({
    name,
    description: typeof description === 'function' ? description({ context }) : description,
    inputSchema: hiddenNames.length > 0 ? withObjectRoot(withoutProperties(input.json, hiddenNames)) : parameters,
    strict,
    providerOptions,
  });
}

export function checkDefinition(name: string, definition: AnyTool): void {
  if (!definition?.inputSchema) {
    throw invalidOptions(`The tool ${name} needs an inputSchema. For no input, use z.object({}).`);
  }
  // A tool that our `tool()` did not make can have keys of the AI SDK's or of its own, but no guard by another name.
  checkNearMisses(`The tool ${name}`, Object.keys(definition), TOOL_KEYS);
  checkKeys(
    `The tool ${name}`,
    Object.fromEntries(Object.entries(definition).filter(([key]) => /approv|confirm/i.test(key))),
    TOOL_KEYS,
  );
  if (definition.type === 'provider') {
    throw invalidOptions(`The tool ${name} is defined by a provider. Only tools with their own schema are supported.`);
  }
  if (!['undefined', 'boolean', 'function'].includes(typeof definition.needsApproval)) {
    throw invalidOptions(`needsApproval of the tool ${name} must be a boolean or a function.`);
  }
  checkCounts({ [`timeoutMs of the tool ${name}`]: definition.timeoutMs });
}
