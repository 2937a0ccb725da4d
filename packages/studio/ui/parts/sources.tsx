import type { Source } from 'agentx-ts';

export function Sources({ sources = [] }: { sources?: readonly Source[] }) {
  if (sources.length === 0) return null;
  return (
    <ol className="sources" aria-label="Sources">
      {sources.map((source, index) => (
        <li key={index}>
          <SourceName source={source} />
        </li>
      ))}
    </ol>
  );
}

/** A page chooses its own title, so its host is shown too. */
function SourceName({ source: { url = '', title } }: { source: Source }) {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) return title || url;
  return (
    <>
      <a href={url} target="_blank" rel="noopener noreferrer">
        {title || url}
      </a>{' '}
      {title && new URL(url).host}
    </>
  );
}
