import { crashingStore } from '../processes/shop.js';
import { deferred, forever } from './index.js';

/** Runs `work` on a store that stops for good at that commit, as a dead process's would. Says whether it did. */
export function crashesAt(store, at, work) {
  const crashed = deferred();
  const crash = () =>
    store
      .close()
      .then(() => crashed.resolve(true))
      .then(forever);
  return Promise.race([crashed.promise, work(crashingStore(store, at, crash)).then(() => false)]);
}
