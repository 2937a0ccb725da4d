import type {
  AgentEvent,
  AssistantMessage,
  AssistantPart,
  CommittedEvent,
  CustomEvents,
  OpaquePart,
  Pending,
  RunOutcome,
} from 'agentx-ts';
import type { Todo } from 'agentx-ts/plugins';
import type {} from 'agentx-ts/workflow';
import { providerStepOf } from '../../src/provider-steps.js';
import { closeCallsIn, type ReplyRow, type Row, replyRows, rowFor, type ToolRow } from './row.js';

/** Where an agent's or a subagent's rows go. */
interface Lane {
  rows: Row[];
  reply?: ReplyRow;
  call?: ToolRow;
}

const GAP = ' […] ';

/** After these, what has been streamed is either withdrawn or replaced by the whole reply. */
const ENDS_A_DRAFT = [
  'round.start',
  'round.end',
  'round.abort',
  'retry',
  'run.start',
  'run.end',
  'subagent.start',
  'subagent.end',
];

/** A conversation as the chat shows it, folded from its events. */
export class Transcript {
  readonly rows: Row[] = [];
  /** The last `seq` that it holds. */
  head = 0;
  /** How the latest run has ended or paused. Undefined while it runs. */
  outcome: RunOutcome | undefined;
  /** What is unanswered. It stays while the run acts on other answers. */
  pending: Pending[] = [];
  /** For a guided flow that has ended, how. */
  flowEnding: string | undefined;
  /** Whether a model chooses its moves, as in a guided flow. */
  hasRounds = false;
  todos: Todo[] = [];
  /** How many messages the user has sent, steering ones included. */
  messages = 0;
  /** The stages of the latest run, or the states of a guided flow. */
  stages: string[] = [];

  readonly #main: Lane = { rows: this.rows };
  readonly #lanes = new Map<string, Lane>();
  readonly #calls = new Map<string, ToolRow>();
  /** The provider's own calls whose results have not come. One can come a round later. */
  readonly #providerCalls = new Map<string | undefined, ToolRow>();
  #isGuided = false;

  get isRunning(): boolean {
    return this.head > 0 && !this.outcome;
  }

  add(event: AgentEvent): void {
    const lane = this.#laneOf(event);
    if (event.seq !== undefined) {
      this.head = event.seq;
      this.#commit(event, lane);
      if (!event.agentPath) this.#track(event);
    } else if (event.type === 'tool.progress') {
      this.#change(event.callId, { progress: event.data });
    } else if (event.type === 'tool.delta') {
      const text = (lane.reply?.calls?.get(event.callId)?.text ?? '') + event.text;
      lane.reply?.calls?.set(event.callId, { name: event.toolName, text });
    } else if (lane.reply) {
      lane.reply[event.type === 'text.delta' ? 'text' : 'reasoning'] += event.text;
    }
  }

  /** Deltas that were sent while nobody was reading do not come again. */
  markGap(): void {
    for (const { reply } of [this.#main, ...this.#lanes.values()]) {
      if (reply?.text && !reply.text.endsWith(GAP)) reply.text += GAP;
    }
  }

  #laneOf(event: AgentEvent): Lane {
    if (!event.agentPath) return this.#main;
    const name = JSON.stringify(event.agentPath);
    // A subagent that remembers names its call only when it starts.
    const callId = event.parentCallId;
    const call = callId === undefined ? undefined : this.#calls.get(callId);
    if (event.type === 'subagent.start' && call && !event.resumed) {
      const lane = { rows: call.rows, call };
      this.#lanes.set(callId as string, lane).set(name, lane);
    }
    return this.#lanes.get(callId ?? name) ?? { rows: [] };
  }

  #commit(event: CommittedEvent, lane: Lane): void {
    if (ENDS_A_DRAFT.includes(event.type) && lane.reply) {
      lane.rows.splice(lane.rows.lastIndexOf(lane.reply), 1);
      lane.reply = undefined;
    }
    const row = rowFor(event);
    if (row) lane.rows.push(row);

    switch (event.type) {
      case 'round.start':
      case 'retry':
        lane.reply = { type: 'reply', text: '', reasoning: '', calls: new Map(), isStreaming: true };
        lane.rows.push(lane.reply);
        break;
      case 'stage':
      case 'round.end':
        if (event.message) this.#addReply(event.message, lane);
        break;
      case 'tool.start':
        this.#change(event.callId, { status: 'running', input: event.input });
        break;
      case 'subagent.end':
        if (event.result.status === 'paused') Object.assign(lane.call ?? {}, { status: 'waiting' });
        break;
      case 'tool.answer':
        this.pending = this.pending.filter(({ id }) => id !== event.pendingId);
        break;
      case 'tool.wait':
        this.#change(event.callId, { status: 'waiting' });
        break;
      case 'tool.end':
        closeCallsIn(this.#calls.get(event.callId)?.rows ?? []);
        this.#change(event.callId, {
          status: event.status,
          output: event.output,
          files: event.files,
          progress: undefined,
        });
    }
  }

  #addReply({ content, sources }: AssistantMessage, lane: Lane): void {
    let said: AssistantPart[] = [];
    for (const part of content) {
      said.push(part);
      if (part.type !== 'opaque') continue;
      lane.rows.push(...replyRows(said));
      this.#addProviderStep(part, lane);
      said = [];
    }
    lane.rows.push(...replyRows(said, sources));
    for (const { id, toolName: name, input } of content.filter((part) => part.type === 'tool-call')) {
      const row: ToolRow = { type: 'tool', name, input, status: 'queued', rows: [] };
      this.#calls.set(id, row);
      lane.rows.push(row);
    }
  }

  #addProviderStep(part: OpaquePart, lane: Lane): void {
    const { id, name, input, output, status = 'requested' } = providerStepOf(part);
    const call = input ? undefined : this.#providerCalls.get(id);
    if (call) {
      Object.assign(call, { output, status });
      this.#providerCalls.delete(id);
      return;
    }
    const row: ToolRow = { type: 'tool', name, input: input ?? {}, output, status, isRunByProvider: true, rows: [] };
    if (status === 'requested') this.#providerCalls.set(id, row);
    lane.rows.push(row);
  }

  /** What is shown beside the rows. */
  #track(event: CommittedEvent): void {
    if (event.type === 'steer' || (event.type === 'run.start' && event.message)) this.messages++;
    if (event.type === 'run.start') this.outcome = undefined;
    if (event.type === 'run.start' && event.message && !this.#isGuided) this.stages = [];
    if (event.type === 'run.end' && !event.parked) this.outcome = event.result;
    if (event.type === 'run.end') this.pending = event.result.status === 'paused' ? event.result.pending : [];
    if (event.type === 'round.start') this.hasRounds = true;
    if (event.type === 'stage') this.stages = [...this.stages, event.stage];
    if (event.type !== 'custom') return;
    if (event.name === 'todos') this.todos = (event.data as unknown as CustomEvents['todos']).todos;
    if (event.name !== 'flow.state') return;
    const { from, state, status } = event.data as CustomEvents['flow.state'];
    this.stages = [...(this.#isGuided ? this.stages : [from]), state];
    this.flowEnding = status === 'active' ? undefined : status;
    this.#isGuided = true;
  }

  #change(callId: string, change: Partial<ToolRow>): void {
    Object.assign(this.#calls.get(callId) ?? {}, change);
  }
}
