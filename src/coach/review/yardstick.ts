import { setupOf } from '../../solver/setup.ts';
import { withInterim } from '../../solver/steps.ts';
import type { SolverOptions, Steps } from '../../solver/types.ts';
import { memo } from '../../solver/util.ts';
import { ACCEPTED_WORDS } from '../../solver/words/lists.ts';
import { listed } from '../../wording/numbers.ts';
import { outcomeOf, type Position, positionKey, wordsThatFit } from '../../wordle/position.ts';
import { rankInSteps } from '../ranking.ts';
import type { LegalTry, Suggestion } from '../types.ts';
import { turnAt } from '../words-left.ts';

/** Best play with everyday words and the bundled lists, without past answers: all that a player could know. */
const STANDARD: SolverOptions = Object.freeze({ vocabulary: 'everyday' });

/**
 * What the extension and the web app measure skill against, whatever their options say. The player's own
 * word list counts only for a board that no bundled word fits, which could not be graded without it.
 */
export function yardstickFor({ rows }: Position, { allowed }: SolverOptions): SolverOptions {
  const isKnown = !allowed || outcomeOf(rows) === 'won' || wordsThatFit(ACCEPTED_WORDS, rows).length > 0;
  return isKnown ? STANDARD : { ...STANDARD, allowed };
}

/** Adds a word to the lists, since the game evidently accepts it. */
export function knowing(answer: string, yardstick: SolverOptions): SolverOptions {
  return {
    ...yardstick,
    vocabulary: setupOf(yardstick).vocabulary,
    allowed: [...(yardstick.allowed ?? ACCEPTED_WORDS), answer],
    refused: yardstick.refused?.filter((word) => word !== answer),
    avoidOffensive: yardstick.avoidOffensive ?? !yardstick.allowed,
  };
}

/** Why a review's figures may not be those of hints under these options. Undefined when they are the same. */
export function unlikeHints(
  game: Position,
  yardstick: SolverOptions,
  hints: SolverOptions,
): string | undefined {
  const [own, theirs] = [yardstick, hints].map((options) => setupOf({ ...options, date: game.date }));
  const chosen = ['strategy', 'guessPool', 'vocabulary'] as const;
  const causes = [
    own.pool.usesPastAnswers !== theirs.pool.usesPastAnswers && 'past answers',
    own.lexicon.accepted !== theirs.lexicon.accepted && 'your word list',
    theirs.firstGuess && 'your opener',
    (own.pool.name !== theirs.pool.name || chosen.some((key) => own[key] !== theirs[key])) && 'your options',
  ].filter((cause): cause is string => Boolean(cause));
  if (causes.length === 0) return undefined;
  return `Hints and Sidle’s own game use ${listed(causes)}. Your rows are judged without, so their counts and best words can differ.`;
}

export interface Comparison {
  best: Suggestion;
  played: Suggestion;
}

/** A player's games share their openers and many second words, and those are the slowest to judge. */
const REMEMBERED = 500;

const comparisons = memo((_: SolverOptions) => new Map<string, Comparison>());

/** A word beside the yardstick's own choice, in a position that some word fits. With no word, that choice twice. */
export function* compare(
  position: Position,
  word: string | undefined,
  yardstick: SolverOptions,
): Steps<Comparison> {
  const known = comparisons(yardstick);
  const isDated = yardstick.history ?? yardstick.undatedAnswers;
  const key = `${positionKey(isDated ? position : { ...position, date: undefined })} ${word}`;
  let comparison = known.get(key);
  if (!comparison) {
    const steps = rankInSteps(turnAt(position, yardstick), { tryWord: word, tryAnyway: true });
    const { suggestions, tried } = yield* withInterim(steps, () => undefined);
    const { split: _, ...played } = (tried ?? suggestions[0]) as LegalTry;
    comparison = { best: suggestions[0], played };
  }
  known.delete(key);
  known.set(key, comparison);
  if (known.size > REMEMBERED) known.delete([...known.keys()][0]);
  return comparison;
}
