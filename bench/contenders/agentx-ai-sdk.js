import { createOpenAI } from '@ai-sdk/openai';
import * as agentx from './agentx.js';

export function create(setup) {
  return agentx.create(setup, { model: createOpenAI({ baseURL: setup.baseURL, apiKey: 'key' }).chat('mock') });
}
