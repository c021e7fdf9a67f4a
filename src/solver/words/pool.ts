import { isDate } from '../../wordle/dates.ts';
import { InputError } from '../../wordle/input-error.ts';
import { customOdds } from '../odds/custom.ts';
import { likelyOdds } from '../odds/model.ts';
import type { PoolName, SolverOptions } from '../types.ts';
import { memo } from '../util.ts';
import { type Lexicon, lexiconOf } from './lexicon.ts';

export const POOL_NAMES: readonly PoolName[] = ['likely', 'curated', 'all'];

/** The words that may be the answer. */
export interface Pool {
  /** Answers given by the caller count as `curated`. */
  name: PoolName;
  /** Sorted. */
  words: readonly string[];
  /** Undefined when the words are equally likely. */
  odds?: Float64Array;
  /** Whether past answers shaped the odds. */
  usesPastAnswers: boolean;
}

const evenPools = memo(
  ({ accepted, answers }: Lexicon): Record<'curated' | 'all', Pool> => ({
    curated: { name: 'curated', words: answers, usesPastAnswers: false },
    all: { name: 'all', words: accepted, usesPastAnswers: false },
  }),
);

/** `likely` without past answers, which reviews use. It is kept apart, so that a review does not evict the latest. */
const plainLikely = memo(({ accepted: words, custom }: Lexicon): Pool => {
  const odds = custom ? customOdds(words) : likelyOdds(words, []);
  return { name: 'likely', words, odds, usesPastAnswers: false };
});

/** `likely` with the past answers that were last asked for, and what it was made from. */
const latestOf = memo((_: Lexicon): { pool?: Pool; from?: unknown[] } => ({}));

function nameOf({ pool = 'likely', answers }: SolverOptions): PoolName {
  if (POOL_NAMES.includes(pool)) return answers ? 'curated' : pool;
  throw new InputError(`There is no pool "${pool}"; choose from ${POOL_NAMES.join(', ')}`);
}

export function poolOf(options: SolverOptions, date?: string): Pool {
  if (date !== undefined && !isDate(date)) throw new InputError(`"${date}" is not a date as YYYY-MM-DD`);
  const lexicon = lexiconOf(options);
  const name = nameOf(options);
  if (name !== 'likely') return evenPools(lexicon)[name];

  const { history: dated, undatedAnswers: undated } = options;
  const hasPast = undated?.length || dated?.some((past) => date === undefined || past.date < date);
  if (!hasPast || lexicon.custom) return plainLikely(lexicon);
  const [latest, from, words] = [latestOf(lexicon), [dated, undated, date], lexicon.accepted];
  if (latest.pool && from.every((each, i) => each === latest.from?.[i])) return latest.pool;
  latest.from = from;
  latest.pool = { name, words, odds: likelyOdds(words, dated ?? [], date, undated), usesPastAnswers: true };
  return latest.pool;
}

/** Where a game goes when no word of its pool fits. */
export function widestPool(lexicon: Lexicon): Pool {
  return evenPools(lexicon).all;
}

export function poolWords(options: SolverOptions = {}): readonly string[] {
  const { accepted, answers } = lexiconOf(options);
  return nameOf(options) === 'curated' ? answers : accepted;
}
