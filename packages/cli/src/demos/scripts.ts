import { setTimeout as sleep } from 'node:timers/promises';
import { type Model, type ModelRequest, type ToolMessage, textOf } from 'agentx-ts';
import { type ReplyScript, scriptedModel } from 'agentx-ts/testing';

/** What a script goes by: the user's latest message, and the results since. */
interface Turn {
  text: string;
  results: ToolMessage[];
  request: ModelRequest;
}

const ANALYST = 'call_demo-analyst';

const call = (name: string, input: object): ReplyScript => ({ toolCalls: [{ name, input: { ...input } }] });

const SCRIPTS = {
  support({ text, results: [first, second] }) {
    if (/kettle/i.test(text) && !/order/i.test(text)) {
      if (!first) return call('ask_user', { question: 'What do you mostly make?', options: ['Tea', 'Coffee'] });
      const advice = /coffee/i.test(textOf(first)) ? 'a **gooseneck** spout' : '**temperature control**';
      return { text: first.status === 'ok' ? `Then look for one with ${advice}.` : 'No problem. Ask me any time.' };
    }
    const [orderId] = /\d+/.exec(text) ?? [];
    if (!orderId) return { text: 'I follow a script, so I only know how to *refund an order* and *choose a kettle*.' };
    if (!first)
      return { reasoning: 'I should see what was paid before I refund anything.', ...call('find_order', { orderId }) };
    if (!second)
      return { text: 'It arrived damaged, so I will refund it in full.', ...call('refund', { orderId, amount: 49 }) };
    if (second.status !== 'ok') return { text: `I have **not** refunded order ${orderId}.` };
    return {
      text: `**${textOf(second)}**\n\n- It takes up to five working days.\n- There is no need to send the kettle back.`,
    };
  },

  research({ results }) {
    const todos = (done: number) => ({
      todos: [
        ['Gather the figures', 'Gathering the figures'],
        ['Compare the regions', 'Comparing the regions'],
      ].map(([content, activeForm], index) => ({
        content,
        activeForm,
        status: index < done ? 'completed' : index === done ? 'in_progress' : 'pending',
      })),
    });
    const reports = results.filter(({ toolName }) => toolName === ANALYST);
    if (results.length === 0)
      return {
        reasoning: 'The regions are independent, so two analysts can work at once.',
        ...call('todo_write', todos(0)),
      };
    if (reports.length === 0) {
      return {
        toolCalls: ['Europe', 'Asia'].map((region) => ({
          name: ANALYST,
          input: { task: `Size up the kettle market in ${region}.` },
        })),
      };
    }
    if (results.at(-1)?.toolName === ANALYST) return call('todo_write', todos(2));
    const rows = reports.map((report) => `| ${textOf(report).split(/: |, /).join(' | ')} |`).join('\n');
    return {
      text: `### Kettle markets\n\n| Region | Size | Growth | Price |\n|---|---|---|---|\n${rows}\n\n**Asia** is larger and grows faster, while **Europe** pays more for each kettle. These figures are made up for the demo.`,
    };
  },

  analyst({ text, results: [figures] }) {
    const region = /Asia/i.test(text.split('Your step:').at(-1) ?? '') ? 'Asia' : 'Europe';
    if (!figures) return call('market_figures', { region });
    if (figures.status !== 'ok') return { text: `FAILED: ${textOf(figures)}` };
    const { unitsMillions, growthPercent, typicalPrice } = JSON.parse(textOf(figures));
    return { text: `${region}: ${unitsMillions} million units, ${growthPercent}% a year, €${typicalPrice}` };
  },

  logs({ request, results }) {
    if (request.tools.length === 0) return { text: 'Earlier logs were read. Only day 9 has errors.', delayMs: 0 };
    const day = Number(/^day (\d+)/.exec(results.slice(-1).map(textOf).join(''))?.[1] ?? 0) + 1;
    if (day <= 14) return call('read_log', { day });
    return {
      text: 'Only **day 9** has errors: three checkouts failed with `502`. Open *Context* to see how I stayed within my window.',
    };
  },

  planner(turn): ReplyScript {
    if (turn.request.tools.length > 0) return SCRIPTS.analyst(turn);
    if (!turn.text.startsWith('Plan how'))
      return { text: 'Start in **Asia** for volume, and keep a premium line for Europe.' };
    const steps = ['Europe', 'Asia'].map((region, index) => ({ id: index + 1, task: `Get the figures for ${region}` }));
    return { text: JSON.stringify({ steps }) };
  },
} satisfies Record<string, (turn: Turn) => ReplyScript>;

export type DemoName = keyof typeof SCRIPTS;

/** Plays the model's part, at about a model's pace. */
export function demoModel(name: DemoName): Model {
  const model = scriptedModel(async (request) => {
    // It would keep every request for as long as the studio runs.
    model.requests.length = 0;
    const asked = request.messages.findLastIndex((message) => message.role === 'user' && !message.plugin);
    const [question, ...since] = request.messages.slice(Math.max(asked, 0));
    const results = since.filter((message) => message.role === 'tool');
    await sleep(name === 'logs' ? 80 : 300);
    return { delayMs: 25, ...SCRIPTS[name]({ text: question ? textOf(question) : '', results, request }) };
  });
  return model;
}
