import * as chunks from './0001-chunks.js';

export const RAG_TABLES = { name: 'rag', migrations: { '0001-chunks': chunks } };
