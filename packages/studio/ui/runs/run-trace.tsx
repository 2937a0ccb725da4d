import type { Page, RunSummary, Trace } from 'agentx-ts';
import type { Thread } from 'agentx-ts/store';
import { ListTree } from 'lucide-react';
import { type KeyboardEvent, useMemo, useRef, useState } from 'react';
import { Virtuoso, type VirtuosoHandle } from 'react-virtuoso';
import { formatCount, formatDuration } from '../../src/format.js';
import { type Bar, waterfallOf } from '../../src/waterfall.js';
import { withQuery } from '../api/client.js';
import { useGet, useTraces } from '../api/queries.js';
import { costOf, Figures, usageFigures } from '../parts/figures.js';
import { goTo } from '../parts/place.js';
import { Empty, Loaded } from '../parts/states.js';
import { Status } from '../parts/status.js';
import { StepDetail } from './step-detail.js';

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

export function RunTrace({ thread, runId }: { thread: Thread; runId: string | undefined }) {
  const { conversationId } = thread;
  const latest = useGet<Page<RunSummary>>(withQuery('/runs', { conversationId, limit: 200 }), { isPolled: true });
  const chosen = useGet<Page<RunSummary>>(withQuery('/runs', { conversationId, runId, limit: 1 }), { isPolled: true });
  return (
    <Loaded query={chosen}>
      {({ items: [run] }) => {
        if (!run)
          return (
            <Empty icon={ListTree} title="No run to show">
              <p>The turns that a fork began with are traced in the conversation that it came from.</p>
            </Empty>
          );
        const others = latest.data?.items ?? [];
        return (
          <>
            <Summary run={run} runs={others.some((each) => each.runId === run.runId) ? others : [...others, run]} />
            <Steps key={run.runId} thread={thread} runId={run.runId} />
          </>
        );
      }}
    </Loaded>
  );
}

function Summary({ run, runs }: { run: RunSummary; runs: RunSummary[] }) {
  const { conversationId: conversation, usage, startedAt, endedAt } = run;
  const byModel = Object.entries(usage.byModel ?? {}).map(([model, part]) => [model, costOf(part)]);
  return (
    <section className="run-summary">
      <div className="row">
        <select
          aria-label="Run"
          value={run.runId}
          onChange={({ target }) => goTo({ view: 'trace', conversation, run: target.value })}
        >
          {runs.map(({ runId, question }) => (
            <option key={runId} value={runId}>
              {question?.slice(0, 80) || runId}
            </option>
          ))}
        </select>
        <Status status={run.status} />
        <code className="muted wide-only">{run.runId}</code>
      </div>
      {run.status !== 'running' && (
        <Figures
          figures={{
            Time: endedAt && formatDuration(endedAt - startedAt),
            Rounds: formatCount(run.rounds),
            'Tools run': formatCount(run.toolCalls),
            'Failed calls': run.toolErrors && formatCount(run.toolErrors),
            ...usageFigures(usage),
            ...(byModel.length > 1 && Object.fromEntries(byModel)),
          }}
        />
      )}
      {run.error && <p className="problem">{run.error.message}</p>}
    </section>
  );
}

function Steps({ thread, runId }: { thread: Thread; runId: string }) {
  return (
    <Loaded query={useTraces(thread, runId)}>
      {(traces) =>
        traces.length > 0 ? (
          <Waterfall thread={thread} traces={traces} />
        ) : (
          <Empty icon={ListTree} title="No step has finished">
            <p>
              With <code>trace: false</code> an agent records none.
            </p>
          </Empty>
        )
      }
    </Loaded>
  );
}

function Waterfall({ thread, traces }: { thread: Thread; traces: Trace[] }) {
  const bars = useMemo(() => waterfallOf(traces), [traces]);
  const [seq, setSeq] = useState<number>();
  const list = useRef<VirtuosoHandle>(null);
  const index = Math.max(
    0,
    bars.findIndex(({ trace }) => trace.seq === seq),
  );
  const selected = bars[index] as Bar;

  function onKeyDown(event: KeyboardEvent) {
    const next = index + (STEPS[event.key] ?? Number.NaN);
    if (!bars[next]) return;
    event.preventDefault();
    setSeq(bars[next].trace.seq);
    list.current?.scrollIntoView({ index: next });
  }
  return (
    <div className="split">
      <Virtuoso
        ref={list}
        className="waterfall"
        role="listbox"
        aria-label="Steps"
        aria-activedescendant={`step-${selected.trace.seq}`}
        onKeyDown={onKeyDown}
        data={bars}
        itemContent={(_index, bar) => (
          <Step bar={bar} isSelected={bar === selected} onSelect={() => setSeq(bar.trace.seq)} />
        )}
      />
      <StepDetail key={selected.trace.seq} thread={thread} bar={selected} />
    </div>
  );
}

function Step({ bar, isSelected, onSelect }: { bar: Bar; isSelected: boolean; onSelect(): void }) {
  const { trace, depth, label, detail, hasFailed, start, length } = bar;
  return (
    // biome-ignore lint/a11y: the list has the focus, and takes the keys.
    <div id={`step-${trace.seq}`} className="step" role="option" aria-selected={isSelected} onClick={onSelect}>
      <span className="clip" style={{ paddingLeft: depth * 16 }} title={detail}>
        {label} <span className={hasFailed ? 'bad' : 'muted'}>{detail}</span>
      </span>
      <span className="track">
        <span
          data-kind={hasFailed ? 'failed' : trace.kind}
          style={{ left: `${start * 100}%`, width: `${length * 100}%` }}
        />
      </span>
      <span className="figure">{formatDuration(trace.durationMs)}</span>
    </div>
  );
}
