// Uses the tools of an MCP server, which here is another agent.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { ReactAgent } from 'agentx-ts';
import { mcp } from 'agentx-ts/mcp';
import { calls, liveOr, show, store } from '../setup.js';

const harbour = { command: process.execPath, args: [fileURLToPath(new URL('server.js', import.meta.url))] };
const model = liveOr([calls('harbour__timetable', { message: 'When is the next ferry?' }), 'It leaves at 16:40.']);
const agent = new ReactAgent({ name: 'guide', model, plugins: [await mcp({ mcpServers: { harbour } })], store });

const { events } = await show(agent.stream('When is the next ferry?'));
assert.match(String(events.find((event) => event.type === 'tool.end')?.output), /16:40/);
await agent.shutdown(); // This ends the server too.
await store.close();
