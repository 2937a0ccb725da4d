import { type JsonObject, type Schema, type ToolContext, type ToolDefinition, type Tools, tool } from 'agentx-ts';
import { checkKeys, compileSchema, type Issue, invalidOptions, jsonSchemaOf, type KeysOf } from 'agentx-ts/kit';

export interface ParameterSpec {
  name: string;
  description?: string;
  schema: Schema;
  /** Default: whether the schema accepts undefined. */
  optional?: boolean;
}

export interface MethodSpec
  extends Pick<ToolDefinition<Schema, JsonObject, unknown>, 'needsApproval' | 'replay' | 'timeoutMs'> {
  description: string;
  /** In the method's own order. */
  params?: readonly ParameterSpec[];
  /** Passes the `ToolContext`, with its `idempotencyKey` and `userId`, after the parameters. */
  withContext?: boolean;
}

export interface ServiceSpec<Target = Record<string, () => unknown>> {
  name: string;
  description?: string;
  /** Only these can be called. */
  methods: {
    [Name in keyof Target as Target[Name] extends (...values: never[]) => unknown ? Name : never]?: MethodSpec;
  };
}

const SERVICE_KEYS: KeysOf<ServiceSpec> = { name: true, description: true, methods: true };
const METHOD_KEYS: KeysOf<MethodSpec> = {
  description: true,
  params: true,
  withContext: true,
  needsApproval: true,
  replay: true,
  timeoutMs: true,
};
const PARAMETER_KEYS: KeysOf<ParameterSpec> = { name: true, description: true, schema: true, optional: true };

/** A business object, with the methods that chains and agents may call. */
export class Service {
  readonly name: string;
  readonly description: string | undefined;
  readonly methods = new Map<string, MethodSpec & { params: readonly ParameterSpec[] }>();

  constructor(
    readonly target: object,
    given: ServiceSpec,
  ) {
    checkKeys('A service', given, SERVICE_KEYS);
    const { name, description, methods } = given;
    if (!name || typeof name !== 'string') throw invalidOptions('A service needs a name.');
    this.name = name;
    this.description = description;
    for (const [method, spec] of Object.entries(methods ?? {})) {
      const params = spec?.params ?? [];
      checkKeys(`The method ${name}.${method}`, spec, METHOD_KEYS);
      for (const each of params) checkKeys(`A parameter of ${name}.${method}`, each, PARAMETER_KEYS);
      if (typeof Reflect.get(target, method) !== 'function')
        throw invalidOptions(`The service ${name} has no method ${method}.`);
      if (new Set(params.map((each) => each.name || undefined)).add(undefined).size !== params.length + 1) {
        throw invalidOptions(`Each parameter of ${name}.${method} needs a name of its own.`);
      }
      this.methods.set(method, { ...(spec as MethodSpec), params });
    }
    if (this.methods.size === 0) throw invalidOptions(`The service ${name} declares no method.`);
  }
}

/** Declares an existing object as a service. */
export function service<Target extends object>(target: Target, spec: ServiceSpec<Target>): Service {
  return new Service(target, spec as ServiceSpec);
}

export function toolNameOf(serviceName: string, method: string): string {
  return `${serviceName}_${method}`;
}

export function toolsOf(services: readonly Service[]): Tools {
  const tools: Tools = {};
  for (const { name, description, target, methods } of services) {
    for (const [method, { params, withContext, ...spec }] of methods) {
      const toolName = toolNameOf(name, method);
      if (Object.hasOwn(tools, toolName))
        throw invalidOptions(`Two methods would be the tool ${toolName}. Rename a service.`);
      const execute = (input: JsonObject, ctx: ToolContext) =>
        Reflect.apply(Reflect.get(target, method), target, [
          ...params.map((each) => input[each.name]),
          ...(withContext ? [ctx] : []),
        ]);
      const about = description ? `${spec.description} (${name}: ${description})` : spec.description;
      tools[toolName] = tool({
        ...spec,
        description: about,
        inputSchema: inputSchemaOf(params, toolName),
        execute,
      } as never);
    }
  }
  return tools;
}

/** What is wrong with a value for a parameter, or else the value as its schema makes it. */
export async function validateParameter(
  { name, schema }: ParameterSpec,
  given: unknown,
): Promise<{ value?: unknown; issues: Issue[] }> {
  const result = await (await compileSchema(schema, `The schema of ${name}`)).validate(given);
  if (!result.issues) return { value: result.value, issues: [] };
  return { issues: result.issues.map(({ path, message }) => ({ path: [name, ...path], message })) };
}

/** One Standard Schema for an object of the parameters, whose own schemas can be of any kind. */
function inputSchemaOf(params: readonly ParameterSpec[], toolName: string): Schema {
  const described = params.map(({ name, description, schema }) => [
    name,
    { ...jsonSchemaOf(schema, `The schema of ${name} in ${toolName}`), ...(description && { description }) },
  ]);
  const required = params.filter((each) => !(each.optional ?? acceptsUndefined(each.schema))).map(({ name }) => name);
  const json = { type: 'object', properties: Object.fromEntries(described), required };

  async function validate(input: Record<string, unknown>) {
    const value: Record<string, unknown> = {};
    const issues: Issue[] = [];
    for (const param of params) {
      const given = Object.hasOwn(input, param.name) ? input[param.name] : undefined;
      if (given === undefined && required.includes(param.name))
        issues.push({ path: [param.name], message: 'It is required' });
      else if (given !== undefined || acceptsUndefined(param.schema)) {
        const result = await validateParameter(param, given);
        value[param.name] = result.value;
        issues.push(...result.issues);
      }
    }
    return issues.length > 0 ? { issues } : { value };
  }
  return { '~standard': { version: 1, vendor: 'agentx-ts', validate, jsonSchema: { input: () => json } } } as Schema;
}

function acceptsUndefined(schema: Schema): boolean {
  const result = schema['~standard']?.validate(undefined);
  return result !== undefined && !(result instanceof Promise) && !result.issues;
}
