import {
  type Access,
  ReactAgent,
  type ReactAgentOptions,
  type Runnable,
  type SubagentOptions,
  type ToolContext,
  type Tools,
  type WithKeys,
} from 'agentx-ts';
import { checkCounts, checkKeys, invalidOptions, type KeysOf } from 'agentx-ts/kit';
import { withoutOwn } from '../own-options.js';
import { BOARD, type Task, taskBoard, tasksIn } from './board.js';
import { roster, SPAWNED, spawnedNameIn } from './roster.js';

export interface TeamOptions<Context = unknown> extends Omit<ReactAgentOptions<Context>, 'subagents'> {
  /** Each keeps its own context for the whole conversation, and takes one task at a time. */
  members?: readonly (Runnable<Context> | Pick<SubagentOptions<Context>, 'agent' | 'description'>)[];
  /** How many members the lead can spawn in a conversation. Default 8; 0 turns spawning off. */
  maxSpawned?: number;
  /** For the members that it spawns. By default they have the lead's model. */
  spawned?: Partial<Pick<ReactAgentOptions, 'model' | 'instructions' | 'maxRounds' | 'compaction' | 'retry'>>;
  /** Follows the lead's `instructions`. */
  leadPrompt?: string;
}

const OWN_KEYS: KeysOf<Omit<TeamOptions, keyof ReactAgentOptions>> = {
  members: true,
  maxSpawned: true,
  spawned: true,
  leadPrompt: true,
};
const SPAWNED_KEYS: KeysOf<NonNullable<TeamOptions['spawned']>> = {
  model: true,
  instructions: true,
  maxRounds: true,
  compaction: true,
  retry: true,
};

const LEAD_PROMPT =
  'You lead a team. Give members whole tasks, several at once where they are independent. They remember their earlier tasks, ' +
  'and see nothing else of this conversation. For work of several parts, keep the task board, which they all share.';

/** A lead with named members, a shared task board, and members that it can spawn with some of its own tools. */
export class Team<Context = unknown, Keys extends keyof TeamOptions<Context> = 'context'> extends ReactAgent<
  Context,
  Tools<Context>,
  Keys & 'context'
> {
  constructor(options: TeamOptions<Context> & WithKeys<Keys>) {
    const others = withoutOwn('Team', options, OWN_KEYS, ['subagents']);
    checkKeys('spawned', options.spawned, SPAWNED_KEYS);
    for (const member of options.members ?? []) {
      if ('agent' in member) checkKeys('A member', member, { agent: true, description: true });
    }
    const {
      model,
      retry,
      toolTimeoutMs,
      maxSpawned = 8,
      leadPrompt = LEAD_PROMPT,
      instructions = '',
      plugins = [],
    } = options;
    checkCounts({ maxSpawned }, 0);
    const members = (options.members ?? []).map(
      (each): SubagentOptions<Context> => ({
        ...('agent' in each ? each : { agent: each }),
        remember: true,
        countsAsLevel: false,
      }),
    );
    const memberNames = members.map(({ agent }) => agent?.name);
    if (members.some(({ agent }) => agent instanceof Team))
      throw invalidOptions('A team cannot be a member of another. Make both subagents of an agent.');
    if (memberNames.includes(options.name as string))
      throw invalidOptions(`The team and a member are both named ${options.name}.`);

    const spawned = {
      agent: new ReactAgent<Context>({ model, retry, toolTimeoutMs, ...options.spawned, name: SPAWNED }),
      description: 'Give a task to a member that you have spawned, and get its answer.',
      instances: true,
      inheritTools: true,
      countsAsLevel: false,
    };
    // A member's own subagents act in its name.
    const nameOf = ({ agentPath }: ToolContext) =>
      spawnedNameIn(agentPath) ??
      agentPath.slice(agentPath.lastIndexOf(options.name ?? 'agent') + 1).find((name) => memberNames.includes(name));
    super({
      ...others,
      instructions: `${instructions}\n\n${leadPrompt}`.trim(),
      subagents: maxSpawned > 0 ? [...members, spawned] : members,
      plugins: [...plugins, taskBoard(nameOf), ...(maxSpawned > 0 ? [roster({ maxSpawned, memberNames })] : [])],
    });
  }

  /** The tasks on a conversation's board, oldest first. */
  async board(conversationId: string, options: Access = {}): Promise<Task[]> {
    return tasksIn((await this.pluginState(BOARD, conversationId, options)) ?? {});
  }
}
