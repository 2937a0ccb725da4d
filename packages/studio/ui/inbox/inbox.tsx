import { useMutation } from '@tanstack/react-query';
import type { Answer, Pause } from 'agentx-ts';
import { Inbox as InboxIcon, Play } from 'lucide-react';
import { api, conversationPath } from '../api/client.js';
import { refresh, useAgent, usePauses } from '../api/queries.js';
import { useIsSettled } from '../parts/hooks.js';
import { linkTo } from '../parts/place.js';
import { Empty, Loaded, Problem } from '../parts/states.js';
import { Time } from '../parts/time.js';
import { ForeignAgent, PendingCard } from './pending-card.js';

export function Inbox() {
  const pauses = usePauses();
  const isSettled = useIsSettled(String(pauses.data?.map(({ runId, seq }) => runId + seq)));
  return (
    <>
      <header className="header">
        <h1>Inbox</h1>
      </header>
      {pauses.data && <Problem error={pauses.error} />}
      <Loaded query={pauses}>
        {(items) =>
          items.length === 0 ? (
            <Empty icon={InboxIcon} title="Nothing is waiting">
              <p>Approvals, questions and interrupted runs appear here.</p>
            </Empty>
          ) : (
            <div className="scroll" data-settled={isSettled}>
              {items.map((pause) => (
                <Waiting key={pause.conversationId} pause={pause} />
              ))}
              {pauses.hasNextPage && (
                <div className="column">
                  <button type="button" onClick={() => pauses.fetchNextPage()}>
                    Show older
                  </button>
                </div>
              )}
            </div>
          )
        }
      </Loaded>
    </>
  );
}

function Waiting({ pause: { conversationId, agent: agentId, userId, pausedAt, pending } }: { pause: Pause }) {
  const { agent, isForeign } = useAgent(agentId);
  const resume = (answers?: Record<string, Answer>) =>
    api(conversationPath(conversationId, '/resume'), { answers, wait: false }).finally(refresh);
  const resuming = useMutation({ mutationFn: () => resume() });
  return (
    <section className="column waiting">
      <div className="row">
        <strong>{agent?.name ?? agentId}</strong>
        <span className="muted grow">
          {userId && `${userId} · `}
          <Time at={pausedAt} />
        </span>
        <a href={linkTo({ conversation: conversationId })}>Open conversation</a>
      </div>
      {pending.map((item) => (
        <PendingCard
          key={item.id}
          item={item}
          onAnswer={isForeign ? undefined : (answer) => resume({ [item.id]: answer })}
        />
      ))}
      {pending.length === 0 && (
        <div className="banner">
          The run is interrupted.
          <button type="button" disabled={isForeign || resuming.isPending} onClick={() => resuming.mutate()}>
            <Play /> Resume
          </button>
        </div>
      )}
      <Problem error={resuming.error} />
      {isForeign && <ForeignAgent name={agentId} />}
    </section>
  );
}
