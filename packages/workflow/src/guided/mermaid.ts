import type { Chart, Condition } from './definition.js';

const SIGNS: Record<string, string> = { not: '≠', gt: '>', gte: '≥', lt: '<', lte: '≤' };

/** A state diagram, with `current` marked. */
export function mermaidOf({ start, stations }: Chart, current?: string): string {
  const ids = new Map([...stations.keys()].map((name, index) => [name, `s${index}`]));
  const lines = [...ids].map(([name, id]) => `state "${escaped(name)}" as ${id}`);
  lines.push(`[*] --> ${ids.get(start)}`);
  for (const { name, next, confirm } of stations.values()) {
    for (const { to, when } of next.length > 0 ? next : [{ to: undefined, when: undefined }]) {
      const label = [when && wordsFor(when), confirm?.length && 'confirmed'].filter(Boolean).join(', ');
      lines.push(`${ids.get(name)} --> ${to === undefined ? '[*]' : ids.get(to)}${label && ` : ${escaped(label)}`}`);
    }
  }
  if (current !== undefined && ids.has(current))
    lines.push('classDef current stroke-width:3px', `class ${ids.get(current)} current`);
  return ['stateDiagram-v2', ...lines].join('\n  ');
}

export function wordsFor(condition: Condition): string {
  const parts = Object.entries(condition).flatMap(([field, wanted]) =>
    typeof wanted !== 'object' || wanted === null || Array.isArray(wanted)
      ? `${field} = ${[wanted].flat().map(String).join(' or ')}`
      : Object.entries(wanted).map(([comparison, value]) => `${field} ${SIGNS[comparison]} ${value}`),
  );
  return parts.join(' and ');
}

/** Names stay text, whatever Mermaid would make of their signs. */
function escaped(text: string): string {
  return text.replace(/[^\p{L}\p{N} _=,.≠≥≤-]/gu, (sign) => `#${sign.codePointAt(0)};`);
}
