import type { JsonObject } from 'agentx-ts';
import { shortened } from '../transcript.js';
import type { Station } from './definition.js';
import { type Position, waysOf } from './position.js';

/** A longer value is shown in part, and `flow_read` gives the whole. */
const MAX_VALUE_LENGTH = 600;

function linesOf(values: JsonObject): string {
  return Object.entries(values)
    .map(([field, value]) => `- ${field}: ${shortened(JSON.stringify(value), MAX_VALUE_LENGTH)}`)
    .join('\n');
}

export const GUIDED_PROMPTS = {
  instructions: `You guide the user through a flow of states. After each of their messages you are told the current state and the workspace.
Save what you learn with flow_record, and call flow_advance when the state has all that it needs. Use flow_offer where there are a few clear choices.
If the user wants to change an earlier answer, call flow_go_back and record the new one. If they want to give up, call flow_exit.
If they ask about something else, answer in brief, and then bring them back to where the flow stands.`,

  /** Follows each message of the user's, and each change of state. */
  standing({ status, path, values }: Position, { name, instructions, json, next }: Station): string {
    const workspace = `Workspace:\n${linesOf(values) || '(empty)'}`;
    if (status !== 'active')
      return `[Flow] It is ${status}. Only flow_go_back can open it again, at one of: ${path.join(', ')}.\n${workspace}`;
    const parts = [
      `[Flow] State: ${name} (${path.join(' > ')})`,
      instructions,
      json && `It must produce: ${JSON.stringify(json)}`,
    ];
    return [...parts, `Next: ${waysOf(next) || 'the end of the flow'}`, workspace].filter(Boolean).join('\n');
  },

  confirm: 'Is this right? Answer true, or say what to change.',

  /** Added to the reply when the stall limit is reached. */
  stalled({ path, values }: Position, missing: string[]): string {
    const known = linesOf(values);
    return [
      `We have not got further with "${path.at(-1)}" for a while.`,
      known && `So far we have:\n${known}`,
      missing.length > 0 && `Still needed: ${missing.join(', ')}.`,
      `You can carry on${path.length > 1 ? `, go back to ${path.slice(0, -1).join(' or ')},` : ''} or stop here.`,
    ]
      .filter(Boolean)
      .join('\n');
  },
};

export type GuidedPrompts = typeof GUIDED_PROMPTS;
