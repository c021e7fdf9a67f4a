// The searches that a review makes. A player's games share their first rows, which are the slowest to search, so
// each yardstick remembers its results. A search depends on its position alone, so remembering changes no score.
import { advise, judge } from '../../solver/advise.ts';
import type { GameTurn } from '../../solver/game-turn.ts';
import { quietly } from '../../solver/steps.ts';
import type { Move, RankedMoves, SolverOptions, Steps } from '../../solver/types.ts';
import { keepRecent, memo } from '../../solver/util.ts';
import { type Position, positionKey } from '../../wordle/position.ts';
import { suggestionOf } from '../describe.ts';
import { whyObscure } from '../obscure.ts';
import type { Suggestion } from '../types.ts';
import { turnAt } from '../words-left.ts';

/** How many results a yardstick keeps, the most recently used. None takes as much as a kilobyte. */
const REMEMBERED = 4000;

const resultsOf = memo((_: SolverOptions) => new Map<string, unknown>());

export interface Comparison {
  best: Suggestion;
  played: Suggestion;
}

/** The result of some work at a position. The work is not begun if the yardstick remembers one by that name. */
export function* once<Result>(
  yardstick: SolverOptions,
  position: Position,
  name: string,
  work: Steps<Result, unknown>,
): Steps<Result> {
  const results = resultsOf(yardstick);
  const isDated = yardstick.history ?? yardstick.undatedAnswers;
  const key = `${positionKey(isDated ? position : { ...position, date: undefined })} ${name}`;
  const result = (results.get(key) as Result) ?? (yield* quietly(work));
  keepRecent(results, key, result, REMEMBERED);
  return result;
}

/** What a yardstick finds in one position. */
export class Searches {
  readonly turn: GameTurn;

  constructor(
    private readonly position: Position,
    private readonly yardstick: SolverOptions,
  ) {
    this.turn = turnAt(position, yardstick);
  }

  /** A word beside the yardstick's own choice, in a position that some word fits. With no word, that choice twice. */
  *compare(word?: string): Steps<Comparison> {
    const { turn } = this;
    const ranked = yield* once(this.yardstick, this.position, 'ranking', advise(turn, 'standard'));
    const best = suggestionOf(turn, ranked.moves[0]);
    const obscure = whyObscure(turn, best, ranked);
    const move =
      ranked.moves.find((each) => each.word === word) ?? (word && (yield* this.judge(word, ranked)));
    return { best: obscure ? { ...best, obscure } : best, played: move ? suggestionOf(turn, move) : best };
  }

  /** A word's figures from a search of its own. Only an opener's depend on the ranking `beside` it. */
  *judge(word: string, beside?: RankedMoves): Steps<Move> {
    const search = judge(this.turn, word, 'standard', beside);
    return (yield* once(this.yardstick, this.position, `judge ${word}`, search)).moves[0];
  }
}
