import type { ComponentChildren, VNode } from 'preact';
import type { Advice } from '../../coach/types.ts';
import { positionKey } from '../../wordle/position.ts';
import { AskFirst, AskFor, NudgeList, QUIET, WIDENED } from '../hints/steps.tsx';
import type { Hints } from '../hints/use-hints.ts';
import { useRemembered } from '../navigation.ts';
import type { WordTarget } from '../parts/play-button.tsx';
import { Candidates } from './candidates.tsx';
import { Suggestions } from './suggestions.tsx';
import { TrapWarning } from './trap-warning.tsx';
import { WhatIf } from './what-if.tsx';

interface PlayingProps {
  analysis: Advice;
  hints: Hints;
  target: WordTarget;
  tools?: ComponentChildren;
}

/** One action stands out: the next hint, until there are suggestions, and then the first of those. */
export function Playing({ analysis, hints, target, tools }: PlayingProps): VNode {
  // Undefined while what-if is closed, and empty until it has a word.
  const [tried, setTried] = useRemembered<string | undefined>(
    'what-if',
    undefined,
    positionKey(analysis.position),
  );
  const open = tried !== undefined;
  const counts = hints.shows('count');
  const suggests = hints.shows('guess');
  const next = hints.question ? undefined : hints.next;
  return (
    <>
      {!counts && <p class="muted">{QUIET}</p>}
      {counts && analysis.widened && (
        <p class="note" data-testid="widened">
          {WIDENED}
        </p>
      )}
      {hints.warnsOfTrap && analysis.trap && (
        <TrapWarning trap={analysis.trap} quality={analysis.quality} named={suggests} target={target} />
      )}
      <div class="stack live" aria-live="polite">
        <NudgeList hints={hints} />
        {hints.question && <AskFirst hints={hints} />}
      </div>
      {suggests && <Suggestions analysis={analysis} target={target} />}
      {counts && hints.guarded && !hints.question && (
        <p class="muted">Nearly there. Sidle will ask before it gives the game away.</p>
      )}
      {next && !suggests && <AskFor step={next} hints={hints} isMain />}
      <div class="actions other-actions">
        {next && next !== 'guess' && <AskFor step={suggests ? next : 'guess'} hints={hints} />}
        <button type="button" aria-expanded={open} onClick={() => setTried(open ? undefined : '')}>
          What if…
        </button>
        {tools}
      </div>
      {open && <WhatIf analysis={analysis} hints={hints} target={target} word={tried} onWord={setTried} />}
      {hints.shows('candidates') && <Candidates standing={analysis} onTry={setTried} />}
    </>
  );
}
