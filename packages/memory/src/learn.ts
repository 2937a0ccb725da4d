import { AgentError, type JobContext, type Json, textOf } from 'agentx-ts';
import { compileSchema, readOutput } from 'agentx-ts/kit';
import { z } from 'zod';
import { covers, type Forgetting, type Forgettings } from './forgettings.js';
import { dayOf, distinct, MAX_MEMORY_LENGTH, type Memory, type MemoryBook } from './memory-book.js';
import type { MemoryConfig } from './options.js';

/** Of a longer message, the two ends are read. What is between them is usually a pasted document. */
const MAX_MESSAGE_LENGTH = 6000;
const MAX_MESSAGES = 10;
const MAX_REFUSALS = 3;

interface Learner {
  book: MemoryBook;
  forgettings: Forgettings;
  config: MemoryConfig;
}

const sentence = z.string().trim().min(1).max(MAX_MEMORY_LENGTH);
const FACTS = z.object({ facts: z.array(z.string()) });

function decisionAmong(count: number) {
  const number = z.number().int().min(1).max(count);
  return z.union([
    z.object({ action: z.literal('insert') }),
    z.object({ action: z.enum(['skip', 'replace']), number }),
    z.object({ action: z.literal('merge'), number, text: sentence }),
  ]);
}

/** If it throws, no old memory has been lost. A message that the model keeps refusing must not hold up the user's later ones. */
export async function learnFrom(job: JobContext, learner: Learner): Promise<void> {
  try {
    await extractAndFile(job, learner);
  } catch (error) {
    const isRefusal = AgentError.is(error, 'OUTPUT_INVALID') || AgentError.is(error, 'MODEL_REJECTED');
    if (!isRefusal || job.attempt < MAX_REFUSALS) throw error;
    process.emitWarning(`No more is learnt from run ${job.runId}: ${error.message}`);
  }
}

async function extractAndFile(job: JobContext, { book, forgettings, config }: Learner): Promise<void> {
  const { conversationId, signal } = job;
  const userId = job.userId as string;
  const ask = async <Reply>(prompt: string, schema: z.ZodType<Reply>) =>
    readJson(await job.generate({ model: config.model, prompt }), schema);

  const messages = await job.messages();
  const said = messages.filter((message) => message.role === 'user' && !message.plugin && textOf(message).trim());
  const toldAt = said.at(-1)?.at;
  if (toldAt === undefined) return;
  const run = { data: job.data, toldAt, endedAt: messages.at(-1)?.at ?? toldAt };
  const forgottenSince = async () => (await forgettings.of(userId)).filter((each) => cameAfter(run, each));
  const isDeleted = async () => !(await job.store.thread(conversationId));
  const isWithdrawn = async (fact: string) =>
    (await forgottenSince()).some((each) => covers(each, fact)) || isDeleted();
  if ((await forgottenSince()).some(({ sketch }) => !sketch) || (await isDeleted())) return;
  const texts = said.slice(-MAX_MESSAGES).map((message) => bothEnds(textOf(message)));
  const { facts } = await ask(config.prompts.extract(JSON.stringify(texts), config.maxFacts, dayOf(toldAt)), FACTS);

  for (const text of facts.flatMap((fact) => sentence.safeParse(fact).data ?? []).slice(0, config.maxFacts)) {
    // A correction often shares no word with what it corrects, so the latest memories are compared too.
    const [matching, latest] = await Promise.all([
      book.matching(userId, text, config.compareWith, signal),
      book.list(userId, { limit: config.compareWith }),
    ]);
    const similar = distinct([...matching, ...latest]);
    const lines = similar.map((memory, index) => `${index + 1}. ${memory.text}`);
    const same = similar.findIndex((memory) => memory.text === text) + 1;
    const decision = same
      ? ({ action: 'skip', number: same } as const)
      : similar.length > 0
        ? await ask(config.prompts.reconcile(text, lines.join('\n')), decisionAmong(similar.length))
        : ({ action: 'insert' } as const);

    signal.throwIfAborted();
    if (await isWithdrawn(text)) continue;
    const fact = { text, toldAt, conversationId };
    // Writing waits for an embedding, which is time enough for the user to have asked to be forgotten.
    if (decision.action === 'insert') {
      const { id } = await book.put(userId, fact);
      if (await isWithdrawn(text)) await book.remove(userId, id);
    } else {
      const old = similar[decision.number - 1] as Memory;
      await revise(book, userId, old, decision, fact);
      if ((await forgottenSince()).some(({ id, sketch }) => id === old.id || !sketch))
        await book.remove(userId, old.id);
    }
  }
}

/**
 * A run notes the user's last forgetting as it starts work, and any with a higher number came later. Clocks decide only
 * for a message that waited in a queue before that, and for a job without the note.
 */
function cameAfter(run: { data: Json; toldAt: number; endedAt: number }, { number, at }: Forgetting): boolean {
  const noted = (run.data as { lastForgetting?: number } | null)?.lastForgetting;
  if (noted === undefined) return at >= run.toldAt;
  return number > noted || (at > run.toldAt && at <= run.endedAt);
}

type Revision = { action: 'skip' | 'replace' } | { action: 'merge'; text: string };

/** What was said later wins, even if its job ran first. */
async function revise(book: MemoryBook, userId: string, old: Memory, revision: Revision, fact: Omit<Memory, 'id'>) {
  const current = await book.get(userId, old.id);
  if (current?.text !== old.text) throw new Error('a memory was changed while it was being compared');
  if (revision.action === 'merge') {
    await book.put(userId, { id: old.id, text: revision.text, toldAt: Math.max(old.toldAt, fact.toldAt) });
  } else if (fact.toldAt >= old.toldAt) {
    await book.put(userId, revision.action === 'replace' ? { ...fact, id: old.id } : { ...old, toldAt: fact.toldAt });
  }
}

async function readJson<Reply>(reply: string, schema: z.ZodType<Reply>): Promise<Reply> {
  const compiled = await compileSchema(schema, 'The schema');
  return readOutput(reply, 'stop', compiled).catch((cause) => {
    throw new AgentError('OUTPUT_INVALID', "the model's reply is not the JSON that was asked for", { cause });
  }) as Promise<Reply>;
}

function bothEnds(text: string): string {
  const half = MAX_MESSAGE_LENGTH / 2;
  return text.length > MAX_MESSAGE_LENGTH ? `${text.slice(0, half)} […] ${text.slice(-half)}` : text;
}
