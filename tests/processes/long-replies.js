import { openaiCompatible, ReactAgent } from 'agentx-ts';

const agent = new ReactAgent({ model: openaiCompatible({ baseURL: process.argv[2], model: 'mock' }) });

async function streamedLength() {
  let length = 0;
  for await (const event of agent.stream('Go on')) {
    if (event.type === 'text.delta') length += event.text.length;
  }
  return length;
}

console.log(String(await Promise.all([streamedLength(), streamedLength(), streamedLength()])));
