/** A script for a model that makes the calls in the user's message: a JSON list with one list of calls for each round. */
export function obey({ messages }) {
  const text = ({ content }) => (typeof content === 'string' ? content : (content[0].text ?? ''));
  const start = messages.findLastIndex((message) => message.role === 'user' && /^\[[[\]]/.test(text(message)));
  const round = JSON.parse(text(messages[start]))[
    messages.slice(start).filter(({ role }) => role === 'assistant').length
  ];
  return round ? { toolCalls: round.map(([name, input]) => ({ name, input })) } : 'Done.';
}
