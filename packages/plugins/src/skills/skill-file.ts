import { parse } from 'yaml';

export interface SkillFile {
  name: string | undefined;
  description: string;
  body: string;
}

const FRONT_MATTER = /^\s*---[^\S\n]*\n(.*?)^---[^\S\n]*$/ms;

/** Reads a SKILL.md. Throws with the reason if it has no usable description. */
export function parseSkillFile(saved: string): SkillFile {
  const text = saved.replace(/\r\n?/g, '\n');
  const match = FRONT_MATTER.exec(text);
  if (match?.index !== 0) throw new Error('it does not begin with front matter between two lines of ---');

  // Text that was pasted from a web page has no-break spaces, which YAML does not count as spaces.
  const { name, description } = fieldsIn((match[1] ?? '').replaceAll('\u00a0', ' ')) ?? {};
  if (typeof description !== 'string' || !description.trim()) throw new Error('it has no description');
  return {
    name: (typeof name === 'string' && name.trim()) || undefined,
    description: description.trim(),
    body: text.slice(match[0].length).trim(),
  };
}

/** People write values such as `Use when: asked` without quotes, which is not YAML. Those are taken as they stand. */
function fieldsIn(yaml: string): Record<string, unknown> | null {
  // The failsafe schema reads every value as text, so that a name like 007 stays as it is.
  const options = { schema: 'failsafe', logLevel: 'error' } as const;
  const quoteIfBroken = (entry: string, key: string, value: string) => {
    try {
      parse(entry, options);
      return entry;
    } catch {
      return `${key}: ${JSON.stringify(value.trim().replace(/\s*\n\s*/g, ' '))}`;
    }
  };
  try {
    return parse(yaml, options);
  } catch {
    return parse(yaml.replace(/^([\w-]+):(.*(?:\n[ \t].*)*)/gm, quoteIfBroken), options);
  }
}
