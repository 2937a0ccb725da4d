import { Mastra } from '@mastra/core';
import { createDurableAgent } from '@mastra/core/agent/durable';
import { LibSQLStore } from '@mastra/libsql';
import { PROMPT } from '../workloads.js';
import { mastraAgent } from './mastra.js';

export function create(setup) {
  const { maxRounds: maxSteps, file, onText } = setup;
  const mastra = new Mastra({
    agents: { bench: createDurableAgent({ agent: mastraAgent(setup), maxSteps }) },
    storage: new LibSQLStore({ id: 'bench', url: `file:${file}` }),
    // Without this it saves nothing while a run is in progress.
    recovery: { durableAgents: 'auto' },
    logger: false,
  });
  return {
    async run() {
      const { output } = await mastra.getAgent('bench').stream(PROMPT, { maxSteps });
      for await (const text of output.textStream) onText(text);
    },
    async resume() {
      const { recovered } = await mastra.getAgent('bench').recoverActiveRuns();
      const [run] = recovered;
      if (!run) throw new Error('It found no run to recover.');
      if (run.status === 'failed') throw run.error;
      return run.status === 'success';
    },
  };
}
