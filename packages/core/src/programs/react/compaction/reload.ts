import type { ToolEnding } from '../../../extensions/plugin.js';
import type { ViewReference } from '../../../journal/facts.js';
import { type FactSource, fromRow, joinPath, messageIn, readEntries, readRows } from '../../../journal/rows.js';
import type { ProgramContext } from '../../../runtime/run/program.js';
import type { AnyTool } from '../../../runtime/run/toolbox.js';
import { ENDINGS } from '../../../runtime/tools/tool-results.js';
import { isTextFile } from '../../../values/input.js';
import type { FilePart, Message } from '../../../values/messages.js';
import { literalPattern } from '../../../values/patterns.js';
import type { ReactRun } from '../state/fold.js';
import { filesOf, render } from './render.js';

export const RELOAD_TOOL = 'context_reload';

const DESCRIPTION =
  'Get back part of this conversation that was shortened or summarised. Give the id that is cited in its place, or ' +
  'keywords to search all that was taken out.';
const SEPARATOR = '\n\n';
const MAX_HITS = 10;
const SNIPPET_CHARS = 240;

interface ReloadInput {
  id?: string;
  query?: string;
  offset?: number;
}

export function reloadTool(pageCharsOf: (run: ReactRun) => Promise<number>): AnyTool {
  return {
    description: DESCRIPTION,
    inputSchema: {
      type: 'object',
      properties: {
        id: { type: 'string', description: 'Such as ctx_3' },
        query: { type: 'string', maxLength: 500, description: 'Keywords. With an id, only that is searched.' },
        offset: { type: 'integer', minimum: 0, description: 'The character to start from' },
      },
    },
    replay: 'safe',
    compaction: 'paged',
    isUnlisted: true,
    ignoresToolParams: true,
    execute: () => {},
    async executeInRun(run: ReactRun, input) {
      const { id, query, offset = 0 } = input as ReloadInput;
      const all = await offloadsIn(run.facts.source, run.conversationId, run.facts.path);
      const references = id ? all.get(id) : undefined;
      if (id && !references) return ENDINGS.error(`This conversation has nothing under the id ${id}.`);
      if (query?.trim()) return search(run, id && references ? new Map([[id, references]]) : all, query);
      return references
        ? page(await messagesAt(run.facts.source, run.conversationId, references), offset, await pageCharsOf(run))
        : ENDINGS.error('Give an id or a query.');
    },
  };
}

function page(messages: Message[], offset: number, pageChars: number): ToolEnding {
  const texts = messages.map(render);
  const whole = texts.join(SEPARATOR);
  const splitsCharacter = /[\ud800-\udbff]/.test(whole[offset + pageChars - 1] ?? '');
  const end = Math.min(offset + pageChars + Number(splitsCharacter), whole.length);

  const files: FilePart[] = [];
  let position = 0;
  for (const [index, message] of messages.entries()) {
    if (position >= offset && position < end) files.push(...filesOf(message).filter((file) => !isTextFile(file)));
    position += (texts[index]?.length ?? 0) + SEPARATOR.length;
  }
  const more = end < whole.length ? `\n[Go on from offset ${end} of ${whole.length}.]` : '';
  return { status: 'ok', output: whole.slice(offset, end) + more, ...(files.length > 0 && { files }) };
}

/** The messages that hold most of the words, and among those the latest. */
async function search(run: ProgramContext, offloads: Map<string, ViewReference[]>, query: string): Promise<ToolEnding> {
  const words = [...new Set(query.trim().split(/\s+/))].map((word) => new RegExp(literalPattern(word), 'i'));
  let hits: { score: number; line: string }[] = [];

  for (const [id, references] of offloads) {
    let position = 0;
    for (const text of (await messagesAt(run.facts.source, run.conversationId, references)).map(render)) {
      const places = words.map((word) => text.search(word)).filter((place) => place >= 0);
      const start = Math.max(Math.min(...places) - SNIPPET_CHARS / 3, 0);
      const line = () =>
        `${id}, offset ${position + start}: ${text.slice(start, start + SNIPPET_CHARS).replace(/\s+/g, ' ')}`;
      if (places.length > 0) {
        hits = [{ score: places.length, line: line() }, ...hits].sort((a, b) => b.score - a.score).slice(0, MAX_HITS);
      }
      position += text.length + SEPARATOR.length;
    }
  }
  return {
    status: 'ok',
    output: hits.map(({ line }) => line).join('\n') || 'Nothing that was taken out has those words.',
  };
}

export function offloadId(number: number): string {
  return `ctx_${number}`;
}

/** What one agent has had taken out, by id: a subagent and its parent do not see each other's. */
export async function offloadsIn(source: FactSource, conversationId: string, path: readonly string[] = []) {
  const offloads = new Map<string, ViewReference[]>();
  await readRows(source, conversationId, { after: 0, stateKey: 'offload_context' }, (row) => {
    const { fact } = fromRow(row);
    if (fact.type !== 'offload' || row.agentPath !== joinPath(path)) return;
    for (const [id, references] of Object.entries(fact.internal.offloads)) offloads.set(id, references);
  });
  return offloads;
}

export async function messagesAt(source: FactSource, conversationId: string, references: ViewReference[]) {
  const seqs = references.filter((each) => typeof each === 'number');
  const entries = await readEntries(source, conversationId, seqs);
  const bySeq = new Map(entries.map(({ seq, fact }) => [seq, messageIn(fact) as Message]));
  return references.map((reference) => (typeof reference === 'number' ? (bySeq.get(reference) as Message) : reference));
}
