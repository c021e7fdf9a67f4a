import { TriangleAlert } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Trap } from '../../coach/types.ts';
import type { Quality } from '../../solver/types.ts';
import { trapSentence, wayOut } from '../../wording/advice.ts';
import { Button } from '../parts/buttons.tsx';
import { Icon } from '../parts/icon.tsx';
import { PlayButton, type WordTarget } from '../parts/play-button.tsx';
import { Masked, Word } from '../parts/words.tsx';

interface TrapWarningProps {
  trap: Trap;
  quality: Quality;
  /** Whether words are on show already. The shape may hold letters that the board does not. */
  named: boolean;
  target: WordTarget;
}

export function TrapWarning({ trap, quality, named, target }: TrapWarningProps): VNode {
  const { probe } = trap;
  const { probeLeaves } = trap.amongLikely ?? trap;
  const [asked, setAsked] = useState(false);
  const open = named || asked;
  return (
    <div class="card stack trap" data-testid="trap" tabIndex={-1}>
      <p role="status">
        <strong class="eyebrow">
          <Icon of={TriangleAlert} />A trap<span class="unseen">.</span>
        </strong>{' '}
        {trapSentence(trap, open)}
      </p>
      {probe && !open && (
        <Button class="link" onClick={() => setAsked(true)}>
          {probeLeaves === 1 ? 'Show a word that separates them' : 'Show a safer word'}
        </Button>
      )}
      {probe && open && (
        <Masked word={probe.word} offensive={probe.offensive}>
          <p>
            <Word word={probe.word} /> {wayOut(trap, probe.winChance, quality === 'proven')}
          </p>
          <PlayButton word={probe.word} target={target} />
        </Masked>
      )}
    </div>
  );
}
