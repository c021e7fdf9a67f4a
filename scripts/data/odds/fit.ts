import { oddsModel } from '../../../src/solver/odds/model.ts';
import {
  curatedChance,
  type GapParameters,
  gapWeight,
  type Kind,
  type OddsParameters,
  type Past,
  pastBefore,
  type ShareParameters,
  sharesOf,
} from '../../../src/solver/odds/past.ts';
import { appealOf, TRAITS, type Traits, traitsOf } from '../../../src/solver/odds/traits.ts';
import { ACCEPTED_WORDS, CURATED_WORDS, isCurated } from '../../../src/solver/words/lists.ts';
import { type PastAnswer, puzzleNumber } from '../../../src/wordle/dates.ts';
import { InputError } from '../../../src/wordle/input-error.ts';
import { minimise } from './minimise.ts';

/** Until an editor took over on this date, the answers were a shuffle of the curated words. */
const FIRST_EDITED_DAY = puzzleNumber('2022-11-07');
/** A normal prior of this spread keeps a trait that no answer has yet had from becoming impossible. */
const PRIOR_SPREAD = 3;

interface Day {
  answer: string;
  kind: Kind;
  /** The curated words unplayed before it. */
  stock: number;
}

function daysOf(history: readonly PastAnswer[]): Day[] {
  if (history.length <= FIRST_EDITED_DAY || history.some(({ date }, day) => puzzleNumber(date) !== day)) {
    throw new InputError('Fitting needs every answer from the first puzzle on, into 2023 at least');
  }
  let stock = CURATED_WORDS.length;
  return [...(pastBefore(history) as Past).kinds].map(([day, kind]) => {
    const before = stock;
    if (kind === 'curated') stock -= 1;
    return { answer: history[day].answer, kind, stock: before };
  });
}

function penalty(values: Record<string, number>): number {
  return Object.values(values).reduce((sum, value) => sum + (value / PRIOR_SPREAD) ** 2 / 2, 0);
}

/** Which word is picked, given its kind. */
function fitTaste(days: readonly Day[]): GapParameters & { taste: Traits } {
  const words = [...new Set([...ACCEPTED_WORDS, ...days.map(({ answer }) => answer)])];
  const traits = words.map(traitsOf);
  const played = days.map(({ answer }) => words.indexOf(answer));
  const loss = (point: Traits & { logFloor: number; gapPower: number }): number => {
    const gaps = { gapFloor: Math.exp(point.logFloor), gapPower: point.gapPower };
    const appeals = traits.map((each) => appealOf(each, point));
    const left = { curated: 0, outsider: 0 };
    for (const [i, word] of words.entries()) left[isCurated(word) ? 'curated' : 'outsider'] += appeals[i];
    const lastPlayed = new Map<number, number>();
    let sum = penalty(point);
    for (const [day, { kind }] of days.entries()) {
      const word = played[day];
      if (kind === 'repeat') {
        const weight = (each: number): number =>
          appeals[each] * gapWeight(day - (lastPlayed.get(each) as number), gaps);
        sum -= Math.log(weight(word) / [...lastPlayed.keys()].reduce((all, each) => all + weight(each), 0));
      } else {
        if (day >= FIRST_EDITED_DAY) sum -= Math.log(appeals[word] / left[kind]);
        left[kind] -= appeals[word];
      }
      lastPlayed.set(word, day);
    }
    return sum;
  };
  const neutral = Object.fromEntries(TRAITS.map((trait) => [trait, 0])) as Traits;
  const { logFloor, gapPower, ...taste } = minimise(loss, { ...neutral, logFloor: 0, gapPower: 1 });
  return { taste, gapFloor: Math.exp(logFloor), gapPower };
}

/** The log-loss of each day's kind, forecast from the days before it. */
function kindLoss(days: readonly Day[], parameters: ShareParameters): number {
  const recent = { curated: 0, outsider: 0, repeat: 0 };
  let sum = 0;
  for (const [day, { kind, stock }] of days.entries()) {
    if (day >= FIRST_EDITED_DAY) sum -= Math.log(sharesOf(stock, recent, 1, parameters)[kind]);
    recent[kind] += 1;
    for (const each of ['curated', 'outsider', 'repeat'] as const)
      recent[each] *= 2 ** (-1 / parameters.halfLife);
  }
  return sum;
}

function fitShares(days: readonly Day[]): ShareParameters {
  const fresh = days.slice(FIRST_EDITED_DAY).filter(({ kind }) => kind !== 'repeat');
  const trend = minimise(
    (point) =>
      fresh.reduce((sum, { kind, stock }) => {
        const curated = curatedChance(stock, point);
        return sum - Math.log(kind === 'curated' ? curated : 1 - curated);
      }, penalty(point)),
    { outsiderLogOdds: -3, scarcity: 1 },
  );
  // Memory is for changes of policy that the parameters do not foresee. The start of repeats was one,
  // so memory is fitted with a prior that does not know of it.
  const unforeseen = { ...trend, repeatShare: 1 / days.length };
  const memory = (logs: { halfLife: number; priorDays: number }): ShareParameters => ({
    ...unforeseen,
    halfLife: Math.exp(logs.halfLife),
    priorDays: Math.exp(logs.priorDays),
  });
  const fitted = memory(minimise((logs) => kindLoss(days, memory(logs)), { halfLife: 4, priorDays: 3 }));
  const sinceRepeats = days.slice(days.findIndex(({ kind }) => kind === 'repeat') + 1);
  const repeats = sinceRepeats.filter(({ kind }) => kind === 'repeat').length;
  return { ...fitted, repeatShare: (repeats + 0.5) / (sinceRepeats.length + 1) };
}

/** It matters most with no history. Those odds serve archive games too, so every edited day judges them. */
function fitChoosiness(days: readonly Day[], others: Omit<OddsParameters, 'choosiness'>): number {
  const answers = days.slice(FIRST_EDITED_DAY).map(({ answer }) => answer);
  const words = [...new Set([...answers, ...ACCEPTED_WORDS])];
  const played = answers.map((answer) => words.indexOf(answer));
  const loss = ({ choosiness }: { choosiness: number }): number => {
    if (choosiness < 0 || choosiness > 1) return Number.POSITIVE_INFINITY;
    const odds = oddsModel({ ...others, choosiness })(words, []);
    return played.reduce((sum, word) => sum - Math.log(odds[word]), 0);
  };
  return minimise(loss, { choosiness: 0.5 }).choosiness;
}

/** With every day known, log-loss is the sum of a part for the kind and a part for the word, so each is fitted alone. */
export function fitOdds(history: readonly PastAnswer[]): OddsParameters {
  const days = daysOf(history);
  // Odds without past answers serve old games as well as new ones, so they look no further ahead than the fit.
  const typicalPuzzle = days.length;
  const others = { ...fitTaste(days), ...fitShares(days), typicalPuzzle };
  return { ...others, choosiness: fitChoosiness(days, others) };
}
