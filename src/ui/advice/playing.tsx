import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Advice } from '../../coach/types.ts';
import { NUDGES } from '../../wording/nudges.ts';
import { positionKey } from '../../wordle/position.ts';
import { AskFirst, AskFor, NudgeList, QUIET, WIDENED } from '../hints/steps.tsx';
import type { Hints } from '../hints/use-hints.ts';
import { useRemembered } from '../navigation.ts';
import { Button, intoSight } from '../parts/buttons.tsx';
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

/** The `ref` for help that has just come. It is brought into sight if it was asked for in this view. */
function sightIfAsked(element: HTMLElement | null): void {
  // The button that asked may have left the page, and then the focus needs a moment to come back.
  requestAnimationFrame(() => document.activeElement?.closest('.coach') && intoSight(element));
}

/** How far up the ladder the hints have come. */
function Progress({ hints }: { hints: Hints }): VNode {
  const reached = NUDGES.findLastIndex((nudge) => hints.shows(nudge));
  return (
    <div key={reached} ref={sightIfAsked} class="hint-progress" aria-hidden="true">
      {[...NUDGES, 'guess'].map((step, i) => (
        <span key={step} data-reached={i <= reached} />
      ))}
    </div>
  );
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
  const cameUnasked = useRef(suggests).current;
  const next = hints.question ? undefined : hints.next;
  // A blank board of Sidle's own leads with its rows, so no hint stands out there.
  const waits = 'add' in target && analysis.position.rows.length === 0;
  return (
    <>
      {!counts && <p class="muted aside">{QUIET}</p>}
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
        {hints.question && (
          <div ref={intoSight}>
            <AskFirst hints={hints} />
          </div>
        )}
      </div>
      {suggests && (
        <div ref={cameUnasked ? undefined : sightIfAsked}>
          <Suggestions analysis={analysis} target={target} />
        </div>
      )}
      {counts && hints.guarded && !hints.question && (
        <p class="muted aside small">Nearly there. Sidle will ask before it gives the game away.</p>
      )}
      {hints.nudgesShown.length > 0 && !suggests && <Progress hints={hints} />}
      {next && !suggests && !waits && <AskFor step={next} hints={hints} isMain />}
      <div class="actions other-actions">
        {next && !suggests && waits && <AskFor step={next} hints={hints} />}
        {next && next !== 'guess' && <AskFor step={suggests ? next : 'guess'} hints={hints} />}
        <Button aria-expanded={open} onClick={() => setTried(open ? undefined : '')}>
          What if…
        </Button>
        {tools}
      </div>
      {open && <WhatIf analysis={analysis} hints={hints} target={target} word={tried} onWord={setTried} />}
      {hints.shows('candidates') && <Candidates standing={analysis} onTry={setTried} />}
    </>
  );
}
