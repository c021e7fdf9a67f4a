// What there is to say about obscure words under the vocabulary `everyday`: why one is offered all the
// same, and what allowing them all would gain.

import { advise } from '../solver/advise.ts';
import type { GameTurn } from '../solver/game-turn.ts';
import { quietly } from '../solver/steps.ts';
import type { Move, RankedMoves, Steps } from '../solver/types.ts';
import { howWellKnown, isEveryday, isUnpleasant, WELL_KNOWN } from '../solver/words/lists.ts';
import { EXTRA_WIN_IN, REAL_CHANCE_IN } from '../solver/words/vocabulary.ts';
import { guessesInGames, ROUNDING } from '../wording/numbers.ts';
import type { Position } from '../wordle/position.ts';
import { suggestionOf } from './describe.ts';
import type { AnalyseOptions, Obscure, StrictOptimum, Suggestion } from './types.ts';
import { turnAt } from './words-left.ts';

function chanceReason({ candidates }: GameTurn, probability: number): string {
  if (candidates.length === 1) return 'the only one that fits';
  if (probability < 1 / REAL_CHANCE_IN - ROUNDING) return 'no word left is likelier';
  if (probability > 0.99) return 'almost certainly the answer';
  return `it is the answer ${Math.round(100 * probability)} times in 100`;
}

/** Why a suggestion that is no everyday word is offered. A word that the player or a script fixed has no reason. */
export function whyObscure(turn: GameTurn, suggestion: Suggestion, ranked: RankedMoves): Obscure | undefined {
  const { word, isCandidate, probability, winChance } = suggestion;
  if (turn.setup.vocabulary === 'all' || isEveryday(word)) return undefined;
  const pleasant = howWellKnown(word) >= WELL_KNOWN ? 'Not in every dictionary' : 'An unusual word';
  const lead = isUnpleasant(word) ? 'Not a pleasant word' : pleasant;
  if (isCandidate && turn.offered.includes(word))
    return { kind: 'likely', text: `${lead}, but ${chanceReason(turn, probability)}.` };
  const next = ranked.moves.find((move) => turn.inVocabulary(move.word));
  const extra = next ? winChance - next.winChance : 0;
  if (ranked.quality === 'heuristic' || extra < 1 / EXTRA_WIN_IN - ROUNDING) return undefined;
  const games = Math.round(100 * extra);
  const more = `${games} more ${games === 1 ? 'game' : 'games'} in 100`;
  return { kind: 'wins', text: `${lead}, but it wins about ${more} than the best everyday word.` };
}

/** Gains below these round to nothing on screen. */
const LEAST_GUESSES = 0.005;
const LEAST_WINS = 0.0005;

function gainText(guesses: number, wins: number): string {
  const amount = guessesInGames(Math.abs(guesses));
  const games = wins < 0.0095 ? [Math.round(1000 * wins), '1,000'] : [Math.round(100 * wins), '100'];
  const winning = `win ${games[0]} more ${games[0] === 1 ? 'game' : 'games'} in ${games[1]}`;
  if (wins < LEAST_WINS)
    return guesses < LEAST_GUESSES ? 'It would gain next to nothing.' : `It would save ${amount}.`;
  if (Math.abs(guesses) < LEAST_GUESSES) return `It would ${winning}.`;
  return `It would ${winning}, ${guesses > 0 ? 'and save' : 'at a cost of'} ${amount}.`;
}

/** The best play with every word allowed, beside the `shown` guess. This is a second search. */
export function* strictOptimum(
  position: Position,
  options: AnalyseOptions,
  shown: Move,
): Steps<StrictOptimum> {
  const strict = turnAt(position, { ...options, strategy: 'best', vocabulary: 'all', firstGuess: undefined });
  const { moves, quality } = yield* quietly(advise(strict, 'standard'));
  const move = moves.find(({ word }) => word === shown.word || !isUnpleasant(word)) ?? moves[0];
  const savedGuesses = shown.expectedGuesses - move.expectedGuesses;
  const extraWins = move.winChance - shown.winChance;
  return {
    ...suggestionOf(strict, move),
    quality,
    savedGuesses,
    extraWins,
    text: gainText(savedGuesses, extraWins),
  };
}
