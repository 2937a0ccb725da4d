import { mkdir, writeFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkKeys, invalidOptions, type KeysOf } from 'agentx-ts/kit';
import { digest } from '../digest.js';
import { heading, joinBlocks, type Parser, pageMark, plain } from './parser.js';
import { serviceFor } from './service.js';

export interface MineruOptions {
  apiKey: string;
  /** Default `https://mineru.net/api/v4`. */
  baseURL?: string;
  /** Default `vlm`. */
  modelVersion?: string;
  language?: string;
  /** Default true. */
  ocr?: boolean;
  /** Where to save the images, which the Markdown then refers to. Without it only their captions are kept. */
  imageDir?: string;
  /** Default 3,000. */
  pollMs?: number;
  /** For the whole of a file. Default 1,800,000. */
  timeoutMs?: number;
}

/** An entry of a result's `content_list.json`. */
interface Item {
  type: string;
  page_idx: number;
  text?: string;
  text_level?: number;
  img_path?: string;
  table_body?: string;
  code_body?: string;
  list_items?: string[];
  [captionOrFootnote: string]: unknown;
}

interface Task {
  state: string;
  err_msg?: string;
  full_zip_url: string;
}

const KEYS: KeysOf<MineruOptions> = {
  apiKey: true,
  baseURL: true,
  modelVersion: true,
  language: true,
  ocr: true,
  imageDir: true,
  pollMs: true,
  timeoutMs: true,
};

const MARGINALIA = ['header', 'footer', 'page_number', 'discarded'];
const MEANINGS = { 401: 'Check the API key.' };
/** The file is being parsed and paid for by then, so a poll that fails is tried again. */
const MAX_FAILED_POLLS = 5;

/** Parses with MinerU's hosted service: it uploads the file, polls, and fetches the result. */
export function mineru(options: MineruOptions): Parser {
  checkKeys('mineru', options, KEYS);
  const {
    apiKey,
    baseURL = 'https://mineru.net/api/v4',
    modelVersion = 'vlm',
    language,
    ocr = true,
    imageDir,
  } = options;
  const { pollMs = 3000, timeoutMs = 1_800_000 } = options;
  if (!apiKey) throw invalidOptions('mineru needs an apiKey.');
  const settings = { model_version: modelVersion, language, enable_table: true, enable_formula: true };

  return {
    id: `mineru ${digest(settings, ocr, imageDir)}`,
    async parse({ name, bytes }, { signal }) {
      const { request, failure } = serviceFor('MinerU', name, timeoutMs, signal);
      async function api<Data>(path: string, body?: object): Promise<Data> {
        const headers = { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' };
        const init = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
        const { code, msg, data } = JSON.parse(
          String(await request(baseURL.replace(/\/$/, '') + path, init, MEANINGS)),
        );
        if (code !== 0) throw failure(`${msg} (${code})`);
        return data;
      }

      const files = [{ name: basename(name), is_ocr: ocr }];
      const batch = await api<{ batch_id: string; file_urls: [string] }>('/file-urls/batch', { ...settings, files });
      // The address is signed for a request with no content type, and the upload starts the task.
      await request(batch.file_urls[0], { method: 'PUT', body: bytes });

      let task: Task | undefined;
      for (let failedPolls = 0; task?.state !== 'done'; ) {
        await sleep(pollMs, undefined, { signal });
        try {
          [task] = (await api<{ extract_result: Task[] }>(`/extract-results/batch/${batch.batch_id}`)).extract_result;
          failedPolls = 0;
        } catch (error) {
          if (++failedPolls === MAX_FAILED_POLLS) throw error;
        }
        if (task?.state === 'failed') throw failure(task.err_msg || 'it gave no reason.');
      }
      return { markdown: await markdownOf(await request(task.full_zip_url, {}), imageDir) };
    },
  };
}

async function markdownOf(zip: Uint8Array, imageDir: string | undefined): Promise<string> {
  const [{ strFromU8, unzipSync }, { htmlToMarkdown }] = await Promise.all([import('fflate'), import('./html.js')]);
  const entries = Object.entries(unzipSync(zip));
  const entry = (ending: string) => entries.find(([path]) => path.endsWith(ending))?.[1];
  const list = entry('content_list.json');
  if (!list) return strFromU8(entry('full.md') ?? new Uint8Array());

  /** Named by its content, so nothing in the archive decides where a file is written. */
  async function save(path: string): Promise<string> {
    const image = entry(path);
    if (!imageDir || !image) return '';
    const saved = join(imageDir, digest(image) + extname(path).replace(/[^.\w]/g, ''));
    await mkdir(imageDir, { recursive: true });
    await writeFile(saved, image);
    return encodeURI(saved);
  }

  const blocks: (string | undefined)[] = [];
  let page = -1;
  for (const item of JSON.parse(strFromU8(list)) as Item[]) {
    if (MARGINALIA.includes(item.type)) continue;
    if (item.page_idx !== page) blocks.push(pageMark(item.page_idx + 1));
    page = item.page_idx;

    const lines = (kind: string) => [item[`${item.type}_${kind}`] ?? []].flat().join(' ');
    const image = item.img_path && !item.table_body && !item.text ? await save(item.img_path) : '';
    blocks.push(
      image ? `![${lines('caption').replace(/[[\]]/g, ' ')}](${image})` : lines('caption'),
      item.text && (item.text_level ? heading(item.text_level, item.text) : plain(item.text)),
      item.table_body && htmlToMarkdown(item.table_body),
      item.code_body && (item.code_body.startsWith('```') ? item.code_body : `\`\`\`\n${item.code_body}\n\`\`\``),
      item.list_items?.join('\n'),
      lines('footnote'),
    );
  }
  return joinBlocks(blocks);
}
