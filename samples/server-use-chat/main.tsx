// The HTTP server, with a React page that uses the AI SDK's `useChat`. A simulated browser types and clicks.
import 'global-jsdom/register';
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { tool } from 'agentx-ts';
import { createServer } from 'agentx-ts/server';
import { z } from 'zod';
import { calls, liveOr, store } from '../setup.js';
import { Chat } from './chat.js';

const cancelled: number[] = [];
const cancel_order = tool({
  description: 'Cancel an order',
  inputSchema: z.object({ order: z.int() }),
  needsApproval: true,
  execute: ({ order }) => void cancelled.push(order),
});
const apiKey = randomUUID();
const server = await createServer({
  store,
  models: { default: liveOr([calls('cancel_order', { order: 42 }), 'Order 42 is cancelled.']) },
  tools: { cancel_order },
  agents: [{ id: 'shop', strategy: 'react', config: { tools: ['cancel_order'] } }],
  apiKeys: { [apiKey]: { userId: 'ann' } },
});
const url = await server.listen({ port: 0 });

const patience = { timeout: 120_000 };
const { container } = render(<Chat api={`${url}/api/v1/agents/shop/chat`} id="first-chat" apiKey={apiKey} />);
const isIdle = () => assert(container.querySelector('[aria-busy=false]'));
fireEvent.change(screen.getByLabelText('Message'), { target: { value: 'Cancel order 42.' } });
fireEvent.click(screen.getByText('Send'));

const approve = await screen.findByText('Approve', {}, patience);
await waitFor(isIdle, patience);
assert.equal(cancelled.length, 0);
fireEvent.click(approve);
await screen.findByText(/output-available/, {}, patience);
await waitFor(isIdle, patience);

for (const { textContent } of container.querySelectorAll('p')) if (textContent) console.log(textContent);
assert.deepEqual(cancelled, [42]);
cleanup();
await server.close();
await store.close();
