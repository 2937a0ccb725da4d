// What the manual's programs talk to: the strict chat mock, and a Responses endpoint that gives the same replies.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { startMockServer } from 'agentx-ts/testing';

/** `script` gets a request's `tools`, and its `messages` as chat completions have them. */
export async function startProvider(script) {
  const chat = await startMockServer(script);
  const server = createServer(async (incoming, response) => {
    const { url, method, headers } = incoming;
    if (url.endsWith('/responses')) {
      const { tools, input } = await json(incoming);
      const output = itemsOf(script({ tools, messages: input.map(messageOf) }));
      response.end(JSON.stringify({ object: 'response', status: 'completed', output }));
      return;
    }
    const passOn = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(new URL(url, chat.baseURL), { method, headers }, passOn));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    baseURL: `http://127.0.0.1:${server.address().port}/v1`,
    close() {
      server.close().closeAllConnections();
      return chat.close();
    },
  };
}

function messageOf(item) {
  return item.type === 'function_call_output' ? { role: 'tool', content: item.output } : item;
}

function itemsOf(reply) {
  if (typeof reply === 'string') return [{ type: 'message', content: [{ type: 'output_text', text: reply }] }];
  return reply.toolCalls.map(({ name, input }) => ({ type: 'function_call', name, arguments: JSON.stringify(input) }));
}
