// A subagent's facts are stored under a path, with one segment for each level of delegation.

/** A subagent that remembers has one segment for all its calls; any other has one for each. */
export function segmentFor(agent: string, callId = '', instance?: string): string {
  return `${encodeURIComponent(agent)}:${callId}${instance === undefined ? '' : `:${encodeURIComponent(instance)}`}`;
}

/** The name under which its parent has the subagent. */
export function subagentOf(segment: string): string {
  return decodeURIComponent(segment.split(':')[0] ?? '');
}

/** Its name in an `agentPath`. */
export function agentNameOf(segment: string): string {
  const instance = segment.split(':')[2];
  return subagentOf(segment) + (instance === undefined ? '' : `/${decodeURIComponent(instance)}`);
}

export function joinPath(path: readonly string[] = []): string {
  return path.join('/');
}

export function splitPath(text: string): string[] | undefined {
  return text ? text.split('/') : undefined;
}

/** Tells apart the events of parallel calls to one subagent. Calls to one that remembers never overlap. */
export function originOf(path: readonly string[]): { parentCallId?: string } {
  const parentCallId = path.at(-1)?.split(':')[1];
  return parentCallId ? { parentCallId } : {};
}

/** Whether the path leads to a subagent that remembers its earlier calls. */
export function remembers(path: readonly string[]): boolean {
  return path.length > 0 && originOf(path).parentCallId === undefined;
}
