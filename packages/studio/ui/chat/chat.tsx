import { useMutation } from '@tanstack/react-query';
import type { Answer } from 'agentx-ts';
import type { Thread } from 'agentx-ts/store';
import { MessageSquare, Pause, Play, Square } from 'lucide-react';
import { useState } from 'react';
import { api, conversationPath } from '../api/client.js';
import { useAgent } from '../api/queries.js';
import { ForeignAgent, PendingCard } from '../inbox/pending-card.js';
import { useIsSettled } from '../parts/hooks.js';
import { Empty, Loading, Problem } from '../parts/states.js';
import { Composer } from './composer.js';
import { type LiveConversation, useLiveConversation } from './live-conversation.js';
import { Progress } from './progress.js';
import { Timeline } from './timeline.js';

export function Chat({ thread }: { thread: Thread }) {
  const live = useLiveConversation(thread);
  const { agent, isForeign } = useAgent(thread.agent);
  const { transcript } = live;
  // The list opens at its end, so it waits for the history.
  const [historyEnd] = useState(thread.head);
  const isLoaded = transcript.head >= historyEnd;
  return (
    <div className="chat">
      {isLoaded && <Progress transcript={transcript} agent={agent} />}
      <div className="talk">
        {!isLoaded && <Loading />}
        {isLoaded && transcript.rows.length === 0 && <Empty icon={MessageSquare} title="No messages yet" />}
        {isLoaded && transcript.rows.length > 0 && <Timeline live={live} canFork={!isForeign} />}
        <div className="column dock">
          <Problem error={live.error} />
          {isLoaded && <Controls live={live} agentId={thread.agent} isForeign={isForeign} />}
        </div>
      </div>
    </div>
  );
}

function Controls({ live, agentId, isForeign }: { live: LiveConversation; agentId: string; isForeign: boolean }) {
  const { conversationId, transcript } = live;
  const { outcome, isRunning, pending } = transcript;
  const action = useMutation({ mutationFn: (act: () => Promise<unknown>) => act() });
  const command = (name: string, body = {}) => api(conversationPath(conversationId, `/${name}`), body);
  const halt = (name: 'stop' | 'interrupt') => action.mutate(() => command(name).then(live.follow));
  const resume = (answers?: Record<string, Answer>) =>
    live.begin(conversationPath(conversationId, '/resume'), { answers });
  const start = (message: string) =>
    live.begin(`/agents/${encodeURIComponent(agentId)}/runs`, { message, conversationId });

  const isPaused = outcome?.status === 'paused';
  const isSettled = useIsSettled(`${isRunning} ${pending.map(({ id }) => id)}`);
  const isInterrupted = isPaused && pending.length === 0;
  const steers = isRunning || isInterrupted;
  // A steering message joins the transcript only before the run's next step.
  const [steered, setSteered] = useState<{ message: string; after: number }>();
  const steer = (message: string) => {
    const after = transcript.messages;
    return command('steer', { message }).then(() => setSteered({ message, after }));
  };
  const send = (message: string) => action.mutateAsync(() => (steers ? steer(message) : start(message)));

  return (
    <>
      {pending.length > 1 && <p className="hint">{pending.length} calls are waiting for you.</p>}
      {pending.length > 0 && (
        <div className="pending-list" data-settled={isSettled}>
          {pending.map((item) => (
            <PendingCard
              key={item.id}
              item={item}
              onAnswer={isForeign || isRunning ? undefined : (answer) => resume({ [item.id]: answer })}
            />
          ))}
        </div>
      )}
      {steers && steered?.after === transcript.messages && (
        <p className="hint clip" role="status">
          Before the next step: {steered.message}
        </p>
      )}
      <Problem error={action.error} />
      {isForeign ? (
        <ForeignAgent name={agentId} />
      ) : (
        <>
          {(isInterrupted || outcome?.status === 'failed') && (
            <div className="banner">
              {isInterrupted ? 'The run is interrupted.' : 'The run failed, and can go on from where it was.'}
              <button type="button" disabled={action.isPending} onClick={() => action.mutate(() => resume())}>
                <Play /> Resume
              </button>
            </div>
          )}
          <Composer
            id={conversationId}
            placeholder={steers ? 'Steer the run' : isPaused ? 'Or send a new message instead' : 'Reply'}
            action={steers ? 'Steer' : 'Send'}
            onSend={send}
          >
            {isRunning && (
              <button
                type="button"
                className="icon"
                aria-label="Interrupt"
                title="Interrupt, to resume later"
                onClick={() => halt('interrupt')}
              >
                <Pause />
              </button>
            )}
            {(isRunning || isPaused) && (
              <button
                type="button"
                className="icon"
                aria-label="Stop"
                title="Stop for good"
                onClick={() => halt('stop')}
              >
                <Square fill="currentColor" />
              </button>
            )}
          </Composer>
        </>
      )}
    </>
  );
}
