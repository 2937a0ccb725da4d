import { useEffect, useRef } from 'react';
import { Virtuoso, type VirtuosoHandle } from 'react-virtuoso';
import type { LiveConversation } from './live-conversation.js';
import { RowView } from './rows.js';

const NEAR_END_PX = 60;

/** Only the rows in sight are rendered. It keeps to the end until a person scrolls up or opens something. */
export function Timeline({ live, canFork }: { live: LiveConversation; canFork: boolean }) {
  const { rows, messages } = live.transcript;
  const list = useRef<VirtuosoHandle>(null);
  const isFollowing = useRef(true);
  const lastTop = useRef(0);
  const follow = () => isFollowing.current && list.current?.scrollTo({ top: Number.MAX_SAFE_INTEGER });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new message of the user's is a reason to look at the end.
  useEffect(() => {
    isFollowing.current = true;
    follow();
  }, [messages]);

  return (
    <Virtuoso
      ref={list}
      className="timeline"
      role="log"
      aria-label="Messages"
      aria-busy={live.transcript.isRunning}
      data={[...rows]}
      initialTopMostItemIndex={{ index: 'LAST', align: 'end' }}
      increaseViewportBy={400}
      totalListHeightChanged={() => requestAnimationFrame(follow)}
      onClickCapture={() => {
        isFollowing.current = false;
      }}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) isFollowing.current = true;
        else if (scrollTop < lastTop.current) isFollowing.current = false;
        lastTop.current = scrollTop;
      }}
      itemContent={(_index, row) => (
        <div className="column entry" data-type={row.type}>
          <RowView row={row} canFork={canFork} />
        </div>
      )}
    />
  );
}
