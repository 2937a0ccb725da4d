import './error-codes.js';

export type { ServerConfig, ToolRules } from './client/config.js';
export type { Elicitation, OnElicit } from './client/elicitation.js';
export { type McpOptions, type McpPlugin, mcp } from './client/mcp.js';
export type { ConnectedClient } from './client/server-link.js';
export { type HandlerOptions, mcpHandler, type ServedAgent, type ServeOptions, serveMcpStdio } from './serve.js';
