import type { Trace } from 'agentx-ts';
import { useMemo } from 'react';
import { Area, AreaChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { formatCount } from '../../src/format.js';

export interface Round {
  number: number;
  /** The last fact before its reply. */
  seq: number;
  tokens: number;
  cached: number;
  /** The layers of the compactions just before it. */
  layers: string[];
}

/** Labels would overlap past this many compactions. */
const MAX_LABELS = 12;

/** The conversation's own rounds, across its runs. A subagent has a context of its own. */
export function roundsOf(traces: Trace[]): Round[] {
  const rounds: Round[] = [];
  let layers: string[] = [];
  for (const trace of traces.filter(({ agentPath }) => agentPath.length === 0)) {
    if (trace.kind === 'compaction') layers.push(...trace.layers);
    if (trace.kind !== 'model' || trace.purpose || trace.error) continue;
    const { inputTokens: tokens, cachedInputTokens: cached } = trace.usage;
    rounds.push({ number: rounds.length + 1, seq: trace.seq - 1, tokens, cached, layers });
    layers = [];
  }
  return rounds;
}

export function SizeChart({
  rounds,
  chosen,
  onChoose,
}: {
  rounds: Round[];
  chosen?: Round;
  onChoose(round?: Round): void;
}) {
  const compacted = useMemo(() => rounds.filter(({ layers }) => layers.length > 0), [rounds]);
  const axis = { stroke: 'var(--muted)', tickLine: false, axisLine: false, fontSize: 12 };
  const area = { type: 'linear', isAnimationActive: false, strokeWidth: 2, fillOpacity: 0.12 } as const;
  return (
    <AreaChart
      responsive
      className="chart"
      data={rounds}
      margin={{ top: 20, right: 16 }}
      title="Context size by round"
      onClick={({ activeLabel }) => onChoose(rounds[Number(activeLabel) - 1])}
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        dataKey="number"
        type="number"
        domain={['dataMin', 'dataMax']}
        allowDecimals={false}
        tickCount={8}
        {...axis}
      />
      <YAxis tickFormatter={formatCount} width={56} {...axis} />
      <Tooltip
        isAnimationActive={false}
        labelFormatter={(number) => `Round ${number}`}
        formatter={(value) => formatCount(Number(value))}
        contentStyle={{ background: 'var(--surface)', border: '1px solid var(--line)', borderRadius: 8 }}
      />
      <Area
        dataKey="tokens"
        name="Tokens"
        stroke="var(--accent)"
        fill="var(--accent)"
        dot={rounds.length < 60}
        {...area}
      />
      {rounds.some(({ cached }) => cached > 0) && (
        <Area dataKey="cached" name="Cached" stroke="var(--good)" fill="var(--good)" {...area} />
      )}
      {compacted.map(({ number, layers }) => (
        <ReferenceLine
          key={number}
          className="compaction-mark"
          x={number - 0.5}
          stroke="var(--waiting)"
          strokeDasharray="4 3"
          label={
            compacted.length <= MAX_LABELS && {
              value: layers.join(' '),
              position: 'top',
              fill: 'var(--waiting)',
              fontSize: 11,
            }
          }
        />
      ))}
      {chosen && <ReferenceLine x={chosen.number} stroke="var(--text)" />}
    </AreaChart>
  );
}
