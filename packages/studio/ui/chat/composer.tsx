import { ArrowUp } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useDraft } from '../parts/hooks.js';

interface ComposerProps {
  /** Unsent text is kept under this. */
  id: string;
  placeholder: string;
  action?: string;
  /** If it rejects, the text comes back. The caller shows why. */
  onSend(text: string): Promise<unknown>;
  children?: ReactNode;
}

export function Composer({ id, placeholder, action = 'Send', onSend, children }: ComposerProps) {
  const [text, setText] = useDraft(id, '');
  const [isSending, setSending] = useState(false);
  const canSend = text.trim() !== '' && !isSending;

  function send() {
    if (!canSend) return;
    setSending(true);
    setText('');
    void onSend(text)
      .catch(() => setText((since) => text + since))
      .then(() => setSending(false));
  }
  function onKeyDown(event: KeyboardEvent) {
    // Enter also confirms a word in an input method.
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <div className="composer">
      <textarea
        // biome-ignore lint/a11y/noAutofocus: writing is what the page is for.
        autoFocus={matchMedia('(pointer: fine)').matches}
        rows={1}
        aria-label="Message"
        placeholder={placeholder}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
      />
      {children}
      <button
        type="button"
        className="icon primary"
        aria-label={action}
        title={action}
        disabled={!canSend}
        onClick={send}
      >
        <ArrowUp />
      </button>
    </div>
  );
}
