// An agent, served as an MCP tool over standard input and output.
import { ReactAgent } from 'agentx-ts';
import { serveMcpStdio } from 'agentx-ts/mcp';
import { scriptedModel } from 'agentx-ts/testing';

const model = scriptedModel(() => 'The next ferry leaves at 16:40.');
serveMcpStdio([new ReactAgent({ name: 'timetable', description: 'Answers questions about ferry times.', model })]);
