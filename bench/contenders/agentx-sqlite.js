import { createStored } from './agentx-stored.js';

export function create(setup) {
  return createStored(setup, setup.file);
}
