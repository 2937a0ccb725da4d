import type { Tools } from 'agentx-ts';
import { checkKeys, invalidOptions } from 'agentx-ts/kit';
import { type MethodSpec, Service, toolsOf } from './services.js';

// They work as standard decorators, and with TypeScript's experimentalDecorators.

const classes = new WeakMap<object, { name: string; description?: string }>();
/** By prototype with the experimental kind, and by instance with the standard kind. */
const methods = new WeakMap<object, Record<string, MethodSpec>>();

/** Makes a class's instances services. */
export function AgentTool(spec: { name: string; description?: string }) {
  checkKeys('@AgentTool', spec, { name: true, description: true });
  return (decorated: { prototype: object }, _context?: unknown): void => void classes.set(decorated.prototype, spec);
}

/** Lets chains and agents call a method. */
export function AgentMethod(spec: MethodSpec) {
  const declare = (owner: object, name: string | symbol) =>
    void methods.set(owner, { ...methods.get(owner), [name]: spec });
  return (
    target: object,
    context: string | symbol | Pick<ClassMethodDecoratorContext<object>, 'name' | 'addInitializer'>,
    _descriptor?: unknown,
  ): void => {
    if (typeof context !== 'object') declare(target, context);
    else {
      context.addInitializer(function () {
        declare(this, context.name);
      });
    }
  };
}

/** Each is made by `service()`, or is an instance of a class with `@AgentTool`. */
export function servicesFrom(given: readonly object[]): Service[] {
  if (!Array.isArray(given)) throw invalidOptions('services must be a list.');
  const services = given.map((each) => (each instanceof Service ? each : fromDecorators(each)));
  const repeated = services.find(({ name }, index) => services.findIndex((other) => other.name === name) < index);
  if (repeated) throw invalidOptions(`Two services are named ${repeated.name}.`);
  return services;
}

/** The services' methods as tools for a `ReactAgent`, each named `<service>_<method>`. */
export function serviceTools(services: readonly object[]): Tools {
  return toolsOf(servicesFrom(services));
}

function fromDecorators(target: object): Service {
  const lineage: object[] = [];
  for (let owner = target; owner; owner = Object.getPrototypeOf(owner)) lineage.unshift(owner);
  const spec = lineage.map((owner) => classes.get(owner)).findLast(Boolean);
  if (!spec)
    throw invalidOptions('Each service must come from service(), or be an instance of a class with @AgentTool.');
  return new Service(target, { ...spec, methods: Object.assign({}, ...lineage.map((owner) => methods.get(owner))) });
}
