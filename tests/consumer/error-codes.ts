// Only type-checked: each subpath brings its error codes, and a user's plugin adds its own in the same way.
import { AgentError, type ErrorCode } from 'agentx-ts';
import 'agentx-ts/mcp';
import 'agentx-ts/rag';
import 'agentx-ts/sandbox';
import 'agentx-ts/workflow';

declare module 'agentx-ts' {
  interface ErrorCodes {
    CRM_UNREACHABLE: true;
  }
}

export const codes: ErrorCode[] = [
  'DOCUMENT_UNREADABLE',
  'EMBEDDING_FAILED',
  'EMBEDDING_MISMATCH',
  'MCP_FAILED',
  'SANDBOX_FAILED',
  'STEP_FAILED',
];

new AgentError('CRM_UNREACHABLE', 'The CRM did not answer.');
// @ts-expect-error: nothing has declared this code.
new AgentError('CRM_UNKNOWN', 'The CRM did not answer.');
