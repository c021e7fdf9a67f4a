import type { VNode } from 'preact';
import type { Advice } from '../../coach/types.ts';
import { Icon, Logo } from '../../ui/parts/icon.tsx';
import { SHORT_ENDINGS } from '../../wording/ending.ts';
import { whole } from '../../wording/numbers.ts';

/** A badge has room for about twelve characters. The whole sentence is one press away. */
const STATES = {
  reading: 'Sidle',
  waiting: 'Sidle',
  playing: 'Playing',
  paused: 'Paused',
  unreadable: 'No advice',
  failed: 'No advice',
  outdated: 'Reload tab',
};

interface BadgeProps {
  status: keyof typeof STATES;
  /** Absent while Sidle thinks, and during the game of a player who wants no count unasked. */
  analysis?: Advice;
  /** Auto-play has stopped short, and the opened badge says why. */
  stopped: boolean;
}

/** What the overlay says where it has room for nothing else. */
export function BadgeFace({ status, analysis, stopped }: BadgeProps): VNode {
  const sign = stopped ? (
    <span class="stopped" role="img" aria-label="Auto-play stopped.">
      <Icon name="warning" />
    </span>
  ) : (
    <Logo />
  );
  if (status !== 'reading' || !analysis) {
    return (
      <>
        {sign}
        <span class="face">{STATES[status]}</span>
      </>
    );
  }
  const { count, likelyCount, position } = analysis;
  const words = `${whole(likelyCount)} ${likelyCount < count ? 'likely' : 'left'}`;
  const ended = analysis.status === 'playing' ? undefined : analysis.status;
  return (
    <>
      {sign}
      <span
        class="face"
        data-testid="count"
        data-count={count}
        data-rows={position.rows.length}
        data-status={ended}
      >
        {ended ? SHORT_ENDINGS[ended] : words}
      </span>
    </>
  );
}
