import { createOpenAI } from '@ai-sdk/openai';
import { DBOS } from '@dbos-inc/dbos-sdk';
import { durableCalls } from '@dbos-inc/vercel-ai';
import { stepCountIs, streamText, tool, wrapLanguageModel } from 'ai';
import { z } from 'zod';
import { INSTRUCTIONS, PROMPT, TOOL } from '../workloads.js';

export async function create({ id, baseURL, maxRounds, execute, onText }) {
  const model = wrapLanguageModel({
    model: createOpenAI({ baseURL, apiKey: 'key' }).chat('mock'),
    middleware: durableCalls(),
  });
  const lookup = tool({
    description: TOOL.description,
    inputSchema: z.object({ page: z.number() }),
    execute: (input) => DBOS.runStep(() => execute(input), { name: TOOL.name }),
  });

  async function answer(prompt) {
    const result = streamText({
      model,
      instructions: INSTRUCTIONS,
      prompt,
      tools: { [TOOL.name]: lookup },
      stopWhen: stepCountIs(maxRounds),
      // DBOS does the retries.
      maxRetries: 0,
    });
    for await (const text of result.textStream) onText(text);
    return result.text;
  }

  const workflow = DBOS.registerWorkflow(answer, { name: 'answer' });
  DBOS.setConfig({
    name: 'bench',
    systemDatabaseUrl: process.env.BENCH_POSTGRES_URL,
    // `launch` recovers the pending workflows of its version, and samples share one database.
    applicationVersion: id,
    enableOTLP: false,
    runAdminServer: false,
    logLevel: 'error',
  });
  await DBOS.launch();
  return {
    run: () => DBOS.withNextWorkflowID(id, () => workflow(PROMPT)),
    async resume() {
      await DBOS.retrieveWorkflow(id).getResult();
      return true;
    },
    close: () => DBOS.shutdown(),
  };
}
