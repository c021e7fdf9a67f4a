import type { VNode } from 'preact';
import { gameFromFragment } from '../../formats/link.ts';
import { Panel } from '../../ui/panel.tsx';
import { Header, titleOf } from '../../ui/parts/header.tsx';
import { Caption } from '../../ui/parts/tiles.tsx';
import { GameReview } from '../../ui/review/game-review.tsx';

function reviewOf(fragment: string): VNode {
  try {
    const game = gameFromFragment(fragment);
    return (
      <>
        <Header title={titleOf(game)} subtitle={<Caption position={game} />} />
        <GameReview position={game} />
      </>
    );
  } catch {
    return <p role="alert">This address names no game. Your finished games are under History.</p>;
  }
}

/**
 * The panel in a tab of its own, on one game's review, for a browser whose pages cannot open the sidebar.
 * The game is in the address, so the review outlasts the game's tab.
 */
export function ReviewPage({ fragment }: { fragment: string }): VNode {
  return <Panel game={{ hasBoard: false, render: () => reviewOf(fragment) }} />;
}
