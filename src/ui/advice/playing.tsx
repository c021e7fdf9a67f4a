import type { ComponentChildren, VNode } from 'preact';
import type { Advice } from '../../coach/types.ts';
import { REQUESTS } from '../../wording/ladder.ts';
import { positionKey } from '../../wordle/position.ts';
import { AskFirst, NudgeList, WIDENED } from '../hints/steps.tsx';
import type { Hints } from '../hints/use-hints.ts';
import type { HelpReport } from '../history/help-shown.ts';
import { useKept } from '../navigation.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import type { WordTarget } from '../parts/play-button.tsx';
import { Candidates } from './candidates.tsx';
import { Suggestions } from './suggestions.tsx';
import { TrapWarning } from './trap-warning.tsx';
import { WhatIf } from './what-if.tsx';

interface PlayingProps {
  analysis: Advice;
  hints: Hints;
  target: WordTarget;
  onHelp?: HelpReport;
  tools?: ComponentChildren;
}

function NextHint({ hints }: { hints: Hints }): VNode {
  const { next } = hints;
  const direct = !hints.shows('guess') && next !== 'guess';
  return (
    <div class="actions fill">
      {next && (
        <button
          type="button"
          class="primary"
          data-testid={next === 'guess' ? 'reveal' : 'next-hint'}
          data-focus
          {...onSinglePress(() => hints.ask(next))}
        >
          {REQUESTS[next]}
        </button>
      )}
      {direct && (
        <button type="button" data-testid="reveal" {...onSinglePress(() => hints.ask('guess'))}>
          {REQUESTS.guess}
        </button>
      )}
    </div>
  );
}

export function Playing({ analysis, hints, target, onHelp, tools }: PlayingProps): VNode {
  // Undefined while what-if is closed, and empty until it has a word.
  const [tried, setTried] = useKept<string | undefined>('what-if', undefined, positionKey(analysis.position));
  const open = tried !== undefined;
  const counts = hints.shows('count');
  return (
    <>
      {counts && analysis.widened && (
        <p class="note" data-testid="widened">
          {WIDENED}
        </p>
      )}
      {counts && analysis.trap && !hints.guarded && (
        <TrapWarning
          trap={analysis.trap}
          quality={analysis.quality}
          named={hints.shows('guess')}
          target={target}
        />
      )}
      <div class="stack live" aria-live="polite">
        <NudgeList position={analysis.position} hints={hints} />
        {hints.question && <AskFirst hints={hints} />}
      </div>
      {hints.shows('guess') && <Suggestions analysis={analysis} target={target} />}
      {counts && hints.guarded && !hints.question && (
        <p class="muted">Nearly there. Sidle will ask before it gives the game away.</p>
      )}
      {!hints.question && <NextHint hints={hints} />}
      <div class="actions fill">
        <button type="button" aria-expanded={open} onClick={() => setTried(open ? undefined : '')}>
          What if…
        </button>
        {tools}
      </div>
      {open && (
        <WhatIf
          analysis={analysis}
          hints={hints}
          target={target}
          word={tried}
          onWord={setTried}
          onHelp={onHelp}
        />
      )}
      {hints.shows('candidates') && <Candidates standing={analysis} onPick={setTried} />}
    </>
  );
}
