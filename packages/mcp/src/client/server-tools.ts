import type { CallToolResult, Tool as McpTool } from '@modelcontextprotocol/client';
import { type JsonObject, type Tools, tool } from 'agentx-ts';
import { describesObject, NameRules } from 'agentx-ts/kit';
import type { ToolRules } from './config.js';
import { callWithPauses, type LiveQuestions } from './elicitation.js';
import { toModelOutput } from './results.js';
import type { ServerLink } from './server-link.js';

/** A server that is down must not make every step of every run wait for it. */
const RELIST_AFTER_FAILURE_MS = 30_000;

/** One server's tools, as an agent takes them. */
export class ServerTools {
  /** By `<server>__<tool>`, so that a name never depends on what other servers offer. */
  tools: Tools = {};
  /** The names that the server gave. */
  listed: string[] = [];

  #refreshing: Promise<void> | undefined;
  #asListed = '';
  #notBefore = 0;

  constructor(
    readonly link: ServerLink,
    private readonly rules: ToolRules,
    private readonly questions: LiveQuestions,
    private readonly warn: (message: string) => void,
  ) {}

  /** Lists the tools again if the server has said that they changed. */
  async refresh(): Promise<void> {
    await this.#refreshing;
    if (!this.link.isStale || Date.now() < this.#notBefore) return;
    this.#refreshing = this.#list();
    try {
      await this.#refreshing;
    } catch (error) {
      this.#notBefore = Date.now() + RELIST_AFTER_FAILURE_MS;
      throw error;
    } finally {
      this.#refreshing = undefined;
    }
  }

  async #list(): Promise<void> {
    const listed = await this.link.listTools();
    const asListed = JSON.stringify(listed);
    if (asListed === this.#asListed) return;
    this.#asListed = asListed;
    this.listed = listed.map(({ name }) => name);

    const { include = ['*'], exclude = [] } = this.rules;
    const [included, excluded] = [new NameRules(include, 'include'), new NameRules(exclude, 'exclude')];
    const wanted = listed.filter(({ name }) => included.matches(name) && !excluded.matches(name));
    this.tools = Object.fromEntries(
      wanted
        .filter((each) => this.#isUsable(each))
        .map((each) => [`${this.link.name}__${each.name}`, this.#toolFor(each)]),
    );
  }

  #isUsable({ name, inputSchema }: McpTool): boolean {
    if (describesObject((inputSchema ?? {}) as JsonObject)) return true;
    this.warn(`The tool ${name} of the MCP server ${this.link.name} was left out: its input is not an object.`);
    return false;
  }

  #toolFor({ name, title, description, inputSchema }: McpTool) {
    const { link, questions } = this;
    // Without its output schema: a result that strays from it is still the result of a call that ran.
    const toolDefinition = { name, inputSchema };
    const { needsApproval = false, polls = [], deferLoading, timeoutMs } = this.rules;
    return tool({
      description: description ?? title,
      inputSchema: (inputSchema ?? {}) as JsonObject,
      needsApproval:
        typeof needsApproval === 'boolean'
          ? needsApproval
          : new NameRules(needsApproval, 'needsApproval').matches(name),
      polls: new NameRules(polls, 'polls').matches(name),
      deferLoading,
      timeoutMs,
      checksOwnInput: true,
      execute: (input, ctx) =>
        callWithPauses(link.name, { name, arguments: input }, ctx, (params) =>
          questions.during(ctx, () =>
            link.callTool(params, { signal: ctx.signal, onprogress: ctx.progress, toolDefinition }),
          ),
        ),
      toModelOutput: ({ output }) => toModelOutput(output as CallToolResult),
    });
  }
}
