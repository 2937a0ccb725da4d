export { type MemoryPlugin, memory } from './memory.js';
export type { Memory } from './memory-book.js';
export type { MemoryOptions } from './options.js';
