import { PROMPT } from '../workloads.js';
import * as agentx from './agentx.js';

export function create(setup) {
  const { agent } = agentx.create(setup);
  return {
    async run() {
      for await (const event of agent.stream(PROMPT)) {
        if (event.type === 'text.delta') setup.onText(event.text);
      }
    },
  };
}
