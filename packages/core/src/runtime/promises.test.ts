// Promises 1 to 4 of docs/architecture.md, under random orders of everything that can happen to a conversation.
import { setTimeout as sleep } from 'node:timers/promises';
import { AgentError, openaiCompatible, ReactAgent, textOf, tool } from 'agentx-ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { intercepted, newDatabase, onEachStore, strictMock } from '#support';

const SEED = Number(process.env.AGENTX_TEST_SEED ?? 20_270_102);
const RUNS = Number(process.env.AGENTX_TEST_RUNS ?? 40);
const LEASE_MS = 90;
const TOOLS = ['unsafe', 'safe', 'gated', 'asking'];
const ORDINARY = [
  'CONVERSATION_BUSY',
  'CONVERSATION_NOT_FOUND',
  'NO_ACTIVE_RUN',
  'NOT_PENDING',
  'LEASE_LOST',
  'RECOVERY_LIMIT',
];

const scenario = fc.record({
  actions: fc.array(
    fc.record({
      type: fc.constantFrom(
        'call',
        'call',
        'answer',
        'answer',
        'answer',
        'resume',
        'interrupt',
        'stop',
        'steer',
        'crash',
        'freeze',
        'fork',
      ),
      process: fc.nat(1),
      choice: fc.nat(99),
      waitMs: fc.nat(12),
    }),
    { minLength: 6, maxLength: 20, size: 'max' },
  ),
  rounds: fc.array(fc.array(fc.constantFrom(...TOOLS), { maxLength: 3 }), { minLength: 1, maxLength: 5 }),
});

/** Two processes on one database, and a record of all that they did, kept outside the runtime. */
class World {
  committed = new Map();
  effects = [];
  violations = [];
  steered = [];
  working = [];
  processes = [];

  constructor(stores, baseURL, conversationId) {
    Object.assign(this, { stores, baseURL, conversationId, conversationIds: [conversationId] });
    for (const index of [0, 1]) this.startProcess(index);
  }

  factsOf(conversationId) {
    if (!this.committed.has(conversationId)) this.committed.set(conversationId, []);
    return this.committed.get(conversationId);
  }

  check(holds, promise) {
    if (!holds) this.violations.push(promise);
  }

  startProcess(index) {
    const process = { isDead: false, frozenUntil: undefined };
    const store = intercepted(this.stores[index], async (change, commit) => {
      await process.frozenUntil;
      if (process.isDead) throw new Error('crashed');
      const thread = await commit();
      for (const { seq, data } of change.batch?.facts ?? []) {
        this.check(!this.factsOf(change.conversationId)[seq - 1], `2: seq ${seq} was written twice`);
        this.factsOf(change.conversationId)[seq - 1] = { ...JSON.parse(data), token: thread.token };
      }
      if (process.isDead) throw new Error('crashed');
      return thread;
    });
    const model = openaiCompatible({ baseURL: this.baseURL, model: 'mock' });
    process.agent = new ReactAgent({ name: 'world', model, tools: this.tools(), store, toolGraceMs: 2, maxRounds: 4 });
    this.processes[index] = process;
  }

  tools() {
    const inputSchema = z.object({ n: z.number() });
    const effect = (name, { conversationId, toolCallId, idempotencyKey }) => {
      const facts = this.factsOf(conversationId).filter(({ callId }) => callId === toolCallId);
      const isApproved = facts.some(({ answer }) => answer?.approve);
      const isRepeat = this.effects.some((each) => each.name === name && each.idempotencyKey === idempotencyKey);
      const ranBefore = this.effects.some((each) => each.name === name && each.toolCallId === toolCallId);
      this.check(
        facts.some(({ type }) => type === 'tool.start'),
        `1: ${name} ran before its start was committed`,
      );
      this.check(name === 'safe' || !ranBefore, `3: ${name} ran twice`);
      this.check(name === 'safe' || !isRepeat || isApproved, `3: ${name} was repeated unasked`);
      this.check(name !== 'gated' || isApproved, '3: gated ran without approval');
      this.effects.push({ name, toolCallId, idempotencyKey });
      return sleep(4, name);
    };
    const asking = async (_input, ctx) => {
      await ctx.once('first', () => effect('before asking', ctx));
      await ctx.ask('go', 'Go on?');
      return effect('after asking', ctx);
    };
    return {
      unsafe: tool({ inputSchema, execute: (_input, ctx) => effect('unsafe', ctx) }),
      safe: tool({ inputSchema, replay: 'safe', execute: (_input, ctx) => effect('safe', ctx) }),
      gated: tool({ inputSchema, needsApproval: true, execute: (_input, ctx) => effect('gated', ctx) }),
      asking: tool({ inputSchema, execute: asking }),
    };
  }

  follow(stream) {
    return stream.forEach(({ seq, type, conversationId }) => {
      this.check(!seq || this.factsOf(conversationId)[seq - 1]?.type === type, `1: ${type} was announced uncommitted`);
    });
  }

