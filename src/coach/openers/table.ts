// The table of every everyday word as an opener, and the standing of any opener against it.
import { GameTurn, type Setup } from '../../solver/game-turn.ts';
import { setupOf } from '../../solver/setup.ts';
import type { Steps } from '../../solver/types.ts';
import { memo } from '../../solver/util.ts';
import type { Pool } from '../../solver/words/pool.ts';
import { bestPartners, byGuesses, type Rating, rateOpener } from './rate.ts';

export const MODES = ['normal', 'hard'] as const;

export type Mode = (typeof MODES)[number];

/** How the quick figures of a sample of words compare with the standard search's. */
export interface Calibration {
  /** The mean gaps, which are added to every figure. */
  guesses: number;
  losses: number;
  /** In guesses: nine in ten of the sample are then this close. */
  margin: number;
}

/** The content of `data/on-demand/openers.json`. */
export interface OpenerTable extends Record<Mode, Calibration> {
  /** Entries as `entryFor` writes them, joined by commas. */
  entries: string;
}

/** A rating beside the table's. */
export interface RankedOpener extends Rating {
  /** One more than the number of everyday words that take fewer guesses. */
  rank: number;
  /** The guesses that it takes in 365 games beyond the table's best word; below zero if it beats that. */
  extraPerYear: number;
}

const UNITS = 10_000;
const GAMES_A_YEAR = 365;

/** Words less likely than this are sampled. They are most of the words, and so most of a search's work. */
const RARE = 1 / 20_000;

/** Keeps one rare word each time that their odds add up to `RARE`, and gives it those odds. */
const sampled = memo((pool: Pool): Pool => {
  const odds = pool.odds as Float64Array;
  const least = RARE * odds.reduce((a, b) => a + b);
  let owed = 0;
  const sample = [...odds.keys()].filter((i) => {
    if (odds[i] >= least) return true;
    owed += odds[i];
    if (owed < least) return false;
    owed -= least;
    return true;
  });
  return {
    ...pool,
    words: sample.map((i) => pool.words[i]),
    odds: Float64Array.from(sample, (i) => Math.max(odds[i], least)),
  };
});

/** The empty board that the table's words were rated on: the solver's defaults, with the rare words sampled. */
export function tableStart(mode: Mode): GameTurn {
  const setup = setupOf({ hard: mode === 'hard' });
  return GameTurn.at({ ...setup, pool: sampled(setup.pool) }, []);
}

/** Whether a game under these options is the one that the table's figures are for. */
export function fitsTable(setup: Setup): boolean {
  const own = setupOf({});
  const sameWords = setup.lexicon.accepted === own.lexicon.accepted && setup.pool.words === own.pool.words;
  const sameOdds = setup.pool.name === own.pool.name && !setup.pool.usesPastAnswers;
  const samePlay = (['strategy', 'guessPool', 'vocabulary'] as const).every(
    (name) => setup[name] === own[name],
  );
  return !setup.lexicon.custom && sameWords && sameOdds && samePlay;
}

/** A quick rating's guesses and losses in 10,000 games. */
function unitsOf({ expectedGuesses, winChance }: Rating): number[] {
  return [expectedGuesses, 1 - winChance].map((figure) => Math.round(figure * UNITS));
}

function calibrated([guesses, losses]: number[], gaps: Calibration): Omit<Rating, 'words'> {
  return {
    expectedGuesses: guesses / UNITS + gaps.guesses,
    winChance: Math.min(1, 1 - losses / UNITS - gaps.losses),
  };
}

/** A word with its quick guesses and losses in each mode: "slate 34970 0 35810 27". */
export function entryFor(ratings: readonly Rating[]): string {
  return [ratings[0].words[0], ...ratings.flatMap(unitsOf)].join(' ');
}

const rankings = memo((table: OpenerTable): Rating[][] => {
  const entries = table.entries.split(',').map((entry) => entry.split(' '));
  return MODES.map((mode, i) =>
    entries
      .map(([word, ...units]) => ({
        words: [word],
        ...calibrated(units.slice(2 * i).map(Number), table[mode]),
      }))
      .sort(byGuesses),
  );
});

/** Every word of the table, best first. */
export function rankingOf(table: OpenerTable, mode: Mode): readonly Rating[] {
  return rankings(table)[MODES.indexOf(mode)];
}

export function listedIn(table: OpenerTable, mode: Mode, words: readonly string[]): Rating | undefined {
  return words.length === 1 ? rankingOf(table, mode).find((each) => each.words[0] === words[0]) : undefined;
}

/** Places one of the table's ratings, or one that was made like them. */
export function rankedOpener(table: OpenerTable, mode: Mode, rating: Rating): RankedOpener {
  const ranking = rankingOf(table, mode);
  const { expectedGuesses } = rating;
  const ahead = ranking.findIndex((other) => other.expectedGuesses >= expectedGuesses);
  return {
    ...rating,
    rank: 1 + (ahead < 0 ? ranking.length : ahead),
    extraPerYear: GAMES_A_YEAR * (expectedGuesses - ranking[0].expectedGuesses),
  };
}

function quickStanding(table: OpenerTable, mode: Mode, quick: Rating): RankedOpener {
  return rankedOpener(table, mode, { ...quick, ...calibrated(unitsOf(quick), table[mode]) });
}

/** Looks an opener up, or else works it out as the table's own words were. */
export function* standingInSteps(
  table: OpenerTable,
  mode: Mode,
  words: readonly string[],
): Steps<RankedOpener, number> {
  const listed = listedIn(table, mode, words);
  if (listed) return rankedOpener(table, mode, listed);
  return quickStanding(table, mode, yield* rateOpener(tableStart(mode), words, 'quick'));
}

/** The best pairs that begin with the word, in normal mode, best first. */
export function* partnerStandings(table: OpenerTable, word: string): Steps<RankedOpener[], number> {
  const pairs = yield* bestPartners(tableStart('normal'), word, 'quick');
  return pairs.map((pair) => quickStanding(table, 'normal', pair));
}
