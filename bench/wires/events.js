/** A server-sent event that is named after its `type`, as Anthropic's and OpenAI's Responses events are. */
export function namedEvent(data) {
  return `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;
}

/** An id with `length` characters after its prefix, since a client reads each one and sends some back every round. */
export function idOf(prefix, number, length) {
  return `${prefix}_${String(number).padStart(length, '0')}`;
}
