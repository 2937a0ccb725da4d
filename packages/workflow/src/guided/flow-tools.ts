import { createHash } from 'node:crypto';
import { type JsonObject, type ToolContext, tool } from 'agentx-ts';
import { compileSchema, describeIssues, type Issue, validateFromModel } from 'agentx-ts/kit';
import { z } from 'zod';
import type { Chart, Station } from './definition.js';
import {
  advanced,
  type Position,
  picked,
  positionIn,
  returned,
  shown,
  stationAt,
  wayOn,
  withValues,
  workspaceOf,
} from './position.js';
import type { GuidedPrompts } from './prompts.js';

const OPTIONS = { replay: 'safe', ignoresToolParams: true } as const;
const CONFIRMATION = z.union([z.boolean(), z.string()]);

/** The only ways in which a flow moves. Each checks the rules, so the model can ask but never decide. */
export function flowTools(chart: Chart, prompts: GuidedPrompts) {
  const positionOf = (ctx: ToolContext) => positionIn(ctx.getState(), chart);
  function activeIn(ctx: ToolContext): [Position, Station] {
    const position = positionOf(ctx);
    if (position.status !== 'active')
      throw new Error(`The flow is ${position.status}. Use flow_go_back to open it again.`);
    return [position, stationAt(position, chart)];
  }
  function moveTo(position: Position, ctx: ToolContext): string {
    const [from, state] = [positionOf(ctx), position].map(({ path }) => path.at(-1)) as [string, string];
    ctx.emit('flow.state', { state, from, status: position.status });
    ctx.setState({ ...position });
    return prompts.standing(shown(position, chart), stationAt(position, chart));
  }

  const flow_record = tool({
    ...OPTIONS,
    description: 'Save some or all of the fields that the current state must produce.',
    inputSchema: z.object({ values: z.record(z.string(), z.unknown()).describe('By field. Null removes one.') }),
    async execute({ values }, ctx) {
      const [before, station] = activeIn(ctx);
      const given = await inRightForm(station, values as JsonObject);
      const foreign = Object.keys(given).filter((field) => !station.fields.includes(field));
      if (foreign.length > 0) {
        throw new Error(
          `${station.name} does not produce ${foreign.join(', ')}, only: ${station.fields.join(', ') || '(nothing)'}. To change an earlier answer, go back first.`,
        );
      }
      const { position, cleared } = withValues(before, chart, given);
      const { issues } = await validate(station, position.values);
      const wrong = issues.filter(({ path: [field] }) => field !== undefined && (given[field] ?? null) !== null);
      if (wrong.length > 0) throw new Error(`Nothing was saved. ${describeIssues(wrong)}`);

      ctx.setState({ values: position.values, parsed: position.parsed, idleTurns: position.idleTurns });
      ctx.emit('flow.values', { values: given, cleared });
      const clearing = cleared.length > 0 && `These depended on what changed, and are cleared: ${cleared.join(', ')}.`;
      return [
        'Saved.',
        clearing,
        issues.length > 0 ? `Still lacking: ${describeIssues(issues)}` : 'The state has all that it needs.',
      ]
        .filter(Boolean)
        .join(' ');
    },
  });

  const flow_advance = tool({
    ...OPTIONS,
    description:
      'Leave the current state for the next, or complete the flow from its last. The user is asked to confirm where that is needed.',
    inputSchema: z.object({ to: z.string().nullish().describe('Only needed where there is a choice') }),
    async execute({ to }, ctx) {
      const [before, station] = activeIn(ctx);
      const { issues, value } = await validate(station, before.values);
      if (issues.length > 0) throw new Error(`${station.name} is not complete. ${describeIssues(issues)}`);
      const position = { ...before, parsed: { ...before.parsed, ...JSON.parse(JSON.stringify(value ?? {})) } };
      const workspace = workspaceOf(position, chart);
      const transition = wayOn(station, workspace, to || undefined);

      if (station.confirm?.length) {
        const facts = picked(workspace, station.confirm);
        // Named by the facts, so that an answer holds only for those that were shown.
        const hash = createHash('sha256').update(JSON.stringify([station.name, facts]));
        const name = `confirm ${hash.digest('hex').slice(0, 8)}`;
        const answer = await ctx.ask(
          name,
          { question: prompts.confirm, state: station.name, facts },
          { schema: CONFIRMATION },
        );
        if (answer !== true)
          return `The user has not confirmed, so the flow stays in ${station.name}. They said: ${JSON.stringify(answer)}`;
      }
      return moveTo(advanced(position, chart, transition), ctx);
    },
  });

  const flow_go_back = tool({
    ...OPTIONS,
    description:
      'Return to an earlier state, to change an answer there. What depended on it is cleared when it changes.',
    inputSchema: z.object({ to: z.string() }),
    execute: ({ to }, ctx) => moveTo(returned(positionOf(ctx), to), ctx),
  });

  const flow_exit = tool({
    ...OPTIONS,
    description: 'End the flow early, because the user wants to. The workspace is kept.',
    inputSchema: z.object({}),
    execute: (_input, ctx) => moveTo({ ...activeIn(ctx)[0], status: 'abandoned' }, ctx),
  });

  const flow_offer = tool({
    ignoresToolParams: true,
    description: 'Offer the user some options, and wait for their choice. They can also answer in their own words.',
    inputSchema: z.object({ question: z.string().min(1), options: z.array(z.string()).min(2).max(20) }),
  });

  const flow_read = tool({
    ...OPTIONS,
    description: 'Get a field of the workspace in full.',
    inputSchema: z.object({ field: z.string() }),
    execute: ({ field }, ctx) => picked(workspaceOf(positionOf(ctx), chart), [field]),
  });

  return { flow_record, flow_advance, flow_go_back, flow_exit, flow_offer, flow_read };
}

/** The values with slips of form put right. A null is kept, since here it removes a field. */
async function inRightForm({ name, produces }: Station, values: JsonObject): Promise<JsonObject> {
  if (!produces) return values;
  const { input } = await validateFromModel(await compileSchema(produces, `produces of the state ${name}`), values);
  return { ...values, ...input };
}

async function validate(
  { name, produces, fields }: Station,
  values: JsonObject,
): Promise<{ issues: Issue[]; value?: unknown }> {
  if (!produces) return { issues: [] };
  const schema = await compileSchema(produces, `produces of the state ${name}`);
  const result = await schema.validate(picked(values, fields));
  return result.issues ? result : { issues: [], value: result.value };
}
