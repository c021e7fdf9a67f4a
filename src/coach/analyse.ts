import { advise, judge } from '../solver/advise.ts';
import { GameTurn, likelyIn } from '../solver/game-turn.ts';
import { setupOf } from '../solver/setup.ts';
import { finish, withInterim } from '../solver/steps.ts';
import type { Effort, RankedMoves, Steps } from '../solver/types.ts';
import { UNLISTED } from '../wording/advice.ts';
import { checkedRows, outcomeOf, type Position, wordsThatFit } from '../wordle/position.ts';
import { parseWord } from '../wordle/word.ts';
import { bucketsOf, candidatesOf, suggestionOf } from './describe.ts';
import { ruledOutBy } from './explain.ts';
import { nudgesFor } from './hints.ts';
import { strictOptimum, whyObscure } from './obscure.ts';
import { repairsFor } from './repairs.ts';
import { trapIn } from './trap.ts';
import type { AnalyseOptions, Analysis, Tried } from './types.ts';

const GIVEAWAY_PROBABILITY = 0.9;

function statusOf({ rows, candidates }: GameTurn): Analysis['status'] {
  const outcome = outcomeOf(rows);
  // The game may know a word that we do not; a win needs only to agree with the rows above it.
  const fitting = outcome === 'won' ? wordsThatFit([rows[rows.length - 1].word], rows) : candidates;
  return fitting.length > 0 ? outcome : 'impossible';
}

/** All of an analysis that does not depend on the strategy. */
function survey(position: Position, turn: GameTurn): Analysis {
  const status = statusOf(turn);
  const candidates = candidatesOf(turn);
  const { accepted, answers } = turn.setup.lexicon;
  const found = {
    position,
    status,
    strategy: turn.setup.strategy.name,
    vocabulary: turn.setup.vocabulary,
    count: candidates.length,
    likelyCount: likelyIn(turn),
    candidates,
    suggestions: [],
    quality: 'heuristic' as const,
    final: true,
    widened: turn.widened && candidates.length > 0,
    givesAway: status !== 'won' && candidates.length > 0 && candidates[0].probability >= GIVEAWAY_PROBABILITY,
    repairs: status === 'impossible' ? repairsFor(turn.rows, [...new Set([...accepted, ...answers])]) : [],
  };
  return { ...found, nudges: status === 'playing' ? nudgesFor(found) : {} };
}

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

/** Yields a quick analysis and then better ones, pausing every few milliseconds, and returns the last. */
export function* analyseInSteps(given: Position, options: AnalyseOptions = {}): Steps<Analysis, Analysis> {
  const position = { ...given, rows: checkedRows(given.rows) };
  const word = options.tryWord === undefined ? undefined : parseWord(options.tryWord);
  const played = { ...options, hard: position.hard, date: position.date };
  const turn = GameTurn.at(setupOf(played), position.rows);
  const base = survey(position, turn);
  if (base.status !== 'playing') {
    const reason = base.status === 'impossible' ? 'No word fits this board' : 'The game is over';
    return word ? { ...base, tried: { word, legal: false, reason } } : base;
  }

  const reason = word && !options.tryAnyway ? turn.objection(word) : undefined;
  if (word && reason) base.tried = { word, legal: false, reason };
  const present = (ranked: RankedMoves, final: boolean): Analysis => {
    const { moves, quality, progress } = ranked;
    const suggestions = moves.map((move) => {
      const suggestion = suggestionOf(turn, move);
      const obscure = whyObscure(turn, suggestion, ranked);
      return obscure ? { ...suggestion, obscure } : suggestion;
    });
    const trap = trapIn(position, base.candidates, suggestions);
    return { ...base, suggestions, quality, final, ...(trap && { trap }), ...(progress && { progress }) };
  };
  const effort = options.prove ? 'prove' : 'standard';
  const ranked = yield* withInterim(advise(turn, effort), (interim) => present(interim, false));
  const analysis = present(ranked, true);
  if (word && !reason) {
    // The word's own proof may take as long again, and the player may not wait for it.
    if (options.prove) yield { ...analysis, final: false };
    analysis.tried = yield* tryOut(turn, word, ranked, effort);
  }
  if (options.strict && turn.setup.vocabulary === 'everyday')
    analysis.strict = yield* strictOptimum(turn, played, ranked.moves[0]);
  return analysis;
}

export function analyse(position: Position, options: AnalyseOptions = {}): Analysis {
  return finish(analyseInSteps(position, options));
}
