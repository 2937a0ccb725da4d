// What the samples share: a model, a database, and a way to print a run.
import assert from 'node:assert/strict';
import {
  type AgentEvent,
  anthropic,
  dashscope,
  deepseek,
  type JsonObject,
  type Model,
  openai,
  openaiCompatible,
  type RunOutcome,
} from 'agentx-ts';
import { openStore } from 'agentx-ts/store';
import { type ReplyScript, scriptedModel } from 'agentx-ts/testing';

const {
  OPENAI_API_KEY,
  OPENAI_BASE_URL,
  OPENAI_MODEL,
  DEEPSEEK_API_KEY,
  DEEPSEEK_MODEL,
  DASHSCOPE_API_KEY,
  DASHSCOPE_MODEL,
  ANTHROPIC_API_KEY,
  ANTHROPIC_MODEL,
} = process.env;

export const store = await openStore('sample.db');

export const liveModel = findLiveModel();

function findLiveModel(): Model | undefined {
  if (DEEPSEEK_API_KEY) return deepseek({ model: DEEPSEEK_MODEL ?? 'deepseek-flash' });
  if (DASHSCOPE_API_KEY) return dashscope({ model: DASHSCOPE_MODEL ?? 'qwen-plus' });
  if (OPENAI_BASE_URL) {
    return openaiCompatible({
      baseURL: OPENAI_BASE_URL,
      apiKey: OPENAI_API_KEY,
      model: OPENAI_MODEL ?? 'gpt-4.1-mini',
    });
  }
  if (OPENAI_API_KEY) return openai({ model: OPENAI_MODEL ?? 'gpt-6-luna' });
  if (ANTHROPIC_API_KEY) return anthropic({ model: ANTHROPIC_MODEL ?? 'claude-sonnet-5-5' });
  return undefined;
}

/** A live model if a key is set, and otherwise one that gives these replies. */
export function liveOr(script: Parameters<typeof scriptedModel>[0]): Model {
  return liveModel ?? scriptedModel(script);
}

/** A scripted reply that calls a tool. */
export function calls(name: string, input: JsonObject = {}): ReplyScript {
  return { toolCalls: [{ name, input }] };
}

/** Prints a run as it goes, and checks that it ends in the way that was expected. */
export async function show<Status extends RunOutcome['status'] = 'completed'>(
  stream: AsyncIterable<AgentEvent>,
  expected: Status = 'completed' as Status,
) {
  const events: AgentEvent[] = [];
  for await (const event of stream) {
    events.push(event);
    process.stdout.write(describe(event));
  }
  const end = events.at(-1);
  assert(end?.type === 'run.end');
  assert.equal(end.result.status, expected);
  const toolsRun = events.flatMap((event) =>
    event.type === 'tool.end' && event.status === 'ok' ? event.toolName : [],
  );
  return { ...(end.result as Extract<RunOutcome, { status: Status }>), events, toolsRun };
}

function describe(event: AgentEvent): string {
  const line = (text: string) =>
    `\n${event.agentPath?.map((name) => `  ${name}: `).join('') ?? ''}${text.slice(0, 160)}\n`;
  switch (event.type) {
    case 'run.start':
      return line(
        event.message
          ? `> ${event.message.content.map((part) => (part.type === 'text' ? part.text : '')).join('')}`
          : '> (resumed)',
      );
    case 'text.delta':
    case 'reasoning.delta':
      return event.text;
    case 'tool.end':
      return line(`[${event.toolName}, ${event.status}] ${JSON.stringify(event.output)}`);
    case 'tool.wait':
      return line(`[${event.pending.toolName} waits for a person] ${JSON.stringify(event.pending.input)}`);
    case 'stage':
      return line(`[stage ${event.stage}]`);
    case 'retry':
      return line(`[${event.error.code}, trying again in ${event.delayMs} ms]`);
    case 'compaction':
      return line(`[compacted by ${event.layers.join(', ')}: ${event.tokensBefore} to ${event.tokensAfter} tokens]`);
    case 'custom':
      return line(`[${event.name}] ${JSON.stringify(event.data)}`);
    case 'hook.error':
      return line(`[the ${event.hook} hook threw] ${event.message}`);
    case 'run.end':
      return line(`(${event.result.status})`);
    default:
      return '';
  }
}
