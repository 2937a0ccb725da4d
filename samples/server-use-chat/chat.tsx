import { useChat } from '@ai-sdk/react';
import {
  DefaultChatTransport,
  getToolName,
  isToolUIPart,
  lastAssistantMessageIsCompleteWithApprovalResponses,
} from 'ai';
import { type FormEvent, useState } from 'react';

/** A chat with an agent on an agentx server, with approvals. */
export function Chat({ api, id, apiKey }: { api: string; id: string; apiKey: string }) {
  const [draft, setDraft] = useState('');
  const { messages, sendMessage, addToolApprovalResponse, status } = useChat({
    id,
    transport: new DefaultChatTransport({ api, headers: { authorization: `Bearer ${apiKey}` } }),
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  function send(event: FormEvent) {
    event.preventDefault();
    void sendMessage({ text: draft });
    setDraft('');
  }

  return (
    <form onSubmit={send} aria-busy={status === 'submitted' || status === 'streaming'}>
      {messages
        .flatMap(({ parts }) => parts)
        .map((part, index) => (
          <p key={index}>
            {part.type === 'text' && part.text}
            {isToolUIPart(part) && `${getToolName(part)} ${JSON.stringify(part.input)}: ${part.state} `}
            {isToolUIPart(part) && part.state === 'approval-requested' && (
              <button type="button" onClick={() => addToolApprovalResponse({ id: part.approval.id, approved: true })}>
                Approve
              </button>
            )}
          </p>
        ))}
      <input aria-label="Message" value={draft} onChange={({ target }) => setDraft(target.value)} />
      <button type="submit">Send</button>
    </form>
  );
}
