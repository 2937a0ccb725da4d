import type { ApprovalContext } from '../../extensions/tool.js';
import { originOf } from '../../journal/paths.js';
import type { Store } from '../../journal/store.js';
import { toSdkPrompt } from '../../models/ai-sdk-prompt.js';
import { sendableMessages } from '../../models/sendable.js';
import type { JsonObject } from '../../values/json.js';
import type { ToolCall } from '../../values/messages.js';
import type { Run } from '../run/run.js';

/** What a tool may know about its run. */
export class CallContext implements ApprovalContext {
  readonly conversationId: string;
  readonly runId: string;
  readonly userId: string | undefined;
  readonly agentPath: string[];
  readonly parentCallId: string | undefined;
  readonly toolCallId: string;
  readonly context: unknown;
  readonly params: JsonObject;
  readonly #run: Run;
  readonly #program: unknown;

  constructor(run: Run, call: ToolCall) {
    this.conversationId = run.conversationId;
    this.runId = run.runId;
    this.userId = run.userId;
    this.agentPath = [...run.agentPath];
    this.parentCallId = originOf(run.journal.path).parentCallId;
    this.toolCallId = call.id;
    this.context = run.context;
    this.params = run.params ? structuredClone(run.params) : {};
    this.#run = run;
    this.#program = run.programState;
  }

  get store(): Store {
    return this.#run.config.store;
  }

  /** Tools written for the AI SDK can read the conversation up to the message that called them. */
  get messages(): unknown[] {
    const messages = this.#run.config.program.messages(this.#program).slice(0, -1);
    return structuredClone(toSdkPrompt({ messages: sendableMessages(messages, ''), intactFrom: 0 }));
  }
}
