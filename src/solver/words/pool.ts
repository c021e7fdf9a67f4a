import { isDate, type PastAnswer } from '../../wordle/dates.ts';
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

interface Pools {
  curated: Pool;
  all: Pool;
  /** `likely` without past answers, which reviews use. It is kept apart, so that a review does not evict `latest`. */
  likely?: Pool;
  /** `likely` with the past answers that were last asked for. */
  latest?: { pool: Pool; pastAnswers?: readonly PastAnswer[]; undated?: readonly string[]; date?: string };
}

const poolsOf = memo(
  ({ accepted, answers }: Lexicon): Pools => ({
    curated: { name: 'curated', words: answers, usesPastAnswers: false },
    all: { name: 'all', words: accepted, usesPastAnswers: false },
  }),
);

function nameOf({ pool = 'likely', answers }: SolverOptions): PoolName {
  if (POOL_NAMES.includes(pool)) return answers ? 'curated' : pool;
  throw new InputError(`There is no pool "${pool}"; choose from ${POOL_NAMES.join(', ')}`);
}

export function poolOf(options: SolverOptions, date?: string): Pool {
  if (date !== undefined && !isDate(date)) throw new InputError(`"${date}" is not a date as YYYY-MM-DD`);
  const lexicon = lexiconOf(options);
  const pools = poolsOf(lexicon);
  const name = nameOf(options);
  if (name !== 'likely') return pools[name];

  const { history: pastAnswers, undatedAnswers: undated } = options;
  const usesPastAnswers = Boolean(
    undated?.length || pastAnswers?.some((past) => date === undefined || past.date < date),
  );
  const { words } = pools.all;
  if (!usesPastAnswers || lexicon.isCustom) {
    pools.likely ??= {
      name,
      words,
      odds: lexicon.isCustom ? customOdds(words) : likelyOdds(words, []),
      usesPastAnswers: false,
    };
    return pools.likely;
  }
  const last = pools.latest;
  if (last && last.pastAnswers === pastAnswers && last.undated === undated && last.date === date)
    return last.pool;
  const pool = { name, words, odds: likelyOdds(words, pastAnswers ?? [], date, undated), usesPastAnswers };
  pools.latest = { pool, pastAnswers, undated, date };
  return pool;
}

/** Where a game goes when no word of its pool fits. */
export function widestPool(lexicon: Lexicon): Pool {
  return poolsOf(lexicon).all;
}

export function poolWords(options: SolverOptions = {}): readonly string[] {
  const { accepted, answers } = lexiconOf(options);
  return nameOf(options) === 'curated' ? answers : accepted;
}
