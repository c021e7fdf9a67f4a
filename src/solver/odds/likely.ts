import parameters from '../../../data/odds.json' with { type: 'json' };
import type { PastAnswer } from '../../wordle/dates.ts';
import { type Odds, oddsModel } from './model.ts';

let model: Odds | undefined;

/**
 * Each word's chance of being the answer on `date`, given the answers before it. With none of those
 * the date makes no difference; with no date, the puzzle is the day after the history's last.
 */
export function likelyOdds(
  words: readonly string[],
  history: readonly PastAnswer[],
  date?: string,
): Float64Array {
  model ??= oddsModel(parameters);
  return model(words, history, date);
}
