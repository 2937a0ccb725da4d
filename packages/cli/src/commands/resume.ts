import type { Answer } from 'agentx-ts';
import { withAgent } from '../agent.js';
import { valueFrom } from '../answers.js';
import { EXIT, usageError } from '../exit.js';
import type { Flags } from '../flags.js';
import { Session, type Terminal } from '../session.js';

export interface ResumeFlags extends Flags {
  approve?: string[];
  refuse?: string[];
  answer?: string[];
}

export function resume(conversationId: string, flags: ResumeFlags, terminal: Terminal): Promise<number> {
  const answers = answersIn(flags);
  return withAgent(flags, terminal, async (agent) => {
    const session = new Session(agent, { ...flags, conversation: conversationId }, terminal);
    return EXIT[(await session.conclude(await session.resume(conversationId, answers))).status];
  });
}

function answersIn({ approve = [], refuse = [], answer = [] }: ResumeFlags): Record<string, Answer<unknown>> {
  const entries = [
    ...approve
      .map(split)
      .map(([id, input]) => [id, { approve: true, input: input === undefined ? input : valueFrom(input) }]),
    ...refuse.map(split).map(([id, reason]) => [id, { approve: false, reason }]),
    ...answer.map(split).map(([id, text]) => [id, { value: text === undefined ? text : valueFrom(text) }]),
  ];
  const answers = Object.fromEntries(entries);
  if (Object.keys(answers).length < entries.length) throw usageError('One pending item was given two answers.');
  return answers;
}

function split(flag: string): [id: string, value: string | undefined] {
  const equals = flag.indexOf('=');
  return equals < 0 ? [flag, undefined] : [flag.slice(0, equals), flag.slice(equals + 1)];
}
