import { isDeepStrictEqual } from 'node:util';
import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/client';
import type { ModelOutput } from 'agentx-ts';

/** What providers take. Any other picture would make them refuse every later request. */
const VIEWABLE = /^image\/(png|jpeg|gif|webp)$/;

type Item = { type: 'text'; text: string } | { type: 'file'; mediaType: string; data: string };

/** A server's result as the model gets it: text as text, pictures as pictures, and never base64 as text. */
export function toModelOutput({ content = [], structuredContent, isError }: CallToolResult): ModelOutput {
  const items = content.map(itemOf);
  // Servers are meant to repeat their structured content as text, so it is only added where they have not.
  if (structuredContent !== undefined && !content.some((block) => isJsonOf(structuredContent, block))) {
    const repeated = new Set(content.flatMap(payloadsOf));
    const fresh = JSON.stringify(structuredContent, (_key, value) => (repeated.has(value) ? undefined : value));
    const addsNothing = fresh === undefined || (fresh === '{}' && content.length > 0);
    if (!addsNothing) items.push({ type: 'text', text: fresh });
  }
  if (!isError) return { type: 'content', value: items };
  return { type: 'error-text', value: items.flatMap((item) => (item.type === 'text' ? item.text : [])).join('\n') };
}

function isJsonOf(value: unknown, block: ContentBlock): boolean {
  try {
    return block.type === 'text' && isDeepStrictEqual(JSON.parse(block.text), value);
  } catch {
    return false;
  }
}

function itemOf(block: ContentBlock): Item {
  switch (block.type) {
    case 'text':
      return { type: 'text', text: block.text };
    case 'image':
    case 'audio':
      return fileOrNote(block.mimeType, block.data);
    case 'resource_link':
      return {
        type: 'text',
        text: [`Resource ${block.name}: ${block.uri}`, block.description].filter(Boolean).join('\n'),
      };
    case 'resource': {
      const { resource } = block;
      if ('text' in resource) return { type: 'text', text: `Resource ${resource.uri}:\n${resource.text}` };
      return fileOrNote(resource.mimeType ?? 'unknown', resource.blob);
    }
  }
}

function fileOrNote(mediaType: string, data: string): Item {
  if (VIEWABLE.test(mediaType) && data) return { type: 'file', mediaType, data };
  return {
    type: 'text',
    text: `(A file of type ${mediaType} and ${Buffer.byteLength(data, 'base64')} bytes, which cannot be shown.)`,
  };
}

function payloadsOf(block: ContentBlock): string[] {
  if (block.type === 'resource') return ['text' in block.resource ? block.resource.text : block.resource.blob];
  if (block.type === 'resource_link') return [];
  return block.type === 'text' ? [block.text] : [block.data, `data:${block.mimeType};base64,${block.data}`];
}
