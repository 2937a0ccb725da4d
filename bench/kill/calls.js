// The tool's side effect: a line in a file for each time that it runs.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const fileIn = (folder) => join(folder, 'calls.jsonl');

export function recordCall(folder, page) {
  appendFileSync(fileIn(folder), `${JSON.stringify({ page, at: Date.now() })}\n`);
}

export function readCalls(folder) {
  const lines = readFileSync(fileIn(folder), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}
