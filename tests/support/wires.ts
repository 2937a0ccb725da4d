import { anthropic, openai, ReactAgent } from 'agentx-ts';
import { ADAPTERS, strictMock } from './agents.js';
import { messagesMock } from './anthropic.js';
import { responsesMock } from './responses.js';

/** Each of our clients, with the strict mock of its wire. */
export const WIRES = {
  chat: { start: strictMock, connect: ADAPTERS.openaiCompatible },
  messages: {
    start: messagesMock,
    connect: (baseURL, options = {}) => anthropic({ baseURL, apiKey: 'key', model: 'claude-sonnet-4-5', ...options }),
  },
  responses: {
    start: responsesMock,
    connect: (baseURL, options = {}) => openai({ baseURL, apiKey: 'key', model: 'gpt-5', ...options }),
  },
};

/** As `agentWith`, on any wire. `client` holds the client's own options. */
export async function agentOn({ start, connect }, script, { client = undefined, ...common } = {}) {
  const mock = await start(script);
  const model = connect(mock.baseURL, client);
  const another = (more = {}) => new ReactAgent({ name: 'test', model, retry: { baseDelayMs: 1 }, ...common, ...more });
  return { agent: another(), another, mock, model };
}

/** How the agent's first request ends: with its round's finishReason, or with the code of the run's error. */
export async function firstEnding(agent) {
  try {
    for await (const event of agent.stream('Hi')) {
      if (event.type === 'round.end') return event.finishReason;
      if (event.type === 'run.end') return event.result.error?.code;
    }
  } catch (error) {
    return error.code;
  }
}
