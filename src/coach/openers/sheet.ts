import { advise } from '../../solver/advise.ts';
import { GameTurn } from '../../solver/game-turn.ts';
import { setupOf } from '../../solver/setup.ts';
import { quietly } from '../../solver/steps.ts';
import type { PlayOptions, Steps } from '../../solver/types.ts';
import { isOffensive } from '../../solver/words/lists.ts';
import { allGreen, patternToString } from '../../wordle/feedback.ts';

/** What to play after one colouring of the opener. */
export interface SecondGuess {
  colours: string;
  word: string;
  /** The chance of this colouring, and the number of words that give it. */
  probability: number;
  count: number;
  offensive?: true;
}

export interface Sheet {
  word: string;
  hard: boolean;
  /** Every colouring that some word of the pool gives, in the order of `byColours`. */
  replies: SecondGuess[];
}

/** Tile by tile from the left: grey, then yellow, then green. */
export function byColours(a: { colours: string }, b: { colours: string }): number {
  const key = (colours: string): string => colours.replaceAll('g', 'z');
  return key(a.colours) < key(b.colours) ? -1 : 1;
}

/**
 * The word that `analyse` suggests after each colouring of an opener. Yields the share of the work that is
 * done. `known` holds the replies found so far, so that work that was interrupted can carry on.
 */
export function* sheetInSteps(
  word: string,
  options: PlayOptions,
  known = new Map<string, string>(),
): Steps<Sheet, number> {
  const start = GameTurn.at(setupOf({ ...options, firstGuess: undefined }), []);
  const buckets = [...start.split(word)].filter(([pattern]) => pattern !== allGreen(word.length));
  const replies: SecondGuess[] = [];
  let done = 0;
  for (const [pattern, bucket] of buckets) {
    const colours = patternToString(pattern, word.length);
    const steps = quietly(advise(start.after(word, pattern, bucket), 'standard'));
    const reply = known.get(colours) ?? (yield* steps).moves[0].word;
    known.set(colours, reply);
    replies.push({
      colours,
      word: reply,
      probability: start.chanceOf(bucket),
      count: bucket.length,
      ...(start.setup.marksOffensive && isOffensive(reply) && { offensive: true }),
    });
    done += bucket.length;
    yield done / start.candidates.length;
  }
  return { word, hard: start.hard, replies: replies.sort(byColours) };
}
