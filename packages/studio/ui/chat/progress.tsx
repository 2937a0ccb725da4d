import type { Todo } from 'agentx-ts/plugins';
import { Circle, CircleCheck, CircleDot } from 'lucide-react';
import type { Agent } from '../api/queries.js';
import { Fold } from '../parts/fold.js';
import { FlowDiagram } from './flow-diagram.js';
import type { Transcript } from './transcript.js';

const MARKS = { pending: Circle, in_progress: CircleDot, completed: CircleCheck };

/** Where the work stands: the workflow's diagram, and the todo list. */
export function Progress({
  transcript: { stages, todos, hasRounds, flowEnding },
  agent,
}: {
  transcript: Transcript;
  agent: Agent | undefined;
}) {
  // A guided flow announces only its moves, and is in its first state until then.
  const path = stages.length === 0 && hasRounds ? Object.keys(agent?.diagram ?? {}).slice(0, 1) : stages;
  const hasDiagram = path.length > 0 || agent?.diagram !== undefined;
  if (!hasDiagram && todos.length === 0) return null;
  const isOpen = matchMedia('(min-width: 1100px)').matches;
  const done = todos.filter(({ status }) => status === 'completed').length;
  return (
    <aside className="progress">
      {hasDiagram && (
        <Fold
          isOpen={isOpen}
          summary={
            <>
              <strong>Workflow</strong> <span className="muted clip">{flowEnding ?? path.at(-1)}</span>
            </>
          }
        >
          {() => <FlowDiagram diagram={agent?.diagram} path={path} />}
        </Fold>
      )}
      {todos.length > 0 && (
        <Fold
          isOpen={isOpen}
          summary={
            <>
              <strong>Todo</strong>{' '}
              <span className="muted">
                {done} of {todos.length} done
              </span>
            </>
          }
        >
          {() => <ul className="todos">{todos.map(todoItem)}</ul>}
        </Fold>
      )}
    </aside>
  );
}

function todoItem({ status, content, activeForm }: Todo, index: number) {
  const Mark = MARKS[status];
  return (
    <li key={index} data-status={status}>
      <Mark role="img" aria-label={status} /> {status === 'in_progress' ? activeForm : content}
    </li>
  );
}
