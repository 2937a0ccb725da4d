import type { Message, Page } from 'agentx-ts';
import { Archive, X } from 'lucide-react';
import { useState } from 'react';
import { Virtuoso } from 'react-virtuoso';
import { formatCount } from '../../src/format.js';
import { conversationPath, withQuery } from '../api/client.js';
import { useGet } from '../api/queries.js';
import { Fold } from '../parts/fold.js';
import { openingOf, RawMessage, speakerOf } from '../parts/message.js';
import { Loaded } from '../parts/states.js';

type Listed = Message & { seq?: number };

interface Offloads {
  conversationId: string;
  ids: string[];
}

interface ListProps {
  title: string;
  messages: Listed[];
  markOf?(message: Listed): string | undefined;
  /** Those that a rewritten message cites can be opened from it. */
  offloads?: Offloads;
  isOpen?: boolean;
}

export function MessageList({ title, messages, markOf, offloads, isOpen }: ListProps) {
  const [opened, setOpened] = useState<string>();
  const line = (message: Listed) => {
    const mark = markOf?.(message);
    const summary = (
      <>
        <span className="speaker">{speakerOf(message)}</span>
        <span className="muted clip grow">{openingOf(message)}</span>
        {mark && <span className="tag">{mark}</span>}
      </>
    );
    return (
      <div className="message-line" data-mark={mark}>
        <Fold summary={summary} isOpen={isOpen}>
          {() => <RawMessage message={message} />}
        </Fold>
        {offloads &&
          !message.seq &&
          citedIn(message, offloads).map((id) => (
            <button key={id} type="button" className="quiet" onClick={() => setOpened(id)}>
              <Archive /> {id}
            </button>
          ))}
      </div>
    );
  };
  return (
    <section className="messages" aria-label={title}>
      <h2>
        {title}{' '}
        <span className="muted">
          {formatCount(messages.length)} {messages.length === 1 ? 'message' : 'messages'}
        </span>
      </h2>
      <Virtuoso data={messages} itemContent={(_index, message) => line(message)} />
      {offloads && opened && <Offload offloads={offloads} id={opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}

function citedIn(message: Message, { ids }: Offloads): string[] {
  return [...new Set(JSON.stringify(message).match(/ctx_\d+/g))].filter((id) => ids.includes(id));
}

function Offload({ offloads, id, onClose }: { offloads: Offloads; id: string; onClose(): void }) {
  const query = useGet<Page<Message>>(withQuery(conversationPath(offloads.conversationId, '/offload'), { id }));
  return (
    <dialog ref={(dialog) => dialog?.showModal()} aria-label={id} onClose={onClose}>
      <button type="button" className="icon" aria-label="Close" onClick={onClose}>
        <X />
      </button>
      <Loaded query={query}>
        {({ items }) => <MessageList title={id} messages={items} offloads={offloads} isOpen={items.length === 1} />}
      </Loaded>
    </dialog>
  );
}
