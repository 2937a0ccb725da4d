import type { LanguageModelV4 } from '@ai-sdk/provider';
import { MAX_VALUE_LENGTH } from '../values/checks.js';
import { AgentError, messageOf } from '../values/errors.js';
import type { AssistantPart, FilePart, Message } from '../values/messages.js';
import { printableUrl } from './classify.js';
import type { ModelRequest } from './model.js';

const PRIVATE_NETWORKS = {
  ipv4: [
    '0.0.0.0/8',
    '10.0.0.0/8',
    '100.64.0.0/10',
    '127.0.0.0/8',
    '169.254.0.0/16',
    '172.16.0.0/12',
    '192.168.0.0/16',
  ],
  ipv6: ['::/127', 'fc00::/7', 'fe80::/10'],
};

const downloads = new WeakMap<FilePart, FilePart>();

/** Fetches each file whose address the provider does not take. */
export async function withFilesAtHand(request: ModelRequest, model: LanguageModelV4, abortSignal: AbortSignal) {
  const isLink = (part: AssistantPart): part is FilePart & { url: string } =>
    part.type === 'file' && part.url !== undefined;
  const links = request.messages.flatMap((message) =>
    (message.role === 'tool' ? (message.files ?? []) : message.content).filter(isLink),
  );
  if (links.length === 0) return request;

  const supported = Object.entries((await model.supportedUrls) ?? {});
  const isTaken = ({ mediaType, url = '' }: FilePart) =>
    supported.some(
      ([type, patterns]) =>
        mediaType.startsWith(type.replace(/\*(\/\*)?$/, '')) && patterns.some((each) => each.test(url.toLowerCase())),
    );
  const untaken = new Set<FilePart>(links.filter((link) => !isTaken(link)));
  for (const link of untaken) if (!downloads.has(link)) downloads.set(link, await download(link, abortSignal));

  const atHand = <Part>(part: Part) =>
    untaken.has(part as FilePart) ? (downloads.get(part as FilePart) as Part) : part;
  const messages = request.messages.map((message) =>
    message.role === 'tool'
      ? { ...message, files: message.files?.map(atHand) }
      : { ...message, content: message.content.map(atHand) },
  );
  return { ...request, messages: messages as Message[] };
}

async function download({ url = '', mediaType, filename }: FilePart, abortSignal: AbortSignal): Promise<FilePart> {
  const { createDownload } = await import('ai');
  const file = await createDownload({ maxBytes: MAX_VALUE_LENGTH, fetch: fetchIfPublic })({
    url: new URL(url),
    abortSignal,
  }).catch((cause) => {
    throw new AgentError(
      'MODEL_REJECTED',
      `The file at ${printableUrl(url)} could not be fetched: ${messageOf(cause)}`,
      { cause },
    );
  });
  const type = mediaType.endsWith('/*') ? (file.mediaType?.split(';')[0] ?? mediaType) : mediaType;
  return { type: 'file', mediaType: type, filename, base64: Buffer.from(file.data).toString('base64') };
}

/** The AI SDK refuses a private address in a URL or a redirect, but does not look up where a name leads. */
async function fetchIfPublic(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const [{ lookup }, { BlockList }] = await Promise.all([import('node:dns/promises'), import('node:net')]);
  const refused = new BlockList();
  for (const family of ['ipv4', 'ipv6'] as const) {
    for (const [network = '', bits] of PRIVATE_NETWORKS[family].map((each) => each.split('/'))) {
      refused.addSubnet(network, Number(bits), family);
    }
  }
  const name = new URL(String(url)).hostname.replace(/^\[|\]$/g, '');
  for (const { address, family } of await lookup(name, { all: true })) {
    if (refused.check(address, family === 4 ? 'ipv4' : 'ipv6')) throw new Error(`${name} is on a private network.`);
  }
  return fetch(url, init);
}
