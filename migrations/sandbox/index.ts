import * as workspaces from './0001-workspaces.js';

export const SANDBOX_TABLES = { name: 'sandbox', migrations: { '0001-workspaces': workspaces } };
