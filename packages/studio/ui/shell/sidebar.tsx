import { Inbox, ListTree, Moon, SquarePen, Sun } from 'lucide-react';
import { useLayoutEffect, useState } from 'react';
import { usePauses, useRuns } from '../api/queries.js';
import { linkTo, type Place } from '../parts/place.js';
import { StatusDot } from '../parts/status.js';

const THEME = 'agentx.theme';
const MOST_RECENT = 30;

export function Sidebar({ place, isAdmin }: { place: Place; isAdmin: boolean }) {
  const pauses = usePauses();
  const waiting = pauses.data?.length ?? 0;
  const current = (isHere: boolean) => (isHere ? 'page' : undefined);
  return (
    <nav className="sidebar" aria-label="Studio">
      <div className="brand">
        <img src="icon.svg" alt="" /> agentx <span className="muted">studio</span>
        <ThemeSwitch />
      </div>
      <a
        href="#view=chat"
        title="Alt+Shift+N"
        aria-current={current(!place.conversation && (place.view ?? 'chat') === 'chat')}
      >
        <SquarePen /> New chat
      </a>
      <a href="#view=inbox" title="Alt+Shift+I" aria-current={current(place.view === 'inbox')}>
        <Inbox /> Inbox {waiting > 0 && <span className="count">{`${waiting}${pauses.hasNextPage ? '+' : ''}`}</span>}
      </a>
      <a href="#view=runs" title="Alt+Shift+R" aria-current={current(place.view === 'runs')}>
        <ListTree /> Runs
      </a>
      <Recent current={place.conversation} />
      {!isAdmin && (
        <p className="hint">
          You see only your own conversations, without their requests. For everything, open the link that the studio
          printed at its latest start.
        </p>
      )}
    </nav>
  );
}

function Recent({ current }: { current: string | undefined }) {
  const { data: runs = [] } = useRuns();
  // Runs come newest first, so a conversation keeps its latest status and its earliest question.
  const conversations = new Map<string, { status: string; question?: string }>();
  for (const { conversationId, status, question } of runs) {
    conversations.set(conversationId, { status, ...conversations.get(conversationId), question });
  }
  return (
    <div className="recent">
      {conversations.size > 0 && <h2>Recent</h2>}
      {[...conversations].slice(0, MOST_RECENT).map(([id, { status, question }]) => (
        <a key={id} href={linkTo({ conversation: id })} aria-current={id === current ? 'page' : undefined}>
          <span className="clip">{question?.slice(0, 100) || id}</span>
          {status !== 'completed' && <StatusDot status={status} />}
        </a>
      ))}
    </div>
  );
}

function ThemeSwitch() {
  const [chosen, setChosen] = useState(localStorage.getItem(THEME));
  const isDark = chosen ? chosen === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const other = isDark ? 'light' : 'dark';
  useLayoutEffect(() => {
    if (!chosen) return;
    localStorage.setItem(THEME, chosen);
    document.documentElement.style.colorScheme = chosen;
  }, [chosen]);
  return (
    <button type="button" className="icon" aria-label={`Use the ${other} theme`} onClick={() => setChosen(other)}>
      {isDark ? <Sun /> : <Moon />}
    </button>
  );
}
