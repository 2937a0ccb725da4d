import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import * as langchain from './langchain.js';

export function create(setup) {
  const saver = SqliteSaver.fromConnString(setup.file);
  return { ...langchain.create(setup, saver), close: () => saver.db.close() };
}
