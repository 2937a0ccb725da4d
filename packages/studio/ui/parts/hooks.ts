import { useEffect, useState } from 'react';

/** Longer than a double click. */
const SETTLING_MS = 600;

const drafts = new Map<string, unknown>();

/** State that outlasts its component, so that what a person has typed is there when they come back. */
export function useDraft<Value>(key: string, initial: Value) {
  const [value, setValue] = useState((drafts.get(key) ?? initial) as Value);
  useEffect(() => void drafts.set(key, value), [key, value]);
  return [value, setValue] as const;
}

/** False for a moment after `layout` has changed, when a click may have been aimed at what was there before. */
export function useIsSettled(layout: string): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(layout), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [layout]);
  return settled === layout;
}
