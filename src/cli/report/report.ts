import { spellOpener } from '../../formats/opener.ts';
import type { Benchmark } from '../../library/benchmark.ts';
import type { PlayOptions } from '../../solver/types.ts';
import { poolWords } from '../../solver/words/pool.ts';
import { counted, whole } from '../../wording/numbers.ts';

/** What a run of many games found, ready for any of the formats. */
export interface Report {
  title: string;
  notes: string[];
  results: Benchmark[];
  /** Set by `compare`, whose output is a list of strategies even when there is only one. */
  comparison?: boolean;
}

/** The labels of a benchmark's `distribution`: won in so many guesses, or lost. */
export const OUTCOMES = ['1', '2', '3', '4', '5', '6', 'Lost'];

const UNWEIGHTED = 'Every word counts once, however unlikely';
const BACKTEST = '; "sidle backtest" measures real puzzles.';

export function conditionsOf(options: PlayOptions): string[] {
  const { custom, pool, answers, guessPool, firstGuess, secondGuess, hard } = options;
  return [
    custom && `a friend's puzzle of ${custom} letters`,
    answers ? 'the given answers' : `pool ${pool}`,
    guessPool && `guessing from ${guessPool === 'all' ? 'all words' : 'the candidates'}`,
    firstGuess && `opening with ${spellOpener(secondGuess ? [firstGuess, secondGuess] : [firstGuess])}`,
    hard && 'hard mode',
  ].filter((each) => typeof each === 'string');
}

export function poolReport(results: Benchmark[], options: PlayOptions): Report {
  const [{ games }] = results;
  const size = poolWords(options).length;
  const words = games < size ? `${whole(games)} of ${counted(size, 'word')}` : counted(size, 'word');
  return {
    title: [words, ...conditionsOf(options)].join(', '),
    notes:
      options.pool === 'likely' && !options.answers ? [UNWEIGHTED + (options.custom ? '.' : BACKTEST)] : [],
    results,
  };
}
