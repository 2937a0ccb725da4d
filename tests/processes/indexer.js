// Indexes new versions of one document for ever, and prints the number of each that is done.
import { createOpenAI } from '@ai-sdk/openai';
import { openKnowledge } from 'agentx-ts/rag';

const { target, collection, baseURL } = JSON.parse(process.argv[2]);
const embedding = createOpenAI({ baseURL, apiKey: 'key' }).embedding('mock');
const knowledge = await openKnowledge(target, { collection, embedding });

for (let version = Number(process.argv[3]); ; version++) {
  const sections = Array.from(
    { length: 100 },
    (_, index) => `# Part ${index}\n\nmanual version${index % 10 ? 0 : version}`,
  );
  await knowledge.add({ source: 'manual', text: sections.join('\n\n'), metadata: { version } });
  console.log(version);
}
