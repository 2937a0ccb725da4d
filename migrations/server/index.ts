import * as agents from './0001-agents.js';

export const SERVER_TABLES = { name: 'server', migrations: { '0001-agents': agents } };
