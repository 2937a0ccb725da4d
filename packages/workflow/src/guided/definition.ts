import type { Infer, Json, JsonObject, Schema } from 'agentx-ts';
import type { Issue } from 'agentx-ts/kit';
import { jsonSchemaOf } from 'agentx-ts/kit';
import { z } from 'zod';
import { type ConfigSource, invalidConfig, readConfig } from '../config-text.js';

type Scalar = string | number | boolean | null;

/** Every field must match: a value, any of a list, or each of the comparisons. */
export type Condition = Record<
  string,
  Scalar | readonly Scalar[] | { not?: Scalar; gt?: number; gte?: number; lt?: number; lte?: number }
>;

export interface Transition {
  to: string;
  /** The first transition whose condition holds is the only way on. If none holds, the model picks among those without one. */
  when?: Condition;
}

export interface FlowState {
  instructions: string;
  /** The tools that can be used here. `*` stands for any characters. Default: none. */
  tools?: readonly string[];
  /** An object schema for what must be in the workspace before the flow can leave. Each field belongs to one state. */
  produces?: Schema;
  /** The fields that the user must confirm before it leaves. */
  confirm?: readonly string[];
  /** The fields that its own are worked out from, and are cleared by a change of. Default: all of the states before it. */
  uses?: readonly string[];
  /** Without any, leaving this state completes the flow. */
  next?: string | readonly (string | Transition)[];
}

export interface FlowDefinition<States extends Record<string, FlowState> = Record<string, FlowState>> {
  /** Default: the first state. */
  start?: string;
  states: States;
}

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Produced<State> = State extends { produces: infer Source } ? Infer<Source, JsonObject> : never;

/** All that a flow's states produce. */
export type WorkspaceOf<States> = string extends keyof States
  ? JsonObject
  : Partial<Merged<Produced<States[keyof States]>>>;

/** A state, checked and with defaults. */
export interface Station extends Omit<FlowState, 'next'> {
  name: string;
  json: JsonObject | undefined;
  fields: string[];
  next: Transition[];
}

export interface Chart {
  start: string;
  stations: ReadonlyMap<string, Station>;
}

const WHAT = 'The flow';
const MAX_STATES = 200;

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const bound = z.number().optional();
const comparisons = z.strictObject({ not: scalar.optional(), gt: bound, gte: bound, lt: bound, lte: bound });
const transition = z.strictObject({
  to: z.string(),
  when: z.record(z.string(), z.union([scalar, z.array(scalar), comparisons])).optional(),
});
const names = z.array(z.string()).optional();
const DEFINITION = z.strictObject({
  start: z.string().optional(),
  states: z.record(
    z.string().min(1),
    z.strictObject({
      instructions: z.string().min(1),
      tools: names,
      produces: z.custom<Schema>((value) => value instanceof Object, 'It must be a schema').optional(),
      confirm: names,
      uses: names,
      next: z
        .preprocess(
          (next) => [next].flat().map((each) => (typeof each === 'string' ? { to: each } : each)),
          z.array(transition),
        )
        .optional(),
    }),
  ),
});

/** Throws INVALID_CONFIG, with the path of each problem. */
export function chartOf(source: ConfigSource<FlowDefinition>): Chart {
  const { states, start = Object.keys(states)[0] ?? '' } = readConfig(source, DEFINITION, WHAT);
  const stations = Object.entries(states).map(([name, state]): Station => {
    const json = state.produces && jsonSchemaOf(state.produces, `produces of the state ${name}`);
    return { ...state, name, json, fields: Object.keys(json?.properties ?? {}), next: state.next ?? [] };
  });
  const chart = { start, stations: new Map(stations.map((station) => [station.name, station])) };
  const issues =
    stations.length > MAX_STATES ? [{ path: ['states'], message: `The limit is ${MAX_STATES}` }] : issuesOf(chart);
  if (issues.length > 0) throw invalidConfig(WHAT, issues);
  return chart;
}

function issuesOf({ start, stations }: Chart): Issue[] {
  if (!stations.has(start)) return [{ path: ['start'], message: `There is no state "${start}"` }];
  const issues: Issue[] = [];
  const all = [...stations.values()];
  const reached = new Set([start]);
  for (const name of reached) for (const { to } of stations.get(name)?.next ?? []) reached.add(to);

  for (const { name, json, fields, confirm = [], uses = [], next } of all) {
    const report = (where: string, message: string) =>
      issues.push({ path: ['states', name, ...(where ? [where] : [])], message });
    const ownerOf = (field: string) => all.find((station) => station.fields.includes(field))?.name;
    const named = { confirm, uses, next: next.flatMap(({ when = {} }) => Object.keys(when)) };

    if (!reached.has(name)) report('', 'No transition leads to it');
    if (json && fields.length === 0) report('produces', 'It must describe an object with properties');
    for (const field of fields.filter((each) => ownerOf(each) !== name))
      report('produces', `The state ${ownerOf(field)} produces "${field}" already`);
    for (const { to } of next.filter((each) => !stations.has(each.to))) report('next', `There is no state "${to}"`);
    for (const [where, list] of Object.entries(named)) {
      for (const field of list.filter((each) => !ownerOf(each))) report(where, `No state produces "${field}"`);
    }
  }
  return issues;
}

/** As plain JSON. What a JSON Schema cannot say, such as a zod refinement, is not in it. */
export function templateOf({ start, stations }: Chart): FlowDefinition {
  const states = Array.from(stations.values(), ({ name, json, fields: _fields, ...state }) => [
    name,
    { ...state, produces: json },
  ]);
  return JSON.parse(JSON.stringify({ start, states: Object.fromEntries(states) }));
}

export function holds(condition: Condition, values: JsonObject): boolean {
  return Object.entries(condition).every(([field, wanted]) => {
    const value: Json = values[field] ?? null;
    if (typeof wanted !== 'object' || wanted === null || Array.isArray(wanted))
      return [wanted].flat().includes(value as Scalar);
    const { not, gt, gte, lt, lte } = wanted as z.infer<typeof comparisons>;
    const number = typeof value === 'number' ? value : Number.NaN;
    const isWithin =
      (gt === undefined || number > gt) &&
      (gte === undefined || number >= gte) &&
      (lt === undefined || number < lt) &&
      (lte === undefined || number <= lte);
    return isWithin && value !== not;
  });
}
