declare module 'agentx-ts' {
  interface ErrorCodes {
    STEP_FAILED: true;
  }
}

// Only a module can add to another's types.
export {};
