import type { Thread } from 'agentx-ts/store';
import { lazy, Suspense } from 'react';
import { useAgent, useThread } from '../api/queries.js';
import { Chat } from '../chat/chat.js';
import { linkTo, type Place } from '../parts/place.js';
import { Loaded, Loading } from '../parts/states.js';
import { Status } from '../parts/status.js';
import { RunTrace } from '../runs/run-trace.js';

// The chart library is as large as all the rest.
const ContextView = lazy(async () => ({ default: (await import('../context/context-view.js')).ContextView }));

const TABS = { chat: 'Chat', trace: 'Trace', context: 'Context' } as const;

export function Conversation({ id, place }: { id: string; place: Place }) {
  const { view = 'chat', run } = place;
  return (
    <Loaded query={useThread(id)}>
      {(thread) => (
        <>
          <Header thread={thread} place={place} />
          {view === 'chat' && <Chat key={thread.createdAt} thread={thread} />}
          {view === 'trace' && <RunTrace thread={thread} runId={run} />}
          <Suspense fallback={<Loading />}>{view === 'context' && <ContextView thread={thread} />}</Suspense>
        </>
      )}
    </Loaded>
  );
}

function Header({ thread, place }: { thread: Thread; place: Place }) {
  const { agent } = useAgent(thread.agent);
  return (
    <header className="header">
      <h1 className="clip">{agent?.name ?? thread.agent}</h1>
      {agent && <span className="tag wide-only">{agent.strategy}</span>}
      {thread.userId && <span className="muted clip wide-only">with {thread.userId}</span>}
      {thread.status !== 'idle' && (
        <Status status={thread.status === 'running' && !thread.leased ? 'unattended' : thread.status} />
      )}
      <nav className="tabs" aria-label="Conversation">
        {Object.entries(TABS).map(([view, label]) => (
          <a
            key={view}
            href={linkTo({ ...place, view: view as keyof typeof TABS })}
            aria-current={(place.view ?? 'chat') === view ? 'page' : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
    </header>
  );
}
