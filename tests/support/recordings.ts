import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ReactAgent } from 'agentx-ts';

/** A client without its socket, which would join pieces again as it pleased. `read` gets the response and `emit`. */
export function agentReading(pieces, read) {
  const stream = (_request, emit) => {
    const response = Object.assign(new PassThrough(), { statusCode: 200, headers: {}, complete: true });
    const reading = read(response, emit);
    void nextTurn().then(() => {
      for (const piece of pieces) response.write(piece);
      response.end();
    });
    return reading;
  };
  return new ReactAgent({ model: { provider: 'recorded', modelId: 'recorded', stream }, retry: false });
}

export function piecesOf(bytes, size) {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );
}

/** Ways to split the bytes. Pieces of one byte have a boundary at every offset, inside characters too. */
export function* splitsOf(bytes, step) {
  for (const size of [1, 2, 3, 7, 64, 1000, bytes.length]) yield piecesOf(bytes, size);
  for (let at = 1; at < bytes.length; at += step) yield [bytes.subarray(0, at), bytes.subarray(at)];
}
