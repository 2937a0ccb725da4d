import { type Plugin, tool } from 'agentx-ts';
import { checkKeys, type KeysOf } from 'agentx-ts/kit';
import { z } from 'zod';
import { discoverSkills, SKILL_FILE, type Skill } from './discover.js';
import { filesIn, readInside } from './folder.js';
import { parseSkillFile } from './skill-file.js';

export interface SkillsOptions {
  /** Told of each skill that breaks the specification or was left out. Default: `process.emitWarning`. */
  onWarning?: (message: string) => void;
  /** What the system prompt says before the list of skills. */
  prompt?: string;
}

export interface SkillsPlugin extends Plugin {
  skills: readonly Skill[];
}

const KEYS: KeysOf<SkillsOptions> = { onWarning: true, prompt: true };

const PROMPT =
  'Skills hold instructions for particular tasks. When one fits the task, call load_skill first, and follow it.';
const PAGE_LENGTH = 16_000;

/** Offers the skills in those folders: names and descriptions in the prompt, and the rest when the model asks. */
export async function skills(folders: string | readonly string[], options: SkillsOptions = {}): Promise<SkillsPlugin> {
  checkKeys('skills', options, KEYS);
  const { onWarning = (message) => process.emitWarning(message), prompt = PROMPT } = options;
  const found = await discoverSkills([folders].flat(), onWarning);
  if (found.length === 0) return { name: 'skills', skills: found };

  const name = z.enum(found.map((skill) => skill.name));
  const folderOf = (wanted: string) => (found.find((skill) => skill.name === wanted) as Skill).folder;

  const load_skill = tool({
    description: "Get a skill's instructions, and the list of its files.",
    inputSchema: z.object({ name }),
    replay: 'safe',
    ignoresToolParams: true,
    compaction: 'keep',
    async execute({ name }, ctx) {
      if (ctx.getState()[name] === true) return 'This skill is already loaded: its instructions are above.';
      const { body } = parseSkillFile(await readInside(folderOf(name), SKILL_FILE));
      const files = (await filesIn(folderOf(name))).filter((file) => file !== SKILL_FILE);
      ctx.setState({ [name]: true });
      return files.length > 0 ? `${body}\n\nFiles, for read_skill_file:\n${files.join('\n')}` : body;
    },
  });

  const read_skill_file = tool({
    description: 'Read a text file that comes with a skill.',
    inputSchema: z.object({
      name,
      path: z.string().describe("Relative to the skill's folder"),
      offset: z.int().min(0).default(0).describe('The character to start from'),
    }),
    replay: 'safe',
    ignoresToolParams: true,
    compaction: 'paged',
    async execute({ name, path, offset }) {
      const text = await readInside(folderOf(name), path);
      const end = offset + PAGE_LENGTH;
      return text.slice(offset, end) + (end < text.length ? `\n\n(There is more: go on from offset ${end}.)` : '');
    },
  });

  const catalogue = found.map(({ name, description }) => `- ${name}: ${description}`.replace(/\s+/g, ' '));
  return {
    name: 'skills',
    skills: found,
    instructions: [prompt, ...catalogue].join('\n'),
    tools: { load_skill, read_skill_file },
  };
}
