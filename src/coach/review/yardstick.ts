import { setupOf } from '../../solver/setup.ts';
import type { SolverOptions } from '../../solver/types.ts';
import { memo } from '../../solver/util.ts';
import { bundledWords } from '../../solver/words/lists.ts';
import { listed } from '../../wording/numbers.ts';
import { outcomeOf, type Position, wordsThatFit } from '../../wordle/position.ts';

/** Best play with everyday words and the bundled lists, without past answers: all that a player could know. */
const STANDARD: SolverOptions = Object.freeze({ vocabulary: 'everyday' });

/** Sidle's lists for custom puzzles are not the game's, so there a word that the game refused is no better choice. */
const without = memo((refused: readonly string[]): SolverOptions => ({ ...STANDARD, refused }));

/**
 * What the extension and the web app measure skill against, whatever their options say. The player's own
 * word list counts only for a board that no bundled word fits, which could not be graded without it.
 */
export function yardstickFor({ rows, custom }: Position, { allowed, refused }: SolverOptions): SolverOptions {
  const isKnown =
    !allowed || outcomeOf(rows) === 'won' || wordsThatFit(bundledWords(allowed[0].length), rows).length > 0;
  const standard = custom && refused ? without(refused) : STANDARD;
  return isKnown ? standard : { ...standard, allowed };
}

/** Adds a word to the lists, since the game evidently accepts it. */
export function knowing(answer: string, yardstick: SolverOptions): SolverOptions {
  return {
    ...yardstick,
    vocabulary: setupOf(yardstick).vocabulary,
    allowed: [...(yardstick.allowed ?? bundledWords(answer.length)), answer],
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
  const [own, theirs] = [yardstick, hints].map((options) =>
    setupOf({ ...options, date: game.date, custom: game.custom }),
  );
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
