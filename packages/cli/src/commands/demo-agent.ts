import { mkdtemp, writeFile } from 'node:fs/promises';
import { availableParallelism, platform, tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ModelRequest, textOf, tool } from 'agentx-ts';
import { type ScriptedReply, scriptedModel } from 'agentx-ts/testing';
import { z } from 'zod';

export const DEMO_PROMPT = 'Save a note with the time and what machine this is.';

export const DEMO_TOOLS = {
  current_time: tool({
    description: 'The current time, in UTC',
    inputSchema: z.object({}),
    replay: 'safe',
    execute: () => new Date().toISOString(),
  }),
  machine_info: tool({
    description: 'The operating system, cores and Node version of this machine',
    inputSchema: z.object({}),
    replay: 'safe',
    execute: () => `${platform()}, ${availableParallelism()} cores, Node ${process.version}`,
  }),
  save_note: tool({
    description: 'Save a note in a new temporary file, and return its path',
    inputSchema: z.object({ text: z.string() }),
    needsApproval: true,
    async execute({ text }) {
      const path = join(await mkdtemp(join(tmpdir(), 'agentx-demo-')), 'note.txt');
      await writeFile(path, `${text}\n`);
      return path;
    },
  }),
};

/** Plays the model's part. What it says comes from what the tools really returned. */
export function demoModel() {
  return scriptedModel(({ messages }: ModelRequest): ScriptedReply => {
    const results = messages.filter((message) => message.role === 'tool');
    const [time, machine, saved] = results.map(textOf);
    if (!time) return { toolCalls: [{ name: 'current_time' }, { name: 'machine_info' }] };
    if (!saved) return { toolCalls: [{ name: 'save_note', input: { text: `${time}: ${machine}` } }] };
    return {
      text: results[2]?.status === 'ok' ? `I saved the note in ${saved}` : `I saved no note. ${saved}`,
      delayMs: 20,
    };
  });
}
