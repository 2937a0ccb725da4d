import { useMutation } from '@tanstack/react-query';
import { Bot } from 'lucide-react';
import { type Agent, useAgents } from '../api/queries.js';
import { goTo } from '../parts/place.js';
import { Empty, Loaded, Problem } from '../parts/states.js';
import { Composer } from './composer.js';
import { liveConversation } from './live-conversation.js';

export function NewChat({ agentId }: { agentId: string | undefined }) {
  return (
    <Loaded query={useAgents()}>
      {({ items }) => {
        const chosen = items.find(({ id }) => id === agentId) ?? items[0];
        if (chosen) return <Picker agents={items} chosen={chosen} />;
        return (
          <Empty icon={Bot} title="This server has no agents">
            <p>
              Add some to the module that you give as <code>--config</code>.
            </p>
          </Empty>
        );
      }}
    </Loaded>
  );
}

function Picker({ agents, chosen }: { agents: Agent[]; chosen: Agent }) {
  const start = useMutation({
    async mutationFn(message: string) {
      const conversationId = `studio-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;
      await liveConversation(conversationId).begin(`/agents/${encodeURIComponent(chosen.id)}/runs`, {
        message,
        conversationId,
      });
      goTo({ conversation: conversationId });
    },
  });
  return (
    <>
      <header className="header">
        <h1>New chat</h1>
      </header>
      <div className="scroll">
        <fieldset className="column agents">
          <legend>Choose an agent</legend>
          {agents.map(({ id, name, description, strategy }) => (
            <label key={id} className="agent">
              <input
                type="radio"
                name="agent"
                checked={id === chosen.id}
                onChange={() => goTo({ agent: id }, { replace: true })}
              />
              <strong>{name}</strong>
              <span className="tag">{strategy}</span>
              <span className="muted">{description}</span>
            </label>
          ))}
        </fieldset>
      </div>
      <div className="column dock">
        <div className="row">
          {chosen.examples.map((example) => (
            <button
              key={example}
              type="button"
              className="chip"
              disabled={start.isPending}
              onClick={() => start.mutate(example)}
            >
              {example}
            </button>
          ))}
        </div>
        <Problem error={start.error} />
        <Composer id="new" placeholder={`Message ${chosen.name}`} onSend={start.mutateAsync} />
      </div>
    </>
  );
}
