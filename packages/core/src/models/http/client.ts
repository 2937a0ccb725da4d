import type { ChunkListener, Model, ModelRequest } from '../model.js';
import type { Connection } from './connection.js';
import type { EventReader } from './response.js';
import { checkFits } from './silent-overflow.js';

interface Wire {
  encoder: { encode(request: ModelRequest, emit: ChunkListener): Buffer };
  Reader: new (emit: ChunkListener) => EventReader;
  /** Whether the server may be able to say what its window is. */
  asksServer: boolean;
}

/** A model that sends each request on the connection, in the wire's shapes. */
export function modelOn(connection: Connection, { encoder, Reader, asksServer }: Wire): Model {
  return {
    ...connection.identity,
    findContextWindow: asksServer ? connection.findContextWindow : undefined,
    async stream(request, emit, signal) {
      const body = encoder.encode(request, emit);
      if (asksServer) await checkFits(connection, { request, body }, signal);
      await connection.exchange(body, new Reader(emit), signal);
    },
  };
}
