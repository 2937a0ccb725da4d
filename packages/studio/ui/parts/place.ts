import { useSyncExternalStore } from 'react';

/** Where the studio is. It lives in the address, so that a reload or a link comes back to it. */
export interface Place {
  view?: 'chat' | 'trace' | 'context' | 'inbox' | 'runs';
  conversation?: string;
  run?: string;
  agent?: string;
  search?: string;
  status?: string;
}

export function linkTo(place: Place): string {
  return `#${new URLSearchParams(Object.entries(place).filter(([, value]) => value))}`;
}

export function goTo(place: Place, { replace = false } = {}): void {
  location[replace ? 'replace' : 'assign'](linkTo(place));
}

function onChange(listener: () => void) {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
}

export function usePlace(): Place {
  const hash = useSyncExternalStore(onChange, () => location.hash);
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}
