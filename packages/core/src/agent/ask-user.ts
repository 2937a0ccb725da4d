import { tool } from '../extensions/tool.js';

/** Added by `askUser: true`. To change its wording, declare your own input tool instead. */
export const ASK_USER = tool({
  description:
    'Ask the user a question and wait for the answer. Use it when you cannot go on without something only they know.',
  ignoresToolParams: true,
  inputSchema: {
    type: 'object',
    properties: {
      question: { type: 'string', minLength: 1 },
      options: { type: 'array', items: { type: 'string' }, description: 'Answers to offer, if there are only a few.' },
    },
    required: ['question'],
  },
});
