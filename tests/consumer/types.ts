// Compiled against the installed package, as a user's code would be. It is never run.
import {
  AgentError,
  type AgentEvent,
  isOwnTool,
  type Json,
  ReactAgent,
  type Runnable,
  type ToolContext,
  tool,
} from 'agentx-ts';
import { openStore } from 'agentx-ts/store';
import { scriptedModel } from 'agentx-ts/testing';
import { tool as aiTool, gateway } from 'ai';
import { filter, type Observable } from 'rxjs';
import { z } from 'zod';

type Same<Left, Right> = (<T>() => T extends Left ? 1 : 2) extends <T>() => T extends Right ? 1 : 2 ? true : false;
declare function hasType<Expected>(): <Actual>(value: Actual, isSame: Same<Actual, Expected>) => void;

interface Services {
  charge(cents: number): Promise<string>;
}

const pay = tool({
  inputSchema: z.object({ cents: z.number().default(1) }),
  needsApproval: ({ cents }) => cents > 100,
  execute(input, ctx: ToolContext<Services>) {
    hasType<{ cents: number }>()(input, true);
    return ctx.context.charge(input.cents);
  },
});
const loose = tool({ inputSchema: { type: 'object' }, execute: ({ anything }) => hasType<Json>()(anything, true) });
const weather = aiTool({ inputSchema: z.object({ city: z.string() }), execute: async ({ city }) => city });

const agent = new ReactAgent<Services>({
  model: scriptedModel(['Hello']),
  fallbackModels: [gateway('openai/gpt-5'), 'openai/gpt-5'],
  tools: { pay, loose, weather },
  store: await openStore('agent.db'),
});
export const runnable: Runnable<Services> = agent;

// @ts-expect-error: the tool needs a context that this agent does not have.
new ReactAgent<{ other: true }>({ model: 'id', tools: { pay } });
// @ts-expect-error: the context is typed.
await agent.call('Hi', { context: { charge: 5 } });

const typed = await agent.call('Where?', { output: z.object({ city: z.string() }) });
if (typed.status === 'completed') hasType<{ city: string }>()(typed.output, true);
const plain = await agent.call('Hi');
if (plain.status === 'completed') hasType<undefined>()(plain.output, true);
// @ts-expect-error: only a completed run has text.
console.log(plain.text);
// @ts-expect-error: an answer is typed, never a word.
await agent.resume('id', { answers: { pending: 'yes' } });

export const events: Observable<AgentEvent> = agent.stream('Hi').pipe(filter(({ seq }) => seq !== undefined));
for await (const event of agent.stream('Hi')) {
  if (event.type === 'text.delta') hasType<string>()(event.text, true);
  if (event.type === 'run.end') hasType<number>()(event.seq, true);
}

tool({
  inputSchema: z.object({}),
  async execute(_input, ctx) {
    hasType<{ at: string; count: number }>()(await ctx.once('step', () => ({ at: new Date(), count: 1 })), true);
    hasType<number>()(await ctx.ask('seats', 'How many?', { schema: z.number() }), true);
    return { total: 5 };
  },
  toModelOutput: ({ output }) => ({ type: 'text', value: output.total.toFixed() }),
});

// A library of the user's must be able to declare what these return.
export const ask = () => agent.call('Where?', { output: z.object({ city: z.string() }) });
export const endOf = (event: AgentEvent) => (event.type === 'tool.end' ? event : undefined);
export const codeOf = (error: AgentError) => (AgentError.is(error, 'DENIED') ? 'denied' : error.code);

// A call must give the context that a tool needs, unless the agent makes it.
declare const services: Services;
const refund = tool({
  inputSchema: z.object({ orderId: z.string(), cents: z.number().default(1) }),
  needsApproval: true,
  execute: async ({ cents }, ctx: ToolContext<Services>) => ({
    receipt: await ctx.context.charge(cents),
    at: new Date(),
  }),
});
const pickSeat = tool({ inputSchema: z.object({ rows: z.number() }) });
export const shop = new ReactAgent({ model: 'id', tools: { refund, pickSeat, weather } });
// @ts-expect-error: the context is missing.
await shop.call('Hi');
// @ts-expect-error: the context is missing.
shop.stream('Hi', { userId: 'ann' });
// @ts-expect-error: the context is missing.
await shop.resume('id', { answers: {} });
// @ts-expect-error: the context is missing.
await shop.recover();
await new ReactAgent({ model: 'id', tools: { refund }, context: () => services }).call('Hi');
await new ReactAgent({ model: 'id', tools: { weather } }).call('Hi');
// @ts-expect-error: an option is still checked for its spelling.
new ReactAgent({ model: 'id', tools: { weather }, instruction: 'Be brief.' });
// @ts-expect-error: a subagent's tools need it too.
await new ReactAgent({ model: 'id', subagents: [shop] }).call('Hi');
export const anyShop: Runnable<Services> = shop;

// Tools' names, inputs and outputs reach pending items and events, and a stream's output is typed.
const paused = await shop.call('Refund me', { context: services });
for (const item of paused.status === 'paused' ? paused.pending : []) {
  if (item.toolName === 'refund' && item.kind === 'approval') hasType<number>()(item.input.cents, true);
  if (item.toolName === 'pickSeat') hasType<number>()(item.input.rows, true);
  // @ts-expect-error: the agent has no such tool.
  if (item.toolName === 'refnud') break;
}
const shopEvents = shop.stream('Refund me', { context: services, output: z.object({ isDone: z.boolean() }) });
export const plainEvents: Observable<AgentEvent> = shopEvents;
for await (const event of shopEvents) {
  if (event.type === 'tool.start' && event.toolName === 'refund')
    hasType<number | undefined>()(event.input.cents, true);
  if (event.type === 'tool.start' && event.toolName === 'weather') hasType<string>()(event.input.city, true);
  if (event.type === 'tool.end' && event.toolName === 'refund' && event.status === 'ok')
    hasType<string>()(event.output.at, true);
  if (event.type === 'tool.wait' && event.pending.toolName === 'pickSeat')
    hasType<number>()(event.pending.input.rows, true);
  if (event.type === 'run.end' && event.result.status === 'completed')
    hasType<boolean>()(event.result.output.isDone, true);
}
const extended = new ReactAgent({
  model: 'id',
  tools: { refund },
  plugins: [{ name: 'more' }],
  context: () => services,
});
for await (const event of extended.stream('Hi')) {
  if (event.type === 'tool.start' && event.toolName === 'of_a_plugin') hasType<Json>()(event.input.anything, true);
  if (event.type === 'tool.start' && isOwnTool(event, 'refund')) hasType<string>()(event.input.orderId, true);
}
