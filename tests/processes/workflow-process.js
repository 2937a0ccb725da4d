// Sees a workflow through, and kills itself at one of its commits.
import { openStore } from 'agentx-ts/store';
import { crashingStore } from './shop.js';
import { seeThrough, workflowOf } from './workflows.js';

const { kind, target, leaseMs, at, ...setup } = JSON.parse(process.argv[2]);
const store = crashingStore(await openStore(target, { leaseMs }), at, () => process.kill(process.pid, 'SIGKILL'));
await seeThrough(workflowOf(kind, { ...setup, store }));
await store.close();
