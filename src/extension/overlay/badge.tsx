import { TriangleAlert } from 'lucide';
import type { VNode } from 'preact';
import type { Advice } from '../../coach/types.ts';
import { countAttributes } from '../../ui/hints/steps.tsx';
import { Icon } from '../../ui/parts/icon.tsx';
import { RunningCount } from '../../ui/parts/motion.tsx';
import { SHORT_ENDINGS } from '../../wording/ending.ts';

interface BadgeProps {
  /** Stands in for the count. A badge has room for about twelve characters. */
  text?: string;
  /** Absent while Sidle thinks, and during the game of a player who wants no count unasked. */
  analysis?: Advice;
  /** Auto-play has stopped short, and the opened badge says why. */
  stopped: boolean;
}

/** What the overlay says where it has room for nothing else. */
export function BadgeFace({ text, analysis, stopped }: BadgeProps): VNode {
  function face(): VNode | string {
    if (text || !analysis) return text ?? 'Sidle';
    const { status, count, likelyCount } = analysis;
    return (
      <span class="face" {...countAttributes(analysis)}>
        <strong class={likelyCount < 100 ? 'short' : undefined}>
          {status === 'playing' && <RunningCount value={likelyCount} />}
        </strong>
        {status === 'playing' ? (likelyCount < count ? ' likely' : ' left') : SHORT_ENDINGS[status]}
      </span>
    );
  }
  return (
    <>
      {stopped && (
        <span role="img" aria-label="Auto-play stopped.">
          <Icon of={TriangleAlert} />
        </span>
      )}
      {face()}
    </>
  );
}
