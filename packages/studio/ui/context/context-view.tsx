import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { HistoryMessage, Page, WorkingView } from 'agentx-ts';
import type { Thread } from 'agentx-ts/store';
import { Layers } from 'lucide-react';
import { useMemo, useState } from 'react';
import { api, conversationPath } from '../api/client.js';
import { useTraces } from '../api/queries.js';
import { Empty, Loaded } from '../parts/states.js';
import { MessageList } from './message-list.js';
import { type Round, roundsOf, SizeChart } from './size-chart.js';

export function ContextView({ thread }: { thread: Thread }) {
  const traces = useTraces(thread);
  const rounds = useMemo(() => roundsOf(traces.data ?? []), [traces.data]);
  const [chosen, setChosen] = useState<Round>();
  return (
    <Loaded query={traces}>
      {() =>
        rounds.length === 0 ? (
          <Empty icon={Layers} title="No rounds to show">
            <p>
              A context grows once a model has replied. A workflow has none of its own: its agents' requests are under
              Trace.
            </p>
          </Empty>
        ) : (
          <div className="context">
            <section className="sizes">
              <div className="row">
                <h2>Tokens by round</h2>
                <span className="muted grow wide-only">Dashed lines are compactions.</span>
                <label className="row muted">
                  {chosen ? `At round ${chosen.number}` : 'Now'}
                  <input
                    type="range"
                    aria-label="Round"
                    min={1}
                    max={rounds.length + 1}
                    value={chosen?.number ?? rounds.length + 1}
                    onChange={({ target }) => setChosen(rounds[target.valueAsNumber - 1])}
                  />
                </label>
              </div>
              <SizeChart rounds={rounds} chosen={chosen} onChoose={setChosen} />
            </section>
            <SideBySide thread={thread} seq={chosen?.seq ?? thread.head} />
          </div>
        )
      }
    </Loaded>
  );
}

function useKept<Answer>(path: string, head?: number) {
  return useQuery({
    queryKey: [path, head],
    queryFn: () => api<Answer>(path),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

function SideBySide({ thread: { conversationId, head }, seq }: { thread: Thread; seq: number }) {
  const history = useKept<Page<HistoryMessage>>(conversationPath(conversationId, '/messages'), head);
  const working = useKept<WorkingView>(conversationPath(conversationId, `/working-view?seq=${seq}`));
  const kept = useMemo(() => new Set(working.data?.messages.map((message) => message.seq)), [working.data]);
  return (
    <Loaded query={history}>
      {({ items }) => (
        <Loaded query={working}>
          {({ messages, offloads }) => (
            <div className="split even">
              <MessageList
                title="Original"
                messages={items.filter((message) => message.seq <= seq)}
                markOf={(message) => (kept.has(message.seq) ? undefined : 'taken out')}
              />
              <MessageList
                title="Working"
                messages={messages}
                markOf={(message) => (message.seq ? undefined : 'rewritten')}
                offloads={{ conversationId, ids: offloads }}
              />
            </div>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
