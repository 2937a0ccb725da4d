const KEY = 'agentx.key';

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function unreachable(): ApiError {
  return new ApiError(0, 'The server cannot be reached. Is it still running?');
}

export function saveKey(key: string): void {
  localStorage.setItem(KEY, key);
}

/** The link that `agentx studio` prints ends in a key, which should not stay in the address bar. */
export function takeKeyFromLink(): boolean {
  const key = new URLSearchParams(location.hash.slice(1)).get('key');
  if (!key) return false;
  saveKey(key);
  history.replaceState(null, '', location.pathname);
  return true;
}

export function conversationPath(conversationId: string, rest = ''): string {
  return `/conversations/${encodeURIComponent(conversationId)}${rest}`;
}

export function withQuery(path: string, query: Record<string, string | number | boolean | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `${path}?${new URLSearchParams(given)}`;
}

/** With a body it is a POST. A refusal rejects. */
export async function request(path: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const key = localStorage.getItem(KEY);
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  const init = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body), signal };
  const response = await fetch(`api/v1${path}`, init).catch(() => Promise.reject(unreachable()));
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new ApiError(response.status, error?.message ?? `The server answered ${response.status}.`);
}

export async function api<Answer>(path: string, body?: object): Promise<Answer> {
  return (await request(path, body)).json();
}
