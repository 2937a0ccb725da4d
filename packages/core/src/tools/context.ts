import type { ToolCall } from '../journal/messages.js';
import { toSdkPrompt } from '../models/ai-sdk-prompt.js';
import { sendableMessages } from '../models/sendable.js';
import type { Run } from '../run/run.js';
import type { ApprovalContext } from './tool.js';

/** What a tool may know about its run. */
export function approvalContext(run: Run, call: ToolCall): ApprovalContext {
  const { conversationId, runId, userId, context, params } = run;
  const ids = { conversationId, runId, userId, agentPath: [...run.agentPath], toolCallId: call.id };

  // Tools written for the AI SDK can read the conversation up to the message that called them.
  const { program } = run.folded;
  return Object.defineProperty({ ...ids, context, params: params ? structuredClone(params) : {} }, 'messages', {
    get() {
      const messages = run.host.program.messages(program).slice(0, -1);
      return structuredClone(toSdkPrompt({ messages: sendableMessages(messages, ''), intactFrom: 0 }));
    },
  });
}
