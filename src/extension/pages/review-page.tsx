import type { VNode } from 'preact';
import { gameFromFragment } from '../../formats/link.ts';
import { Panel } from '../../ui/panel.tsx';
import { GameReview } from '../../ui/review/game-review.tsx';

function reviewOf(fragment: string): VNode {
  try {
    return <GameReview position={gameFromFragment(fragment)} />;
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
