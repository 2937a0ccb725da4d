import { frame, type Protocol } from './streams.js';

/** Our own events as they are. A committed one has its `seq` as its id. Those up to `after` are read but not sent. */
export function nativeProtocol(after = 0): Protocol {
  return {
    event(event) {
      if (event.seq === undefined) return frame(event);
      return event.seq > after ? frame(event, `id: ${event.seq}\n`) : '';
    },
    closing: (result) => frame({ type: 'done', result }, 'event: done\n'),
    broken: (error) => frame({ type: 'broken', error }, 'event: broken\n'),
  };
}
