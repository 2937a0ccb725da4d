import { AgentError, type Answer, type EventStream, type PausedResult, type Runnable, type RunResult } from 'agentx-ts';
import { askPerson } from './answers.js';
import { accessOf, type Flags, limitsOf } from './flags.js';
import type { Keyboard } from './keyboard.js';
import { printable, type Screen } from './screen.js';

export interface Terminal {
  screen: Screen;
  keyboard: Keyboard;
}

type Result = RunResult<unknown>;

/** An agent, and the person at this terminal. */
export class Session {
  /** Known once the first run has begun. */
  conversationId: string | undefined;

  constructor(
    private readonly agent: Runnable,
    private readonly flags: Flags,
    private readonly terminal: Terminal,
  ) {
    this.conversationId = flags.conversation;
  }

  send(message: string): Promise<Result> {
    const { maxRounds } = this.flags;
    const options = {
      ...accessOf(this.flags),
      conversationId: this.conversationId,
      maxRounds,
      limits: limitsOf(this.flags),
    };
    return this.#show((signal) => this.agent.stream(message, { ...options, signal }));
  }

  resume(conversationId: string, answers?: Record<string, Answer<unknown>>): Promise<Result> {
    return this.#show((signal) =>
      this.agent.resumeStream(conversationId, {
        ...accessOf(this.flags),
        answers,
        limits: limitsOf(this.flags),
        signal,
      }),
    );
  }

  /** Asks about each pause until the run has ended, or the input has. */
  async answerPauses(first: Result): Promise<Result> {
    let result = first;
    while (result.status === 'paused' && result.pending.length > 0) {
      const answers = await this.#ask(result);
      if (Object.keys(answers).length === 0) break;
      try {
        result = await this.resume(result.conversationId, answers);
      } catch (error) {
        if (!AgentError.is(error, 'INVALID_ANSWER') && !AgentError.is(error, 'TOOL_CHANGED')) throw error;
        process.stderr.write(`${printable(error.message)}\nFor a number or a boolean, write =5 or =true.\n`);
      }
    }
    return result;
  }

  /** Nothing is answered unless all of it is, so Ctrl-C at a question never runs a tool. */
  async #ask({ pending }: PausedResult): Promise<Record<string, Answer<unknown>>> {
    const answers: Record<string, Answer<unknown>> = {};
    for (const item of pending) {
      const answer = await askPerson(this.terminal.keyboard, item);
      if (!answer) return {};
      answers[item.id] = answer;
    }
    return answers;
  }

  #show(start: (signal: AbortSignal) => EventStream): Promise<Result> {
    const { screen, keyboard } = this.terminal;
    return keyboard.interruptible(async (signal) => {
      let result: unknown;
      for await (const event of start(signal)) {
        if (!this.conversationId) screen.note(`Conversation ${event.conversationId}`);
        this.conversationId = event.conversationId;
        screen.event(event);
        if (event.type === 'run.end') result = event.result;
      }
      return result as Result;
    });
  }

  /** For a single run: asks if there is a person to ask, and prints the result. */
  async conclude(first: Result): Promise<Result> {
    const result = process.stdin.isTTY && !this.flags.json ? await this.answerPauses(first) : first;
    this.terminal.screen.result(result);
    return result;
  }
}
