import { Menu } from 'lucide-react';
import { useEffect, useState } from 'react';
import { ApiError } from '../api/client.js';
import { useIdentity } from '../api/queries.js';
import { NewChat } from '../chat/new-chat.js';
import { Inbox } from '../inbox/inbox.js';
import { goTo, type Place, usePlace } from '../parts/place.js';
import { Loaded } from '../parts/states.js';
import { RunList } from '../runs/run-list.js';
import { Conversation } from './conversation.js';
import { Sidebar } from './sidebar.js';
import { SignIn } from './sign-in.js';

const SHORTCUTS: Record<string, Place> = { KeyN: {}, KeyI: { view: 'inbox' }, KeyR: { view: 'runs' } };

export function App() {
  const identity = useIdentity();
  if (identity.error instanceof ApiError && identity.error.status === 401) return <SignIn />;
  return <Loaded query={identity}>{({ admin }) => <Shell isAdmin={admin === true} />}</Loaded>;
}

function Shell({ isAdmin }: { isAdmin: boolean }) {
  const place = usePlace();
  // On a phone the menu covers the page, and going anywhere closes it.
  const [isMenuOpen, setMenuOpen] = useState(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key === 'Escape') setMenuOpen(false);
      const to = event.altKey && event.shiftKey ? SHORTCUTS[event.code] : undefined;
      if (!to) return;
      event.preventDefault();
      goTo(to);
    };
    const close = () => setMenuOpen(false);
    const listening = new AbortController();
    window.addEventListener('keydown', onKey, listening);
    window.addEventListener('hashchange', close, listening);
    return () => listening.abort();
  }, []);

  return (
    <div className="shell" data-menu-open={isMenuOpen}>
      <button
        type="button"
        className="icon menu"
        aria-label="Menu"
        aria-expanded={isMenuOpen}
        onClick={() => setMenuOpen(!isMenuOpen)}
      >
        <Menu />
      </button>
      <Sidebar place={place} isAdmin={isAdmin} />
      <main>
        <Page place={place} />
      </main>
    </div>
  );
}

function Page({ place }: { place: Place }) {
  if (place.view === 'inbox') return <Inbox />;
  if (place.view === 'runs') return <RunList place={place} />;
  if (place.conversation) return <Conversation key={place.conversation} id={place.conversation} place={place} />;
  return <NewChat agentId={place.agent} />;
}
