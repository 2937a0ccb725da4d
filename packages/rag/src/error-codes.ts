declare module 'agentx-ts' {
  interface ErrorCodes {
    DOCUMENT_UNREADABLE: true;
    EMBEDDING_FAILED: true;
    EMBEDDING_MISMATCH: true;
  }
}

// Only a module can add to another's types.
export {};
