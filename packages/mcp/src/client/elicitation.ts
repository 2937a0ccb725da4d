import {
  type CallToolResult,
  type ElicitRequest,
  type ElicitResult,
  isInputRequiredResult,
} from '@modelcontextprotocol/client';
import type { JsonObject, ToolContext } from 'agentx-ts';
import type { CallOutcome, CallParams } from './server-link.js';

/** What an older server wants to know, while its call waits. */
export interface Elicitation {
  server: string;
  question: string;
  /** A JSON Schema for the answer. */
  schema: JsonObject;
  /** Whom to ask. */
  conversationId: string;
  userId: string | undefined;
  /** Aborts when the time is up, or the call is over. */
  signal: AbortSignal;
}

/** Returns the answer, or undefined to decline. */
export type OnElicit = (elicitation: Elicitation) => object | undefined | PromiseLike<object | undefined>;

const MAX_EXCHANGES = 20;
const GHOST_MS = 300_000;

/** Since 2026-07-28 a server ends its request in order to ask, so its questions can be pauses that last for days. */
export async function callWithPauses(
  server: string,
  params: CallParams,
  ctx: ToolContext,
  call: (params: CallParams) => Promise<CallOutcome>,
): Promise<CallToolResult> {
  let answered = {};
  for (let exchange = 1; exchange <= MAX_EXCHANGES; exchange++) {
    const outcome = await ctx.once<CallOutcome>(`request ${exchange}`, () => call({ ...params, ...answered }), {
      keepIf: isInputRequiredResult,
    });
    if (!isInputRequiredResult(outcome)) return outcome as CallToolResult;

    const inputResponses: Record<string, ElicitResult> = {};
    for (const [key, request] of Object.entries(outcome.inputRequests ?? {})) {
      if (request.method !== 'elicitation/create' || request.params.mode === 'url') {
        throw new Error(`The MCP server ${server} needs ${request.method}, which is only supported for forms.`);
      }
      const { message, requestedSchema: schema } = request.params;
      const content = (await ctx.ask(`${exchange} ${key}`, { server, message, schema }, { schema })) as object;
      inputResponses[key] = { action: 'accept', content: { ...defaultsIn(schema), ...content } };
    }
    answered = { inputResponses, requestState: outcome.requestState };
  }
  throw new Error(`The MCP server ${server} was still asking after ${MAX_EXCHANGES} exchanges.`);
}

/** An older server asks in the middle of a request, without saying which. */
export class LiveQuestions {
  readonly #callers = new Set<ToolContext>();

  constructor(
    private readonly server: string,
    private readonly onElicit: OnElicit | undefined,
    private readonly timeoutMs: number,
  ) {}

  async during<Result>(ctx: ToolContext, call: () => Promise<Result>): Promise<Result> {
    this.#callers.add(ctx);
    const forget = () => this.#callers.delete(ctx);
    // A server may go on with a call that was cancelled, and its question must not be taken for another call's.
    return call().finally(() => (ctx.signal.aborted ? setTimeout(forget, GHOST_MS).unref() : forget()));
  }

  async answer(request: ElicitRequest['params'], withdrawn: AbortSignal): Promise<ElicitResult> {
    const callers = [...this.#callers];
    const caller = callers.find(({ signal }) => !signal.aborted);
    if (!this.onElicit || request.mode === 'url') return { action: 'decline' };
    // The question could be for either, and must not go to the wrong person.
    if (!caller || callers.some(({ conversationId }) => conversationId !== caller.conversationId)) {
      return { action: 'cancel' };
    }

    const timeUp = new AbortController();
    const timer = setTimeout(() => timeUp.abort(), this.timeoutMs);
    const signal = AbortSignal.any([withdrawn, caller.signal, timeUp.signal]);
    const { conversationId, userId } = caller;
    const elicitation = {
      server: this.server,
      question: request.message,
      schema: request.requestedSchema as JsonObject,
    };
    try {
      const gaveUp = new Promise<null>((resolve) => signal.addEventListener('abort', () => resolve(null)));
      const content = await Promise.race([gaveUp, this.onElicit({ ...elicitation, conversationId, userId, signal })]);
      if (signal.aborted) return { action: 'cancel' };
      return content ? { action: 'accept', content: content as ElicitResult['content'] } : { action: 'decline' };
    } finally {
      clearTimeout(timer);
    }
  }
}

function defaultsIn({ properties }: { properties: Record<string, { default?: unknown }> }): ElicitResult['content'] {
  const defaults = Object.entries(properties).filter(([, property]) => property.default !== undefined);
  return Object.fromEntries(defaults.map(([name, property]) => [name, property.default])) as ElicitResult['content'];
}
