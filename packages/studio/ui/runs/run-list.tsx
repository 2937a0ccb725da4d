import type { RunSummary } from 'agentx-ts';
import { ListTree, SearchX } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Virtuoso } from 'react-virtuoso';
import { formatCount, formatDuration } from '../../src/format.js';
import { useRuns } from '../api/queries.js';
import { costOf } from '../parts/figures.js';
import { goTo, linkTo, type Place } from '../parts/place.js';
import { Empty, Loaded, Problem } from '../parts/states.js';
import { Status } from '../parts/status.js';
import { Time } from '../parts/time.js';

const STATUSES = ['running', 'paused', 'completed', 'cancelled', 'failed'];
const TYPING_MS = 200;

export function RunList({ place: { search, status } }: { place: Place }) {
  const runs = useRuns({ search, status });
  const [typed, setTyped] = useState(search ?? '');
  useEffect(() => {
    const timer = setTimeout(() => goTo({ view: 'runs', search: typed, status }, { replace: true }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed, status]);

  const nothing =
    search || status ? (
      <Empty icon={SearchX} title="No run matches" />
    ) : (
      <Empty icon={ListTree} title="No runs yet">
        <p>
          <a href="#view=chat">Start a chat</a>, or open an application's database with <code>--db</code>.
        </p>
      </Empty>
    );
  return (
    <>
      <header className="header">
        <h1>Runs</h1>
        <search className="filters">
          <input
            type="search"
            aria-label="Search runs"
            placeholder="Search text, agents, users and ids"
            maxLength={200}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <select
            aria-label="Status"
            value={status ?? ''}
            onChange={({ target }) => goTo({ view: 'runs', search, status: target.value }, { replace: true })}
          >
            <option value="">Any status</option>
            {STATUSES.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </search>
      </header>
      {runs.data && <Problem error={runs.error} />}
      <Loaded query={runs}>
        {(items) =>
          items.length === 0 ? (
            nothing
          ) : (
            <Virtuoso
              data={items}
              endReached={() => runs.hasNextPage && runs.fetchNextPage()}
              itemContent={(_index, run) => <RunLine run={run} />}
            />
          )
        }
      </Loaded>
    </>
  );
}

function RunLine({ run }: { run: RunSummary }) {
  const { conversationId, runId, question, answer, error, agent, userId, usage, startedAt, endedAt } = run;
  return (
    <a className="run-line" href={linkTo({ view: 'trace', conversation: conversationId, run: runId })}>
      <span className="grow">
        <strong className="clip">{question?.slice(0, 200) || runId}</strong>
        <span className="muted clip">
          {[agent, userId, (error?.message ?? answer)?.slice(0, 200)].filter(Boolean).join(' · ')}
        </span>
      </span>
      <span className="figure wide-only">{run.status !== 'running' && `${formatCount(usage.totalTokens)} tokens`}</span>
      <span className="figure wide-only">{run.status !== 'running' && costOf(usage)}</span>
      <span className="figure wide-only">{endedAt !== undefined && formatDuration(endedAt - startedAt)}</span>
      <span className="figure wide-only">
        <Time at={startedAt} />
      </span>
      <span className="figure">
        <Status status={run.status} />
      </span>
    </a>
  );
}
