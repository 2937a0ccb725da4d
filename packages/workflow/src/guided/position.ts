import { isDeepStrictEqual } from 'node:util';
import type { JsonObject } from 'agentx-ts';
import { type Chart, holds, type Station, type Transition } from './definition.js';
import { wordsFor } from './mermaid.js';

// Where a conversation stands in its flow, and the pure rules for moving it. What they throw is for the model to read.

export interface Position {
  status: 'active' | 'completed' | 'abandoned';
  /** The states that lead here, with the current one last. */
  path: string[];
  /** As they were recorded, with those of states that have been gone back over. */
  values: JsonObject;
  /** What their schemas made of them, for the states that have been left. */
  parsed: JsonObject;
  /** For each state that has been entered, the fields that its own depend on. */
  dependencies: [state: string, fields: string[]][];
  /** The user's turns since anything was last recorded or the state changed. */
  idleTurns: number;
}

export function positionIn(state: object, { start }: Chart): Position {
  return { status: 'active', path: [start], values: {}, parsed: {}, dependencies: [], idleTurns: 0, ...state };
}

export function stationAt({ path }: Position, { stations }: Chart): Station {
  const station = stations.get(path.at(-1) as string);
  if (!station) throw new Error(`the conversation is in the state "${path.at(-1)}", which the flow no longer has`);
  return station;
}

/** Sets fields of the current state, or with null unsets them. Whatever depended on one that has changed is cleared, and so on. */
export function withValues(
  position: Position,
  chart: Chart,
  given: JsonObject,
): { position: Position; cleared: string[] } {
  const changed = new Set(
    Object.keys(given).filter((field) => !isDeepStrictEqual(given[field], position.values[field] ?? null)),
  );
  const stale = new Set(changed);
  const current = position.path.at(-1);
  for (const field of stale) {
    for (const [state, fields] of position.dependencies) {
      if (state !== current && fields.includes(field))
        for (const each of chart.stations.get(state)?.fields ?? []) stale.add(each);
    }
  }
  const cleared = Object.keys(position.values).filter((field) => stale.has(field) && !changed.has(field));
  const { values, parsed } = without(position, [...stale]);
  const set = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  const idleTurns = changed.size > 0 ? 0 : position.idleTurns;
  return { position: { ...position, values: { ...values, ...set }, parsed, idleTurns }, cleared };
}

function without(position: Position, fields: readonly string[]): Position {
  const rest = (all: JsonObject) =>
    Object.fromEntries(Object.entries(all).filter(([field]) => !fields.includes(field)));
  return { ...position, values: rest(position.values), parsed: rest(position.parsed) };
}

/** The transition to take, or undefined from a last state. */
export function wayOn({ name, next }: Station, values: JsonObject, asked: string | undefined): Transition | undefined {
  const forced = next.find(({ when }) => when && holds(when, values));
  const open = forced ? [forced] : next.filter(({ when }) => !when);
  const chosen = asked === undefined && open.length === 1 ? open[0] : open.find(({ to }) => to === asked);
  if (chosen || (next.length === 0 && asked === undefined)) return chosen;

  if (next.length === 0) throw new Error(`${name} is the last state. Leave out "to" to complete the flow.`);
  if (open.length === 0) throw new Error(`No way on is open. They are: ${waysOf(next)}.`);
  const choices = open.map(({ to }) => to).join(' or ');
  throw new Error(
    asked === undefined
      ? `Say where to go: ${choices}.`
      : `The flow cannot go from ${name} to ${asked} now, only to ${choices}.`,
  );
}

export function waysOf(next: Transition[]): string {
  return next.map(({ to, when }) => (when ? `${to} if ${wordsFor(when)}` : to)).join('; ');
}

export function advanced(position: Position, chart: Chart, transition: Transition | undefined): Position {
  if (!transition) return { ...position, status: 'completed', idleTurns: 0 };
  const { to } = transition;
  // Each lap of a loop produces its fields afresh.
  const lap = position.path.indexOf(to);
  if (lap !== -1)
    return { ...without(returned(position, to), fieldsOf(position.path.slice(lap), chart)), idleTurns: 0 };

  const before = fieldsOf(position.path, chart);
  // What chose this branch counts too, whatever the state says that it uses.
  const deciding = stationAt(position, chart).next.flatMap(({ when = {} }) => Object.keys(when));
  const fields = [...(chart.stations.get(to)?.uses ?? before), ...deciding];
  const dependencies: Position['dependencies'] = [
    ...position.dependencies.filter(([state]) => state !== to),
    [to, fields],
  ];
  return { ...position, path: [...position.path, to], dependencies, idleTurns: 0 };
}

/** Going back clears nothing yet: that happens when an answer changes. */
export function returned(position: Position, to: string): Position {
  const index = position.path.indexOf(to);
  if (index === -1)
    throw new Error(`The flow has not come through ${to}. It can go back to: ${position.path.join(', ')}.`);
  return {
    ...position,
    status: 'active',
    path: position.path.slice(0, index + 1),
    idleTurns: index === position.path.length - 1 ? position.idleTurns : 0,
  };
}

/** What counts: the fields of the states that lead here. Those of a branch that was left behind do not. */
export function workspaceOf({ path, values, parsed }: Position, chart: Chart): JsonObject {
  return picked({ ...values, ...parsed }, fieldsOf(path, chart));
}

function fieldsOf(names: readonly string[], { stations }: Chart): string[] {
  return names.flatMap((name) => stations.get(name)?.fields ?? []);
}

/** A position as prompts get it, with the workspace as its values. */
export function shown(position: Position, chart: Chart): Position {
  return { ...position, values: workspaceOf(position, chart) };
}

export function picked(values: JsonObject, fields: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(values).filter(([field]) => fields.includes(field)));
}
