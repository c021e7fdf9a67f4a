import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Advice } from '../../coach/types.ts';
import type { JobState } from '../../jobs/protocol.ts';
import {
  type HintStep,
  Ladder,
  type LadderOptions,
  NOTHING_ASKED,
  NUDGES,
  type Ranked,
  rankedIn,
  withSpoilers,
} from '../../wording/ladder.ts';
import { type Position, positionKey } from '../../wordle/position.ts';
import { useHost, useJob, useWatch } from '../host.ts';
import { useRemembered } from '../navigation.ts';

/** A `Ladder` whose moves redraw the view. */
export interface Hints extends Pick<Ladder, 'shows' | 'next' | 'question' | 'guarded' | 'passed'> {
  /** Whether a trap may be pointed out. Its warning is a hint, so it comes with the first step past the count. */
  warns: boolean;
  fact: JobState<{ text?: string }>;
  /** The ranking that the clues go by. Undefined until a clue is wanted and has one. */
  ranked: Ranked | undefined;
  ask(step: HintStep): void;
  another(): void;
  confirm(): void;
  decline(): void;
  /** Says yes to whatever would give the game away. */
  giveAway(): void;
}

interface HintOptions extends LadderOptions {
  position: Position | undefined;
  standing?: Advice;
  /** Goes up by one with each press of the next-hint shortcut. */
  requests?: number;
}

/** How long a clue waits for the search to end, in milliseconds. Most searches take less. */
const PATIENCE = 1000;

/** The ranking as it stood when a clue was first given, so that a deeper search cannot change the clue. */
function useHeldRanking(advice: Advice | undefined, isWanted: boolean, key: string): Ranked | undefined {
  const [held, hold] = useRemembered<Ranked | undefined>('clue-ranking', undefined, key);
  const latest = useRef(advice);
  latest.current = advice;
  const isDue = isWanted && !held && advice !== undefined;
  useLayoutEffect(() => {
    if (!isDue) return;
    const settle = (): void => latest.current && hold(rankedIn(latest.current));
    if (advice.final) return settle();
    const timer = setTimeout(settle, PATIENCE);
    return () => clearTimeout(timer);
  }, [isDue, advice?.final, key]);
  return held;
}

/** Decides how much help a view shows. What was asked for belongs to one position and goes with it. */
export function useHints({ position, requests = 0, ...options }: HintOptions): Hints {
  const key = position ? positionKey(position) : '';
  const [asked, setAsked] = useRemembered('hints', NOTHING_ASKED, key);
  // The fact is fetched one step early, so that the button says "clue" where there is none. It waits for the first
  // ranking, which it would otherwise delay.
  const before = new Ladder(options, asked);
  const isNext = before.next === 'fact' && Boolean(options.standing?.suggestions.length);
  const wantsFact = position && options.standing && (isNext || before.shows('fact'));
  const fact = useJob(wantsFact ? { kind: 'fact', position } : undefined);
  const ladder = new Ladder({ ...options, lacksFact: fact.result && !fact.result.text }, asked);
  const ranked = useHeldRanking(options.standing, ladder.shows('crossword') || ladder.shows('letter'), key);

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
    passed: ladder.passed,
    fact,
    ranked,
    ask: (step) => setAsked(ladder.ask(step)),
    another: () => setAsked(ladder.another()),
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
