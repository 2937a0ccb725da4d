import { defer, EMPTY, expand, last, type Observable } from 'rxjs';
import type { RunOutcome } from '../journal/results.js';
import { type ConversationState, callIn, isWaiting, type RunState } from '../journal/state.js';
import { abortable, unlessAborted } from '../values/abort.js';
import { MAX_TIMER_MS } from '../values/checks.js';
import { AgentError, asAgentError } from '../values/errors.js';
import type { ToolCall } from '../values/messages.js';
import { itsTurn } from '../values/pacing.js';
import { type Halt, overLimit, overspent } from './run/inbox.js';
import type { Step } from './run/program.js';
import type { Run } from './run/run.js';
import { endRun } from './run-endings.js';
import { runTools } from './tools/run-tools.js';
import { closeCall } from './tools/tool-results.js';

type DriverStep = Step<unknown> | Halt | { type: 'steer' };

/** Takes a run on until it has ended or paused. Rejects if a write fails. */
export function drive<State>(run: Run<State>): Promise<RunOutcome> {
  const { name: agent, program } = run.config;
  if (run.isOnlyClosing) return loop(run);
  return run.hooks.observed({ type: 'run', agent, isWorkflow: program.isScripted === true }, () => loop(run));
}

/** Each state leads to a step, and each step to the next state. A halt unsubscribes, which aborts the run's signal. */
async function loop<State>(run: Run<State>): Promise<RunOutcome> {
  let stepUnderWay: Promise<unknown> | undefined;
  const step = (state: ConversationState<State>): Observable<ConversationState<State>> =>
    abortable(run.stepController, () => {
      stepUnderWay = perform(nextStep(run, state), run, state).catch((error) => failUnlessHalted(run, error));
      return stepUnderWay.then(() => settledState(run));
    });
  const states = defer(() => settledState(run)).pipe(expand((state) => (run.hasEnded ? EMPTY : step(state))));

  const deadline = timeLimit(run);
  await unlessAborted(() => states.pipe(last()), run.halts.signal).finally(() => clearTimeout(deadline));
  // An aborted step still commits how far it got, and that must come before the run's end.
  await stepUnderWay;
  if (run.halts.current) await endHalted(run);
  return JSON.parse(JSON.stringify(run.runState.result));
}

/** The program's decision, unless something that holds for every program comes first. */
function nextStep<State>({ config, inbox }: Run<State>, state: ConversationState<State>): DriverStep {
  const { program, lineOf } = config;
  const run = state.run as RunState;
  // A user message may not come between a call and its result.
  if (inbox?.hasSteering && program.openCalls(state.program).length === 0) return { type: 'steer' };

  const step = program.decide(state.program, run);
  if (step.type !== 'perform' && step.type !== 'run-tools') return step;
  const spent = overspent(run);
  if (spent || step.type === 'perform') return spent ?? step;

  const { toolCalls } = run.setup.limits;
  const toStart = step.calls.filter(({ id }) => !callIn(run, id)?.started).length;
  if (toolCalls !== undefined && run.toolCalls + toStart > toolCalls) return overLimit('toolCalls', toolCalls);

  const lines = new Set<string>();
  const isFirstInLine = (call: ToolCall) => {
    const line = lineOf?.(call);
    return line === undefined || lines.size < lines.add(line).size;
  };
  const calls = step.calls.filter(isFirstInLine).filter(({ id }) => !isWaiting(run, id));
  return calls.length > 0 ? { type: 'run-tools', calls } : { type: 'pause' };
}

async function perform<State>(step: DriverStep, run: Run<State>, state: ConversationState<State>): Promise<void> {
  switch (step.type) {
    case 'perform':
      return run.config.program.perform(step.action, run);
    case 'run-tools':
      return runTools(run, step.calls, () => {
        const next = nextStep(run, run.conversationState);
        return next.type === 'run-tools' ? next.calls : [];
      });
    case 'skip-tools':
      return run.commit(...step.calls.map((call) => ({ fact: closeCall(call, run.runState, step.why) })));
    case 'steer':
      return run.inbox?.deliverSteering();
    case 'finish':
    case 'pause':
      return endRun(run, state, step);
    default:
      return run.halts.raise(step);
  }
}

function failUnlessHalted({ halts }: Run, error: unknown): void {
  if (!halts.current || !AgentError.is(error, 'ABORTED')) halts.raise({ type: 'fail', error: asAgentError(error) });
}

/** The state once every write has landed and every command and answer is in. Here other runs get their turn. */
async function settledState<State>(run: Run<State>): Promise<ConversationState<State>> {
  if (!run.hasEnded) {
    await itsTurn();
    await run.inbox?.catchUp();
    if (run.inbox?.items.length) await run.inbox.deliverAnswers();
  }
  await run.journal.writer.settled();
  // A subagent spends its parents' tokens too.
  for (const { runState, halts } of run.hasEnded ? [] : (run.parent?.lineage ?? [])) {
    const halt = overspent(runState);
    if (halt) halts.raise(halt);
  }
  return run.conversationState;
}

/** Tries the run's end again and again, since the store refuses it while a command is unread, which may be a stronger halt. */
async function endHalted(run: Run): Promise<void> {
  // The halt may have come before any step began.
  run.stepController.abort();
  for (let state = await settledState(run); !run.hasEnded; state = await settledState(run)) {
    await endRun(run, state, run.halts.current as Halt);
  }
}

function timeLimit({ runState, halts }: Run): NodeJS.Timeout | undefined {
  const { timeMs } = runState.setup.limits;
  if (timeMs === undefined || timeMs > MAX_TIMER_MS) return undefined;
  const timeIsUp = () => halts.raise(overLimit('timeMs', timeMs));
  if (runState.activeMs >= timeMs) timeIsUp();
  return setTimeout(timeIsUp, Math.max(0, timeMs - runState.activeMs));
}
