import { type Plugin, type RunContext, tool } from 'agentx-ts';
import { toolNameFor } from 'agentx-ts/kit';
import { z } from 'zod';
import { BOARD_TOOLS } from './board.js';

interface Role {
  instructions: string;
  tools: string[];
}

/** The one subagent of which each spawned member is an instance. */
export const SPAWNED = 'member';

/** The name of the spawned member at the end of a path, if one is there. */
export function spawnedNameIn(agentPath: readonly string[]): string | undefined {
  const last = agentPath.at(-1);
  return last?.startsWith(`${SPAWNED}/`) ? last.slice(SPAWNED.length + 1) : undefined;
}

/** Lets the lead spawn members. Each inherits all of the lead's tools, and is then held to those that it was given. */
export function roster({ maxSpawned, memberNames }: { maxSpawned: number; memberNames: string[] }): Plugin {
  const leadsOnly = [
    'spawn_member',
    'ask_user',
    ...[SPAWNED, ...memberNames].map((name) => `call_${name}`),
    ...BOARD_TOOLS,
  ];
  const roleOf = ({ state }: Pick<RunContext, 'state'>, name: unknown) =>
    typeof name === 'string' && Object.hasOwn(state, name) ? (state[name] as unknown as Role) : undefined;
  // Spawns in one round run at the same time, and each must count the others.
  const uncommitted = new Map<string, Set<string>>();

  const spawn_member = tool({
    description: `Create a member with a role and some of your tools. Once it exists, give it tasks with call_${SPAWNED}.`,
    inputSchema: z.object({
      name: z.string().regex(/^\p{L}[\p{L}\p{N}_-]{0,39}$/u, 'A name is up to 40 letters, digits, _ and -'),
      instructions: z.string().trim().min(1).max(10_000).describe('Its role'),
      tools: z.array(z.string()).default([]).describe('The names of those of your tools that it needs'),
    }),
    replay: 'safe',
    ignoresToolParams: true,
    execute({ name, instructions, tools: asked }, ctx) {
      const grantable = new Map(
        ctx.toolNames().flatMap((each) => (leadsOnly.includes(each) ? [] : [[toolNameFor(each), each]])),
      );
      const lacking = asked.filter((each) => !grantable.has(each) && !BOARD_TOOLS.includes(each));
      if (lacking.length > 0)
        throw new Error(
          `You cannot give ${lacking.join(', ')}. You can give: ${[...grantable.keys()].join(', ') || '(none)'}.`,
        );

      const lead = JSON.stringify([ctx.agentPath, ctx.parentCallId]);
      const ofRun = uncommitted.get(ctx.runId) ?? new Set();
      const spawning = [...ofRun].filter((each) => each.startsWith(lead)).map((each) => each.slice(lead.length));
      const taken = new Set([...Object.keys(ctx.getState()), ...spawning]);
      if (taken.has(name) || memberNames.includes(name)) throw new Error(`There is a member named ${name} already.`);
      if (taken.size >= maxSpawned) throw new Error(`You have spawned ${maxSpawned} members, which is the limit.`);

      uncommitted.set(ctx.runId, ofRun.add(lead + name));
      ctx.setState({ [name]: { instructions, tools: asked.flatMap((each) => grantable.get(each) ?? []) } });
      return `${name} is ready.`;
    },
  });

  return {
    name: 'team-roster',
    sharesState: true,
    tools: { spawn_member },
    instructions(ctx) {
      const name = spawnedNameIn(ctx.agentPath);
      return name && `You are ${name}, a member of a team. ${roleOf(ctx, name)?.instructions}`;
    },
    allowsTool(toolName, ctx) {
      const name = spawnedNameIn(ctx.agentPath);
      return (
        name === undefined || BOARD_TOOLS.includes(toolName) || (roleOf(ctx, name)?.tools.includes(toolName) ?? false)
      );
    },
    hooks: {
      beforeToolExecution: ({ toolName, input }, ctx) =>
        toolName === `call_${SPAWNED}` && !roleOf(ctx, input.name)
          ? { deny: `There is no member named ${input.name} yet. Call spawn_member, and wait for its result.` }
          : undefined,
    },
    afterEnd: ({ runId }) => void uncommitted.delete(runId),
  };
}
