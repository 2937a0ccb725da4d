import type { RunOutcome } from 'agentx-ts';
import { Bot, Brain, ListTree, Milestone, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../src/format.js';
import { costOf } from '../parts/figures.js';
import { Fold } from '../parts/fold.js';
import { linkTo } from '../parts/place.js';
import { Sources } from '../parts/sources.js';
import { Status } from '../parts/status.js';
import { Files, glimpse, Markdown, Plain } from '../parts/text.js';
import { ForkButton } from '../runs/fork-button.js';
import type { ReplyRow, Row, ToolRow } from './row.js';

export function RowView({ row, canFork = false }: { row: Row; canFork?: boolean }) {
  switch (row.type) {
    case 'user':
      return (
        <div className="bubble">
          {row.isSteering && <span className="label">Steering</span>}
          <Plain value={row.text} className="prose" />
          <Files files={row.files} />
        </div>
      );
    case 'reply':
      return <Reply row={row} />;
    case 'tool':
      return <ToolCard row={row} />;
    case 'stage':
      return (
        <Aside
          summary={
            <>
              <Milestone /> <strong>{row.stage}</strong>
            </>
          }
          detail={row.data}
        />
      );
    case 'notice':
      return <Aside summary={<span className={row.isBad ? 'bad' : 'clip'}>{row.text}</span>} detail={row.detail} />;
    case 'ending':
      return <Ending result={row.result} forkAt={canFork ? row.seq : undefined} />;
  }
}

function Aside({ summary, detail }: { summary: ReactNode; detail: unknown }) {
  if (detail === undefined) return <div className="aside summary">{summary}</div>;
  return (
    <Fold className="aside" summary={summary}>
      {() => <Plain value={detail} />}
    </Fold>
  );
}

function Reply({ row: { text, reasoning, files, sources, calls, isStreaming } }: { row: ReplyRow }) {
  const isThinking = isStreaming && !text && !calls?.size;
  return (
    <div className="reply">
      {reasoning && (
        <Fold
          className="aside"
          isOpen={isThinking}
          summary={
            <>
              <Brain /> Thinking
            </>
          }
        >
          {() => <Plain value={reasoning} className="prose" />}
        </Fold>
      )}
      {text && <Markdown text={text} />}
      <Files files={files} />
      <Sources sources={sources} />
      {Array.from(calls ?? [], ([callId, call]) => (
        <CallInWriting key={callId} {...call} />
      ))}
      {isThinking && <span className="dot typing" data-tone="busy" role="status" aria-label="The model is working" />}
    </div>
  );
}

function CallInWriting({ name, text }: { name: string; text: string }) {
  const summary = (
    <>
      <Wrench />
      <code>{name}</code>
      <span className="muted clip grow">{glimpse(text)}</span>
      <Status status="writing" />
    </>
  );
  return (
    <Fold className="card tool" summary={summary}>
      {() => <Plain value={text} />}
    </Fold>
  );
}

function ToolCard({ row }: { row: ToolRow }) {
  const { name, input, status, output, files, progress, rows } = row;
  const isSubagent = rows.length > 0;
  const summary = (
    <>
      {isSubagent ? <Bot /> : <Wrench />}
      <code>{name}</code>
      <span className="muted clip grow">{glimpse(progress ?? input)}</span>
      {row.isRunByProvider && <span className="tag">provider</span>}
      <Status status={status} />
    </>
  );
  return (
    <Fold
      className="card tool"
      summary={summary}
      isOpen={row.isOpen ?? isSubagent}
      onToggle={(isOpen) => Object.assign(row, { isOpen })}
    >
      {() =>
        isSubagent ? (
          <>
            <div className="muted">
              <Plain value={input.task ?? input} className="prose" />
            </div>
            {rows.map((each, index) => (
              <RowView key={index} row={each} />
            ))}
            {status !== 'ok' && output !== undefined && <Plain value={output} />}
          </>
        ) : (
          <>
            <span className="label">Input</span>
            <Plain value={input} />
            {output !== undefined && <span className="label">Result</span>}
            {output !== undefined && <Plain value={output} />}
            <Files files={files} />
          </>
        )
      }
    </Fold>
  );
}

function Ending({ result, forkAt }: { result: RunOutcome; forkAt: number | undefined }) {
  const { conversationId: conversation, runId: run, status, usage } = result;
  const cost = costOf(usage);
  return (
    <>
      {status === 'failed' && <p className="problem">{result.error.message}</p>}
      <div className="row ending">
        {status !== 'completed' && <Status status={status} />}
        {status === 'completed' && result.stopReason !== 'stop' && (
          <span className="bad">Cut short: {result.stopReason}</span>
        )}
        <span>
          {usage.estimated && '~'}
          {formatCount(usage.totalTokens)} tokens
        </span>
        {cost && <span>{cost}</span>}
        <a className="button quiet" href={linkTo({ view: 'trace', conversation, run })}>
          <ListTree /> Trace
        </a>
        {forkAt !== undefined && <ForkButton conversationId={conversation} seq={forkAt} />}
      </div>
    </>
  );
}
