import { useMutation } from '@tanstack/react-query';
import type { Answer, Json, Pending } from 'agentx-ts';
import { Check, MessageCircleQuestion, Pencil, ShieldQuestion, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDraft } from '../parts/hooks.js';
import { Problem } from '../parts/states.js';
import { Plain } from '../parts/text.js';

/** The answer is made inside the mutation, so that JSON that does not parse is shown like any other refusal. */
type Send = (answer: () => Answer) => void;

/** Without `onAnswer` it only shows what is asked. */
export function PendingCard({ item, onAnswer }: { item: Pending; onAnswer?(answer: Answer): Promise<unknown> }) {
  const sending = useMutation({ mutationFn: async (answer: () => Answer) => onAnswer?.(answer()) });
  const isApproval = item.kind === 'approval';
  return (
    <fieldset
      className="card pending"
      disabled={!onAnswer || sending.isPending || sending.isSuccess}
      aria-label={`${isApproval ? 'Approve' : 'Answer'} ${item.toolName}`}
    >
      <div className="row">
        {isApproval ? <ShieldQuestion /> : <MessageCircleQuestion />}
        <strong>{isApproval ? 'Approve this call?' : 'A question for you'}</strong>
        <code>{[...item.agentPath, item.toolName].join(' › ')}</code>
      </div>
      {item.repeatsUnknown && <p className="problem">An earlier try was cut off, and may already have taken effect.</p>}
      {isApproval ? <Approval item={item} send={sending.mutate} /> : <Question item={item} send={sending.mutate} />}
      <Problem error={sending.error} />
    </fieldset>
  );
}

function Approval({ item, send }: { item: Pending; send: Send }) {
  const input = spelledOut(item.input);
  const [mode, setMode] = useDraft<'edit' | 'refuse' | undefined>(`mode ${item.id}`, undefined);
  const [edited, setEdited] = useDraft(`input ${item.id}`, input);
  const [reason, setReason] = useDraft(`reason ${item.id}`, '');
  const submit = () =>
    send(() =>
      mode === 'edit' ? { approve: true, input: JSON.parse(edited) } : { approve: false, reason: reason || undefined },
    );
  if (!mode) {
    return (
      <>
        <Plain value={input} />
        <div className="row">
          <button type="button" className="primary" onClick={() => send(() => ({ approve: true }))}>
            <Check /> Approve
          </button>
          <button type="button" onClick={() => setMode('edit')}>
            <Pencil /> Edit
          </button>
          <button type="button" onClick={() => setMode('refuse')}>
            <X /> Refuse
          </button>
        </div>
      </>
    );
  }
  return (
    <Form onSubmit={submit}>
      {mode === 'refuse' && <Plain value={input} />}
      {mode === 'edit' ? (
        <textarea
          ref={focus}
          className="code"
          aria-label="Input"
          spellCheck={false}
          value={edited}
          onChange={({ target }) => setEdited(target.value)}
        />
      ) : (
        <input
          ref={focus}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
          aria-label="Reason"
          placeholder="Why? The model reads this. Optional."
        />
      )}
      <div className="row">
        <button type="submit" className="primary">
          {mode === 'edit' ? 'Approve as edited' : 'Refuse'}
        </button>
        <button type="button" onClick={() => setMode(undefined)}>
          Back
        </button>
      </div>
    </Form>
  );
}

function Question({ item, send }: { item: Pending; send: Send }) {
  // `ctx.ask` gives a name and a question, which can be an object like an input tool's input.
  const { question: asked } = item.input;
  const isWrapped = typeof asked === 'object' && asked !== null && !Array.isArray(asked);
  const isAsk = Object.keys(item.input).join() === 'name,question';
  const { question, options, ...rest } = isAsk
    ? ((isWrapped ? asked : { question: asked }) as Record<string, Json>)
    : item.input;
  const choices: Json[] = Array.isArray(options) ? options : 'facts' in rest ? [true] : [];
  const [text, setText] = useDraft(`answer ${item.id}`, '');
  const submit = (form: FormData) => send(() => ({ value: form.has('json') ? JSON.parse(text) : text }));
  return (
    <Form onSubmit={submit}>
      {question !== undefined && <Plain value={question} className="prose" />}
      {Object.keys(rest).length > 0 && <Plain value={spelledOut(rest)} />}
      <div className="row">
        {choices.map((value) => (
          <button key={JSON.stringify(value)} type="button" className="chip" onClick={() => send(() => ({ value }))}>
            {value === true ? 'Confirm' : typeof value === 'string' ? value : JSON.stringify(value)}
          </button>
        ))}
      </div>
      <div className="row">
        <input
          value={text}
          onChange={({ target }) => setText(target.value)}
          className="grow"
          aria-label="Answer"
          placeholder="Your answer"
          required
        />
        <label className="muted">
          <input type="checkbox" name="json" /> JSON
        </label>
        <button type="submit" className="primary">
          Answer
        </button>
        <button type="button" onClick={() => send(() => ({ approve: false }))}>
          Decline
        </button>
      </div>
    </Form>
  );
}

/** Unlike a form's `action`, this leaves what was typed in place if it is refused. */
function Form({ onSubmit, children }: { onSubmit(form: FormData): void; children: ReactNode }) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget));
      }}
    >
      {children}
    </form>
  );
}

export function ForeignAgent({ name }: { name: string }) {
  return (
    <p className="hint">
      Read only, since this server does not have the agent “{name}”. To answer or fork, start the studio with a{' '}
      <code>--config</code> that has it.
    </p>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}

/** JSON in which no invisible character can hide or reorder what a person approves. */
function spelledOut(value: unknown): string {
  const escaped = (character: string) =>
    character
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join('');
  return JSON.stringify(value, null, 2).replace(/\p{Cf}/gu, escaped);
}
