const abortListeners = new WeakMap<AbortSignal, { listeners: Set<() => void>; dispatch: () => void }>();

/** One listener on the signal however many runs share it, since Node warns of a leak past ten. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  let shared = abortListeners.get(signal);
  if (!shared) {
    const listeners = new Set<() => void>();
    const dispatch = () => {
      for (const each of listeners) each();
    };
    shared = { listeners, dispatch };
    abortListeners.set(signal, shared);
  }
  const { listeners, dispatch } = shared;
  listeners.add(listener);
  signal.addEventListener('abort', dispatch);
  return () => {
    if (listeners.delete(listener) && listeners.size === 0) signal.removeEventListener('abort', dispatch);
  };
}
