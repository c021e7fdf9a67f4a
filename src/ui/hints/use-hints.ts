import { useEffect, useRef } from 'preact/hooks';
import {
  type HintStep,
  Ladder,
  type LadderOptions,
  NOTHING_ASKED,
  NUDGES,
  withSpoilers,
} from '../../wording/ladder.ts';
import { type Position, positionKey } from '../../wordle/position.ts';
import { useHost, useWatch } from '../host.ts';
import { useKept } from '../navigation.ts';

/** A `Ladder` whose moves redraw the view. */
export interface Hints extends Pick<Ladder, 'shows' | 'next' | 'question' | 'guarded'> {
  /** Whether a trap may be pointed out. Its warning is a hint, so it comes with the first step past the count. */
  warns: boolean;
  ask(step: HintStep): void;
  confirm(): void;
  decline(): void;
  /** Says yes to whatever would give the game away. */
  giveAway(): void;
}

interface HintOptions extends LadderOptions {
  position: Position | undefined;
  /** Goes up by one with each press of the next-hint shortcut. */
  requests?: number;
}

/** Decides how much help a view shows. What was asked for belongs to one position and goes with it. */
export function useHints({ position, requests = 0, ...options }: HintOptions): Hints {
  const [asked, setAsked] = useKept('hints', NOTHING_ASKED, position ? positionKey(position) : '');
  const ladder = new Ladder(options, asked);

  const served = useRef(requests);
  useEffect(() => {
    if (served.current !== requests) setAsked(ladder.climb());
    served.current = requests;
  }, [requests]);

  return {
    shows: (step) => ladder.shows(step),
    next: ladder.next,
    question: ladder.question,
    guarded: ladder.guarded,
    warns: !ladder.guarded && [...NUDGES, 'guess' as const].some((step) => ladder.shows(step)),
    ask: (step) => setAsked(ladder.ask(step)),
    confirm: () => setAsked(ladder.confirm()),
    decline: () => setAsked(ladder.decline()),
    giveAway: () => setAsked(withSpoilers(asked)),
  };
}

/** How often the next-hint shortcut has been pressed, for a board that has no tab to count them. */
export function useHintRequests(): number | undefined {
  const { onNextHint } = useHost();
  return useWatch<number>((listener, signal) => {
    let presses = 0;
    onNextHint?.(() => listener(++presses), signal);
  });
}
