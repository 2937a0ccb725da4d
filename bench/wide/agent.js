// The options of the current case's agent. The command line loads this as its --agent.
import { openaiCompatible } from 'agentx-ts';
import { CASES } from './cases.js';

export const { name, size, port, folder } = JSON.parse(process.env.WIDE);
const model = openaiCompatible({ baseURL: `http://127.0.0.1:${port}/v1`, model: 'mock' });

export default { name: 'wide', model, ...(await CASES[name].options?.({ size, model, folder })) };
