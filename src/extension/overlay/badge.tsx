import { TriangleAlert } from 'lucide';
import type { VNode } from 'preact';
import type { Advice } from '../../coach/types.ts';
import { countAttributes } from '../../ui/hints/steps.tsx';
import { Icon, Logo } from '../../ui/parts/icon.tsx';
import { SHORT_ENDINGS } from '../../wording/ending.ts';
import { whole } from '../../wording/numbers.ts';

/** A badge has room for about twelve characters. The whole sentence is one press away. */
const STATES = {
  reading: 'Sidle',
  waiting: 'Sidle',
  playing: 'Stop playing',
  stopped: 'Stopped',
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

function inShort({ status, count, likelyCount }: Advice): string {
  if (status !== 'playing') return SHORT_ENDINGS[status];
  return `${whole(likelyCount)} ${likelyCount < count ? 'likely' : 'left'}`;
}

/** What the overlay says where it has room for nothing else. */
export function BadgeFace({ status, analysis, stopped }: BadgeProps): VNode {
  const counted = status === 'reading' && analysis;
  return (
    <>
      {stopped ? (
        <span class="stopped" role="img" aria-label="Auto-play stopped.">
          <Icon of={TriangleAlert} />
        </span>
      ) : (
        status !== 'playing' && <Logo />
      )}
      <span class="face" {...(counted && countAttributes(counted))}>
        {counted ? inShort(counted) : STATES[status]}
      </span>
    </>
  );
}
