// The slow part of an analysis: what to play, and how the player's own word compares.

import { advise, judge } from '../solver/advise.ts';
import type { GameTurn } from '../solver/game-turn.ts';
import { withInterim } from '../solver/steps.ts';
import type { Effort, RankedMoves, Steps } from '../solver/types.ts';
import { UNLISTED } from '../wording/advice.ts';
import { noWordFits } from '../wording/ending.ts';
import { parseWord } from '../wordle/word.ts';
import { bucketsOf, candidatesOf, suggestionOf } from './describe.ts';
import { ruledOutBy } from './explain.ts';
import { whyObscure } from './obscure.ts';
import { trapIn } from './trap.ts';
import type { AnalyseOptions, Ranking, Tried } from './types.ts';
import { statusOf } from './words-left.ts';

function* tryOut(turn: GameTurn, word: string, ranked: RankedMoves, effort: Effort): Steps<Tried> {
  const move =
    ranked.moves.find((each) => each.word === word) ?? (yield* judge(turn, word, effort, ranked)).moves[0];
  const suggestion = suggestionOf(turn, move);
  const clash = ruledOutBy(word, turn.rows);
  let reason = clash ?? 'It fits every clue, but is not on the list of answers.';
  if (suggestion.isCandidate) reason = 'It fits every clue and can be the answer.';
  if (suggestion.unlisted) reason = `It is ${UNLISTED}. ${clash ?? 'It fits every clue.'}`;
  return { ...suggestion, legal: true, reason, split: bucketsOf(turn, word) };
}

/** The ranking before any word has been ranked. It is final when the game is over, or the board impossible. */
export function unranked(turn: GameTurn): Ranking {
  const { strategy, vocabulary } = turn.setup;
  const final = statusOf(turn) !== 'playing';
  const trap = final ? undefined : trapIn(turn, candidatesOf(turn), []);
  return {
    strategy: strategy.name,
    vocabulary,
    suggestions: [],
    quality: 'heuristic',
    final,
    ...(trap && { trap }),
  };
}

/** Yields a quick ranking and then better ones, pausing every few milliseconds, and returns the last. */
export function* rankInSteps(turn: GameTurn, options: AnalyseOptions): Steps<Ranking, Ranking> {
  const { length, custom } = turn.setup.lexicon;
  const word = options.tryWord === undefined ? undefined : parseWord(options.tryWord, length);
  const base = unranked(turn);
  if (base.final) {
    const reason =
      statusOf(turn) === 'impossible' ? `${noWordFits({ custom })} this board` : 'The game is over';
    return word ? { ...base, tried: { word, legal: false, reason } } : base;
  }

  const reason = word && turn.objection(word);
  if (word && reason) base.tried = { word, legal: false, reason };
  const present = (ranked: RankedMoves, final: boolean): Ranking => {
    const { moves, quality, progress } = ranked;
    const suggestions = moves.map((move) => {
      const suggestion = suggestionOf(turn, move);
      const obscure = whyObscure(turn, suggestion, ranked);
      return obscure ? { ...suggestion, obscure } : suggestion;
    });
    const trap = base.trap && trapIn(turn, candidatesOf(turn), suggestions);
    return { ...base, suggestions, quality, final, ...(trap && { trap }), ...(progress && { progress }) };
  };
  const effort = options.prove ? 'prove' : 'standard';
  const ranked = yield* withInterim(advise(turn, effort), (interim) => present(interim, false));
  const ranking = present(ranked, true);
  if (word && !reason) {
    // The word's own proof may take as long again, and the player may not wait for it.
    if (options.prove) yield { ...ranking, final: false };
    ranking.tried = yield* tryOut(turn, word, ranked, effort);
  }
  return ranking;
}
