// A scripted order with parallel tools, an approval and a question, and a client that sees it through whatever happens.
import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openaiCompatible, ReactAgent, tool } from 'agentx-ts';
import { z } from 'zod';

const PLAN = [['charge', 'lookup', 'refund'], ['ship']];

/** Every side effect is a line in the file `effects`, written before anything can record it. */
export function shopAgent({ baseURL, effects, store, isNested, beforeResult = () => {} }) {
  const effect = async (name) => {
    appendFileSync(effects, `${name}\n`);
    await beforeResult(name);
    return `${name} done`;
  };
  const inputSchema = z.object({ order: z.number() });
  const tools = {
    charge: tool({ inputSchema, execute: () => effect('charge') }),
    lookup: tool({ inputSchema, replay: 'safe', execute: () => sleep(5).then(() => effect('lookup')) }),
    refund: tool({ inputSchema, needsApproval: true, execute: () => effect('refund') }),
    ship: tool({
      inputSchema,
      async execute(_input, { once, ask }) {
        await once('label', () => effect('label'));
        await ask('address', 'Where to?');
        return effect('ship');
      },
    }),
  };
  const model = openaiCompatible({ baseURL, model: 'mock' });
  const shop = new ReactAgent({ name: 'shop', model, tools, store });
  if (!isNested) return shop;
  const manager = new ReactAgent({ name: 'manager', model, subagents: [shop] });
  return new ReactAgent({ name: 'owner', model, subagents: [manager], maxDepth: 2, store });
}

/** The model. With `repeats`, it calls again whatever came back with an unknown outcome. */
export function shopScript({ repeats }) {
  const reply = (names) => ({
    reasoning: 'Next.',
    toolCalls: names.map((name) => ({ name, id: 'call_0', input: { order: 1 } })),
  });
  return ({ messages, tools: [{ function: offered }] }) => {
    if (offered.name.startsWith('call_')) {
      return messages.length === 1
        ? { toolCalls: [{ name: offered.name, input: { task: 'Handle order 1' } }] }
        : messages.at(-1).content;
    }
    const lastReply = messages.findLastIndex(({ role }) => role === 'assistant');
    const namesIn = (message) => message?.tool_calls?.map((call) => call.function.name) ?? [];
    const cutOff = namesIn(messages[lastReply]).filter((_name, index) =>
      messages[lastReply + 1 + index].content.includes('unknown'),
    );
    if (repeats && cutOff.length > 0) return reply(cutOff);
    const next = PLAN.find(([first]) => !messages.flatMap(namesIn).includes(first));
    return next ? reply(next) : 'The order is complete.';
  };
}

/** Takes the conversation from wherever it stands to its answer. The person refuses to repeat what may have happened. */
export async function seeThrough(agent) {
  const options = { conversationId: 'order', whenBusy: 'wait' };
  const [run] = (await agent.listRuns()).items;
  if (run?.status === 'completed') return run.answer;

  let result = await (run ? agent.resume('order', options) : agent.call('Handle order 1', options));
  while (result.status === 'paused') {
    const answerTo = ({ kind, repeatsUnknown }) =>
      kind === 'input' ? { value: 'Oslo' } : { approve: !repeatsUnknown };
    result = await agent.resume('order', {
      answers: Object.fromEntries(result.pending.map((item) => [item.id, answerTo(item)])),
    });
  }
  return result.text;
}

/** Calls `crash` before or after the nth commit that holds a fact. */
export function crashingStore(store, { when, nth }, crash) {
  const commit = store.commit.bind(store);
  let count = 0;
  store.commit = async (change) => {
    const isFatal = change.batch?.facts.length > 0 && ++count === nth;
    if (isFatal && when === 'before') await crash();
    const thread = await commit(change);
    if (isFatal && when === 'after') await crash();
    return thread;
  };
  return store;
}
