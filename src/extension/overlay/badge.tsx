import type { VNode } from 'preact';
import type { Advice } from '../../coach/types.ts';
import { Icon, Logo } from '../../ui/parts/icon.tsx';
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
const ENDINGS = { won: 'Solved', lost: 'Game over', impossible: 'None fits' };

interface BadgeProps {
  status: keyof typeof STATES;
  /** Absent while Sidle thinks, and for a player who wants no count unasked. */
  analysis?: Advice;
}

/** What the overlay says where it has room for nothing else. */
export function BadgeFace({ status, analysis }: BadgeProps): VNode {
  if (status !== 'reading' || !analysis) {
    return (
      <>
        <Logo />
        <span class="face">{STATES[status]}</span>
      </>
    );
  }
  const { count, likelyCount, position, trap } = analysis;
  const words = `${whole(likelyCount)} ${likelyCount < count ? 'likely' : 'left'}`;
  const ended = analysis.status === 'playing' ? undefined : analysis.status;
  return (
    <>
      {trap ? (
        <span class="trap" role="img" aria-label="Trap:">
          <Icon name="warning" />
        </span>
      ) : (
        <Logo />
      )}
      <span
        class="face"
        data-testid="count"
        data-count={count}
        data-rows={position.rows.length}
        data-status={ended}
      >
        {ended ? ENDINGS[ended] : words}
      </span>
    </>
  );
}
