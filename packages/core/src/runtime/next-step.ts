import type { Host } from '../agent/agent-options.js';
import { callIn, isWaiting } from '../journal/calls.js';
import type { RunState } from '../journal/run-state.js';
import { AgentError } from '../values/errors.js';
import type { ToolCall } from '../values/messages.js';
import type { Halt } from './run/halts.js';
import type { Step } from './run/program.js';

export type DriverStep = Step<unknown> | Halt | { type: 'steer' } | { type: 'pause' };

/** The program's decision, unless something that holds for every program comes first. Pure. */
export function nextStep<State>(
  { program, lineOf }: Pick<Host<State>, 'program' | 'lineOf'>,
  state: State,
  run: RunState,
  outside: { halt: Halt | undefined; hasSteering: boolean },
): DriverStep {
  if (outside.halt) return outside.halt;
  // A user message may not come between a call and its result.
  if (outside.hasSteering && program.openCalls(state).length === 0) return { type: 'steer' };

  const step = program.decide(state, run);
  if (step.type === 'finish' || step.type === 'skip-tools') return step;

  const spent = overTokens(run);
  if (spent || step.type === 'perform') return spent ?? step;

  const { toolCalls } = run.setup.limits;

  const toStart = step.calls.filter(({ id }) => !callIn(run, id)?.started).length;
  if (toolCalls !== undefined && run.toolCalls + toStart > toolCalls) return overLimit('toolCalls', toolCalls);
  const lines = new Set<string>();
  const isFirstInLine = (call: ToolCall) => {
    const line = lineOf(call);
    return line === undefined || lines.size < lines.add(line).size;
  };
  const calls = step.calls.filter(isFirstInLine).filter(({ id }) => !isWaiting(run, id));
  return calls.length > 0 ? { type: 'run-tools', calls } : { type: 'pause' };
}

export function overTokens({ setup, usage }: RunState): Halt | undefined {
  const { tokens } = setup.limits;
  return tokens !== undefined && usage.totalTokens >= tokens ? overLimit('tokens', tokens) : undefined;
}

export function overLimit(name: string, limit: number): Halt {
  const message = `The run reached limits.${name} (${limit}). Resume it with higher limits, or send a new message.`;
  return { type: 'fail', error: new AgentError('LIMIT_EXCEEDED', message) };
}