  async perform({ type, process: index, choice }) {
    const { agent } = this.processes[index];
    const { conversationId } = this;
    switch (type) {
      case 'call':
        return this.follow(agent.stream(`Message ${choice}`, { conversationId }));
      case 'resume':
        return this.follow(agent.resumeStream(conversationId));
      case 'answer': {
        const pending = ((await agent.getPause(conversationId))?.pending ?? []).slice(choice % 2);
        const answerTo = ({ kind }) => (kind === 'input' && choice > 20 ? { value: 'yes' } : { approve: choice > 20 });
        const answers = Object.fromEntries(pending.map((item) => [item.id, answerTo(item)]));
        return Promise.all(
          this.processes.map((each) =>
            this.tolerate(this.follow(each.agent.resumeStream(conversationId, { answers }))),
          ),
        );
      }
      case 'steer': {
        const message = `Steer ${crypto.randomUUID()}`;
        await agent.steer(conversationId, { message });
        return this.steered.push({ conversationId, message });
      }
      case 'crash':
        this.processes[index].isDead = true;
        return this.startProcess(index);
      case 'freeze':
        this.processes[index].frozenUntil = sleep(LEASE_MS * 1.5);
        return;
      case 'fork':
        this.conversationId = (
          await agent.fork(conversationId, { seq: choice % 2 ? undefined : choice % 20 })
        ).conversationId;
        return this.conversationIds.push(this.conversationId);
      default:
        return agent[type](conversationId);
    }
  }

  tolerate(work) {
    return work.catch((error) => {
      const isOrdinary = AgentError.is(error) && (ORDINARY.includes(error.code) || error.message.includes('crashed'));
      this.check(isOrdinary || error.message === 'crashed', error.stack);
    });
  }

  async play(actions) {
    for (const action of actions) {
      this.working.push(this.tolerate(this.perform(action)));
      await sleep(['crash', 'freeze'].includes(action.type) && action.choice > 40 ? LEASE_MS + 10 : action.waitMs);
    }
    await Promise.all(this.working);
    for (const conversationId of this.conversationIds) await this.audit(conversationId);
    expect(this.violations).toEqual([]);
  }

  /** Whatever has happened, the conversation goes on, and the strict mock judges its whole history (promise 4). */
  async audit(conversationId) {
    const agent = new ReactAgent({
      model: openaiCompatible({ baseURL: this.baseURL, model: 'mock' }),
      store: this.stores.patient,
    });
    const facts = [...this.factsOf(conversationId)];
    expect((await agent.call('Finish', { conversationId, whenBusy: 'wait' })).text).toBe('Finished.');

    const tokens = facts.map((fact) => fact?.token);
    expect(tokens, '2: leases rise, and no seq is missing').toEqual(tokens.filter(Boolean).sort((a, b) => a - b));
    const answered = facts.flatMap(({ pendingId }) => pendingId ?? []);
    expect(answered, '3: an answer is accepted once').toEqual([...new Set(answered)]);
    const texts = (await agent.history(conversationId)).map(textOf);
    for (const { message } of this.steered.filter((each) => each.conversationId === conversationId)) {
      expect(texts.filter((text) => text === message)).toHaveLength(1);
    }
  }
}

onEachStore('random histories', (kind) => {
  test('hold promises 1 to 4', { timeout: 60_000 + RUNS * 5000 }, async () => {
    const database = await newDatabase(kind);
    const stores = {
      0: await database.open({ leaseMs: LEASE_MS }),
      1: await database.open({ leaseMs: LEASE_MS }),
      patient: await database.open(),
    };
    let rounds = [];
    const mock = await strictMock(({ messages }, index) => {
      const names = messages.at(-1).content === 'Finish' ? [] : rounds[index % rounds.length];
      const toolCalls = names.map((name) => ({ name, id: 'call_0', input: { n: 1 } }));
      return names.length > 0 ? { reasoning: `Thought ${index}`, toolCalls } : 'Finished.';
    });
    const reached = new Set();

    const property = fc.asyncProperty(scenario, async (each) => {
      rounds = each.rounds;
      const world = new World(stores, mock.baseURL, crypto.randomUUID());
      await world.play([{ type: 'call', process: 0, choice: 0, waitMs: each.actions[0].waitMs }, ...each.actions]);
      for (const fact of [...world.committed.values()].flat()) {
        reached.add(fact.resumed ?? fact.status ?? fact.result?.reason ?? fact.type);
      }
    });
    await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });

    // A test that never got as far as these would prove little.
    expect([...reached]).toEqual(
      expect.arrayContaining([
        'HITL_TOOL_REQUEST',
        'USER_INTERRUPT',
        'crashed',
        'steer',
        'tool.answer',
        'skipped',
        'ok',
      ]),
    );
  });
});
