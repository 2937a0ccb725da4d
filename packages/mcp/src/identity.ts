/** How we introduce ourselves to the other side. */
export const IDENTITY = { name: 'agentx-ts', version: '1' };
