import { AgentError } from '../errors.js';
import { contentHash, isObject, type JsonObject } from '../json.js';
import { checkCounts } from '../limits.js';
import type { ToolSpec } from '../models/model.js';
import { wellFormed } from '../models/sendable.js';
import { propertyNames, withObjectRoot, withoutProperties } from '../schema/json-schema.js';
import { type CompiledSchema, compileSchema, type Schema } from '../schema/schema.js';
import type { ToolDefinition } from './tool.js';

const LEGAL_NAME = /^[a-zA-Z0-9_-]{1,64}$/;

/** Our tools and the AI SDK's, which differ only in these extras. */
export type AnyTool = Omit<ToolDefinition<Schema, unknown, unknown>, 'description'> & {
  type?: string;
  description?: string | ((options: { context: unknown }) => string);
  strict?: boolean;
  providerOptions?: Record<string, JsonObject>;
  toModelOutput?: (call: { toolCallId: string; input: unknown; output: unknown }) => unknown;
};

export interface ReadyTool {
  name: string;
  definition: AnyTool;
  input: CompiledSchema;
  /** The input schema as the model would see it with nothing hidden. */
  parameters: JsonObject;
  parameterNames: Set<string>;
  /** An approval only holds for the schema under which it was shown. */
  schemaHash: string;
  /** Whether the agent's own rule asks for approval. */
  gatedByName: boolean;
}

/** An agent's tools, checked when it is made and compiled at its first run. */
export class Toolbox {
  readonly #definitions: [string, AnyTool][];
  readonly #approvalRules: RegExp[];
  readonly #specsByHiddenNames = new Map<string, ToolSpec[]>();
  #ready: Promise<Map<string, ReadyTool>> | undefined;

  constructor(tools: Record<string, object>, needsApproval: readonly string[]) {
    if (!isObject(tools)) throw invalid('tools must be an object of tools by name, such as { refund: tool(...) }.');
    if (!Array.isArray(needsApproval)) throw invalid("The agent's needsApproval must be a list of tool names.");
    this.#definitions = Object.entries(tools as Record<string, AnyTool>);
    for (const [name, definition] of this.#definitions) checkDefinition(name, definition);
    this.#approvalRules = needsApproval.map((pattern) => this.#approvalRule(pattern));
  }

  /** The name of a tool that can pause a run by its definition, if there is one. */
  get pausingTool(): string | undefined {
    const pauses = ([name, tool]: [string, AnyTool]) => !tool.execute || tool.needsApproval || this.#isGated(name);
    return this.#definitions.find(pauses)?.[0];
  }

  ready(): Promise<Map<string, ReadyTool>> {
    this.#ready ??= Promise.all(this.#definitions.map(([name, definition]) => this.#compile(name, definition))).then(
      (tools) => new Map(tools.map((tool) => [tool.name, tool])),
    );
    return this.#ready;
  }

  /** The list that the model sees. It is the same object from run to run wherever it has the same content. */
  specs(tools: Map<string, ReadyTool>, hiddenNames: string[], context: unknown): ToolSpec[] {
    const key = JSON.stringify(hiddenNames);
    const known = this.#specsByHiddenNames.get(key);
    if (known) return known;

    const specs = [...tools.values()].map((tool) => specOf(tool, hiddenNames, context));
    const dependsOnContext = this.#definitions.some(([, { description }]) => typeof description === 'function');
    if (!dependsOnContext) this.#specsByHiddenNames.set(key, specs);
    return specs;
  }

  async #compile(name: string, definition: AnyTool): Promise<ReadyTool> {
    const input = await compileSchema(definition.inputSchema, `The input schema of the tool ${name}`);
    const parameters = withObjectRoot(input.json);
    if (!parameters) throw invalid(`The input schema of the tool ${name} must describe an object.`);
    return {
      name,
      definition,
      input,
      parameters,
      parameterNames: propertyNames(parameters),
      schemaHash: contentHash(JSON.stringify(parameters)),
      gatedByName: this.#isGated(name),
    };
  }

  #isGated(name: string): boolean {
    return this.#approvalRules.some((rule) => rule.test(name));
  }

  /** A misspelt rule would let the tool run unasked, so one that matches nothing is refused. */
  #approvalRule(pattern: string): RegExp {
    const rule = /^[\w*-]+$/.test(pattern) ? new RegExp(`^${pattern.replaceAll('*', '.*')}$`) : undefined;
    if (rule && this.#definitions.some(([name]) => rule.test(name))) return rule;
    throw invalid(`needsApproval names "${pattern}", which matches none of the agent's tools.`);
  }
}

function specOf({ name, definition, parameters }: ReadyTool, hiddenNames: string[], context: unknown): ToolSpec {
  const { description, strict, providerOptions } = definition;
  return wellFormed({
    name,
    description: typeof description === 'function' ? description({ context }) : description,
    inputSchema: hiddenNames.length > 0 ? withoutProperties(parameters, hiddenNames) : parameters,
    strict,
    providerOptions,
  });
}

function checkDefinition(name: string, definition: AnyTool): void {
  if (!LEGAL_NAME.test(name)) {
    throw invalid(`The tool name "${name}" must be 1 to 64 letters, digits, "_" or "-", or providers refuse it.`);
  }
  if (!definition?.inputSchema) throw invalid(`The tool ${name} needs an inputSchema. For no input, use z.object({}).`);
  if (definition.type === 'provider') {
    throw invalid(`The tool ${name} is defined by a provider. Only tools with their own schema are supported.`);
  }
  if (!['undefined', 'boolean', 'function'].includes(typeof definition.needsApproval)) {
    throw invalid(`needsApproval of the tool ${name} must be a boolean or a function.`);
  }
  checkCounts({ [`timeoutMs of the tool ${name}`]: definition.timeoutMs });
}

function invalid(message: string): AgentError {
  return new AgentError('INVALID_OPTIONS', message);
}
