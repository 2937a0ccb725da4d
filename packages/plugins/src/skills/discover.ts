import { readdir, realpath } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { AgentError } from 'agentx-ts';
import { isIgnored, readInside } from './folder.js';
import { parseSkillFile } from './skill-file.js';

export interface Skill {
  name: string;
  description: string;
  /** The real path of its folder. */
  folder: string;
}

export const SKILL_FILE = 'SKILL.md';

const MAX_DEPTH = 4;
const MAX_FOLDERS = 5000;
const MAX_DESCRIPTION_LENGTH = 1024;
const LEGAL_NAME = /^(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*$/;

/** Finds the skills in those folders. Of two with one name the first wins. One that cannot be read is left out. */
export async function discoverSkills(roots: readonly string[], warn: (message: string) => void): Promise<Skill[]> {
  const skills = new Map<string, Skill>();
  for (const root of roots) {
    for (const path of await skillFoldersIn(root)) {
      const report = (problem: string) => void warn(`${join(path, SKILL_FILE)}: ${problem}`);
      const skill = await readSkill(path, report).catch((error: Error) => report(`left out, because ${error.message}`));
      const earlier = skill && skills.get(skill.name);
      if (earlier) report(`left out, because ${earlier.folder} has the same name`);
      else if (skill) skills.set(skill.name, skill);
    }
  }
  return [...skills.values()];
}

async function readSkill(path: string, report: (problem: string) => void): Promise<Skill> {
  const folder = await realpath(path);
  const { name = basename(folder), description } = parseSkillFile(await readInside(folder, SKILL_FILE));
  if (!LEGAL_NAME.test(name) || ![path, folder].some((each) => basename(each) === name)) {
    report(`the name should be its folder's, and 1 to 64 lowercase letters, digits and single hyphens`);
  }
  if (description.length > MAX_DESCRIPTION_LENGTH) {
    report(`the description is longer than ${MAX_DESCRIPTION_LENGTH} characters`);
  }
  return { name, description, folder };
}

async function skillFoldersIn(root: string): Promise<string[]> {
  const found: string[] = [];
  const queue = [{ path: root, depth: 0 }];
  for (const { path, depth } of queue) {
    const entries = await readdir(path, { withFileTypes: true }).catch((cause: NodeJS.ErrnoException) => {
      const isLinkToNoFolder = depth > 0 && (cause.code === 'ENOTDIR' || cause.code === 'ENOENT');
      if (isLinkToNoFolder) return [];
      throw new AgentError('INVALID_OPTIONS', `Could not read the skills folder ${path}: ${cause.code}`, { cause });
    });
    if (entries.some(({ name }) => name === SKILL_FILE)) found.push(path);
    else if (depth < MAX_DEPTH) {
      const folders = entries.filter((entry) => !entry.isFile() && !isIgnored(entry.name));
      queue.push(...folders.map(({ name }) => ({ path: join(path, name), depth: depth + 1 })));
    }
    if (queue.length > MAX_FOLDERS) {
      throw new AgentError(
        'INVALID_OPTIONS',
        `${root} has more than ${MAX_FOLDERS} folders. Name the one with the skills.`,
      );
    }
  }
  return found.sort();
}
