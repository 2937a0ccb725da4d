import { keepPreviousData, QueryClient, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { Diagram, Page, Pause, RunSummary, Trace } from 'agentx-ts';
import type { AgentRow, Identity } from 'agentx-ts/server';
import type { Thread } from 'agentx-ts/store';
import { api, conversationPath, withQuery } from './client.js';

export type Agent = Omit<AgentRow, 'config'> & { diagram?: Diagram };

/** Other processes write to the same database, and only a running conversation has a stream. */
export const POLL_MS = 3000;

export const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

/** After anything that has changed a conversation. */
export function refresh(): void {
  void queryClient.invalidateQueries({ queryKey: ['changing'] });
}

export function useGet<Answer>(path: string, { enabled = true, isPolled = false } = {}) {
  return useQuery({
    queryKey: [isPolled ? 'changing' : 'fixed', path],
    queryFn: () => api<Answer>(path),
    refetchInterval: isPolled && POLL_MS,
    enabled,
  });
}

/** A restart makes a new key, and then the old one no longer makes an admin. */
export const useIdentity = () => useGet<Identity>('/me', { isPolled: true });
export const useAgents = () => useGet<Page<Agent>>('/agents');
export const useThread = (id: string) => useGet<Thread>(conversationPath(id), { isPolled: true });

/** A conversation may be with an agent that this server does not have. */
export function useAgent(id: string) {
  const { data, isPending } = useAgents();
  const listed = data?.items.find((agent) => agent.id === id);
  const whole = useGet<Agent>(`/agents/${encodeURIComponent(id)}`, { enabled: listed !== undefined });
  return { agent: whole.data ?? listed, isForeign: !isPending && !listed };
}

async function allPages<Item>(path: string, query: object): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await api<Page<Item>>(withQuery(path, { ...query, limit: 1000, cursor }));
    items.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);
  return items;
}

function usePages<Item>(path: string, query: object) {
  return useInfiniteQuery({
    queryKey: ['changing', path, query],
    queryFn: ({ pageParam: cursor }) => api<Page<Item>>(withQuery(path, { ...query, limit: 100, cursor })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    placeholderData: keepPreviousData,
    // A poll reads every page again, so it stops once someone has scrolled on.
    refetchInterval: ({ state }) => (state.data?.pages.length ?? 0) <= 1 && POLL_MS,
  });
}

export const useRuns = (filter: { search?: string; status?: string } = {}) => usePages<RunSummary>('/runs', filter);
export const usePauses = () => usePages<Pause>('/pending', { interrupted: true });

/** Without their content. They are read again when the conversation's `head` has moved. */
export function useTraces({ conversationId, head }: Thread, runId?: string) {
  return useQuery({
    queryKey: ['traces', conversationId, runId, head],
    queryFn: () => allPages<Trace>(conversationPath(conversationId, '/traces'), { runId, content: false }),
    placeholderData: (before, query) => (query?.queryKey[2] === runId ? before : undefined),
    gcTime: 0,
  });
}
