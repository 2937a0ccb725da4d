import * as chainConfigs from './0001-chain-configs.js';

export const WORKFLOW_TABLES = { name: 'workflow', migrations: { '0001-chain-configs': chainConfigs } };
