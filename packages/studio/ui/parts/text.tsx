import type { FilePart } from 'agentx-ts';
import { ImageOff, Paperclip } from 'lucide-react';
import { memo, useState } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { formatCount } from '../../src/format.js';
import { Boundary } from './boundary.js';

/** Laying out megabytes would freeze the page, so more than this is shown on request. */
const PAGE_CHARS = 20_000;
const MAX_MARKDOWN_CHARS = 50_000;

/** Loading an image would tell its host whatever the model had put in the address, so it becomes a link. */
const COMPONENTS: Components = {
  a: ({ href, children }) => (
    <a href={href?.startsWith('#') ? undefined : href || undefined} target="_blank" rel="noreferrer">
      {children}
    </a>
  ),
  img: ({ src, alt }) => (
    <a href={src || undefined} title={src} target="_blank" rel="noreferrer">
      <ImageOff /> {alt || 'image'}
    </a>
  ),
};

/** HTML in it stays text. */
export const Markdown = memo(({ text }: { text: string }) => {
  if (text.length > MAX_MARKDOWN_CHARS) return <Plain value={text} className="prose" />;
  return (
    <div className="markdown">
      <Boundary fallback={<Plain value={text} className="prose" />}>
        <ReactMarkdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
          {text}
        </ReactMarkdown>
      </Boundary>
    </div>
  );
});

/** Text as it is, and anything else as JSON. */
export const Plain = memo(({ value, className = 'code' }: { value: unknown; className?: 'code' | 'prose' }) => {
  const [shown, setShown] = useState(PAGE_CHARS);
  const text = typeof value === 'string' ? value : (JSON.stringify(value, null, 2) ?? '');
  return (
    <>
      <pre className={className}>{text.slice(0, shown)}</pre>
      {text.length > shown && (
        <button type="button" className="quiet" onClick={() => setShown(shown * 4)}>
          Show more ({formatCount(text.length - shown)} characters left)
        </button>
      )}
    </>
  );
});

export function Files({ files = [] }: { files?: readonly FilePart[] }) {
  return files.map(({ mediaType, filename, base64, url }, index) =>
    base64 && /^image\/(png|jpeg|gif|webp)$/.test(mediaType) ? (
      <img
        key={index}
        className="attachment"
        src={`data:${mediaType};base64,${base64}`}
        alt={filename ?? 'Attachment'}
      />
    ) : (
      <span key={index} className="tag">
        <Paperclip /> {filename ?? url?.slice(0, 100) ?? mediaType}
      </span>
    ),
  );
}

/** On one line, for a heading. */
export function glimpse(value: unknown): string {
  const parts = typeof value === 'object' && value !== null ? Object.values(value) : [value];
  const texts = parts.slice(0, 5).map((part) => (typeof part === 'object' ? '' : String(part).slice(0, 160)));
  return texts.filter(Boolean).join(' · ');
}
