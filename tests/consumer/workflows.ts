// Only type-checked: each kind of workflow has a typed result, and is a subagent like any other.
import { type Model, ReactAgent, type ToolContext, tool } from 'agentx-ts';
import { GuidedFlow, MARKET_RESEARCH, PlanAndExecute, service, Team } from 'agentx-ts/workflow';

declare const model: Model;

const research = new GuidedFlow({ model, flow: MARKET_RESEARCH });
const { workspace } = await research.progress('c');
workspace.depth satisfies 'quick' | 'full' | undefined;
workspace.competitors satisfies string[] | undefined;
// @ts-expect-error No state produces this.
workspace.budget;

const planner = new PlanAndExecute({ model, executor: { model, maxRounds: 5 } });
const result = await planner.call('Go');
if (result.status === 'completed') result.output.steps[0]?.status satisfies 'done' | 'failed' | 'not_run' | undefined;

new ReactAgent({ model, subagents: [research, planner, new Team({ model, members: [planner] })] });
// @ts-expect-error Only a method can be declared.
service({ size: 1, run() {} }, { name: 'a', methods: { size: { description: 'Not a method' } } });

const lookUp = tool({ inputSchema: {}, execute: (_input, ctx: ToolContext<{ shop: string }>) => ctx.context.shop });
// @ts-expect-error The tool needs a context.
await new PlanAndExecute({ model, tools: { lookUp } }).call('Go');
// @ts-expect-error The tool needs a context.
await new Team({ model, members: [planner], tools: { lookUp } }).call('Go');
await new Team({ model, members: [planner], tools: { lookUp }, context: () => ({ shop: 'north' }) }).call('Go');
for await (const event of planner.stream('Go')) {
  if (event.type === 'run.end' && event.result.status === 'completed') event.result.output.steps satisfies unknown[];
}
