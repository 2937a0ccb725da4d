const TONES: Record<string, string> = {
  completed: 'good',
  ok: 'good',
  running: 'busy',
  writing: 'busy',
  paused: 'waiting',
  waiting: 'waiting',
  unattended: 'waiting',
  failed: 'bad',
  error: 'bad',
  unknown: 'bad',
};

const WORDS: Record<string, string> = { ok: 'done', unknown: 'outcome unknown', unattended: 'waiting for a process' };

export function Status({ status }: { status: string }) {
  return (
    <span className="status" data-tone={TONES[status]}>
      {WORDS[status] ?? status}
    </span>
  );
}

export function StatusDot({ status }: { status: string }) {
  return <span className="dot" data-tone={TONES[status]} role="img" aria-label={status} title={status} />;
}
