import * as agentx from './agentx.js';

/** Each imports only its own provider, since start-up is measured too. */
const MODELS = {
  async chat(settings) {
    const { createOpenAI } = await import('@ai-sdk/openai');
    return createOpenAI(settings).chat('mock');
  },
  async anthropic(settings) {
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    return createAnthropic(settings)('mock');
  },
  async responses(settings) {
    const { createOpenAI } = await import('@ai-sdk/openai');
    return createOpenAI(settings).responses('mock');
  },
};

export async function create(setup) {
  const model = await MODELS[setup.wire]({ baseURL: setup.baseURL, apiKey: 'key' });
  return agentx.create(setup, { model });
}
