import type { ModelRequest, Page, Trace } from 'agentx-ts';
import type { Thread } from 'agentx-ts/store';
import { useState } from 'react';
import { formatCost, formatCount, formatDuration } from '../../src/format.js';
import type { Bar } from '../../src/waterfall.js';
import { conversationPath, withQuery } from '../api/client.js';
import { useAgent, useGet } from '../api/queries.js';
import { costOf, Figures, usageFigures } from '../parts/figures.js';
import { Fold } from '../parts/fold.js';
import { openingOf, RawMessage, speakerOf } from '../parts/message.js';
import { Loaded } from '../parts/states.js';
import { Plain } from '../parts/text.js';
import { ForkButton } from './fork-button.js';

const LATEST_MESSAGES = 30;

export function StepDetail({ thread: { conversationId, agent }, bar }: { thread: Thread; bar: Bar }) {
  const { seq, agentPath } = bar.trace;
  const whole = useGet<Page<Trace>>(
    withQuery(conversationPath(conversationId, '/traces'), { after: seq - 1, limit: 1 }),
  );
  const { isForeign } = useAgent(agent);
  const [asJson, setAsJson] = useState(false);
  return (
    <section className="detail" aria-label="Step">
      <div className="row">
        <h2 className="grow">{[...agentPath, bar.label].join(' › ')}</h2>
        <button type="button" className="quiet" aria-pressed={asJson} onClick={() => setAsJson(!asJson)}>
          JSON
        </button>
        {!isForeign && <ForkButton conversationId={conversationId} seq={seq} />}
      </div>
      <Figures figures={figuresOf(bar.trace)} />
      <Loaded query={whole}>
        {({ items: [trace] }) => trace && (asJson ? <Plain value={trace} /> : <Content trace={trace} />)}
      </Loaded>
    </section>
  );
}

function figuresOf(trace: Trace) {
  const Time = formatDuration(trace.durationMs);
  if (trace.kind === 'tool') return { Time, Status: trace.status };
  if (trace.kind === 'compaction') {
    const { tokensBefore, tokensAfter, cost } = trace;
    return {
      Time,
      Before: formatCount(tokensBefore),
      After: formatCount(tokensAfter),
      'Summary tokens': formatCount(cost.totalTokens),
      Cost: costOf(cost),
    };
  }
  return {
    Model: trace.name,
    Time,
    'First chunk': trace.firstChunkMs && formatDuration(trace.firstChunkMs),
    ...usageFigures(trace.usage),
    'Cache miss': describeCacheMiss(trace),
  };
}

function describeCacheMiss({ cacheMiss }: Trace & { kind: 'model' }): string | undefined {
  if (!cacheMiss) return undefined;
  const { cause, lostTokens, cost } = cacheMiss;
  return [cause, lostTokens && `${formatCount(lostTokens)} tokens`, cost && formatCost(cost)]
    .filter(Boolean)
    .join(' · ');
}

function Content({ trace }: { trace: Trace }) {
  if (trace.kind === 'compaction') return <p className="hint">The Context tab shows what was taken out.</p>;
  if (trace.kind === 'tool') {
    return (
      <>
        <h3>Input</h3>
        <Plain value={trace.input} />
        <h3>Result</h3>
        {trace.status ? <Plain value={trace.output} /> : <p className="hint">It asked a person, and went on later.</p>}
      </>
    );
  }
  const missing = trace.purpose
    ? 'A request beside the conversation is not stored.'
    : 'Only an admin sees requests, and only of an agent that stores its sessions.';
  return (
    <>
      {trace.error && (
        <p className="problem">
          {trace.error.code}: {trace.error.message}
        </p>
      )}
      {trace.response && <h3>Response</h3>}
      {trace.response && <RawMessage message={trace.response} />}
      <h3>Request</h3>
      {trace.request ? <Request request={trace.request} /> : <p className="hint">{missing}</p>}
    </>
  );
}

function Request({ request: { system, tools, settings, messages } }: { request: ModelRequest }) {
  const [count, setCount] = useState(LATEST_MESSAGES);
  const first = Math.max(0, messages.length - count);
  const line = (name: string, text: string) => (
    <>
      <span className="speaker">{name}</span>
      <span className="muted clip">{text}</span>
    </>
  );
  return (
    <div className="lines">
      {system && (
        <Fold summary={line('system', system.slice(0, 200))}>{() => <Plain value={system} className="prose" />}</Fold>
      )}
      {tools.length > 0 && (
        <Fold summary={line('tools', tools.map(({ name }) => name).join(', '))}>{() => <Plain value={tools} />}</Fold>
      )}
      {Object.keys(settings).length > 0 && (
        <Fold summary={line('settings', Object.keys(settings).join(', '))}>{() => <Plain value={settings} />}</Fold>
      )}
      {first > 0 && (
        <button type="button" className="quiet" onClick={() => setCount(count * 4)}>
          Show earlier ({formatCount(first)} more)
        </button>
      )}
      {messages.slice(first).map((message, index) => (
        <Fold key={first + index} summary={line(speakerOf(message), openingOf(message))}>
          {() => <RawMessage message={message} />}
        </Fold>
      ))}
    </div>
  );
}
