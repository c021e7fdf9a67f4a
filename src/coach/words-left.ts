// The first part of an analysis: which words still fit, and how the game stands.

import { GameTurn, likelyIn } from '../solver/game-turn.ts';
import { setupOf } from '../solver/setup.ts';
import { checkedRows, outcomeOf, type Position, wordsThatFit } from '../wordle/position.ts';
import { candidatesOf } from './describe.ts';
import { repairsFor } from './repairs.ts';
import type { AnalyseOptions, Standing, WordsLeft } from './types.ts';

const GIVEAWAY_PROBABILITY = 0.9;

/** The position as the solver works on it. */
export function turnAt({ rows, hard, date, custom }: Position, options: AnalyseOptions): GameTurn {
  const setup = setupOf({ ...options, hard, date, custom });
  return GameTurn.at(setup, checkedRows(rows, setup.lexicon.length));
}

export function statusOf({ rows, candidates }: GameTurn): Standing['status'] {
  const outcome = outcomeOf(rows);
  // The game may know a word that we do not; a win needs only to agree with the rows above it.
  const fitting = outcome === 'won' ? wordsThatFit([rows[rows.length - 1].word], rows) : candidates;
  return fitting.length > 0 ? outcome : 'impossible';
}

export function standingOf(position: Position, turn: GameTurn): Standing {
  const status = statusOf(turn);
  const count = turn.candidates.length;
  const { accepted, answers } = turn.setup.lexicon;
  return {
    position: { ...position, rows: turn.rows },
    status,
    count,
    likelyCount: likelyIn(turn),
    widened: turn.widened && count > 0,
    givesAway: status !== 'won' && count > 0 && turn.probability(0) >= GIVEAWAY_PROBABILITY,
    repairs: status === 'impossible' ? repairsFor(turn.rows, [...new Set([...accepted, ...answers])]) : [],
  };
}

export function wordsLeftIn(position: Position, options: AnalyseOptions): WordsLeft {
  const turn = turnAt(position, options);
  return { ...standingOf(position, turn), candidates: candidatesOf(turn) };
}
