import { useMutation } from '@tanstack/react-query';
import { GitFork } from 'lucide-react';
import { api, conversationPath } from '../api/client.js';
import { goTo } from '../parts/place.js';
import { Problem } from '../parts/states.js';

/** Opens a new conversation that has everything up to `seq`. */
export function ForkButton({ conversationId, seq }: { conversationId: string; seq: number }) {
  const fork = useMutation({
    mutationFn: () => api<{ conversationId: string }>(conversationPath(conversationId, '/fork'), { seq }),
    onSuccess: (made) => goTo({ conversation: made.conversationId }),
  });
  return (
    <>
      <button type="button" className="quiet" disabled={fork.isPending} onClick={() => fork.mutate()}>
        <GitFork /> Fork from here
      </button>
      <Problem error={fork.error} />
    </>
  );
}
