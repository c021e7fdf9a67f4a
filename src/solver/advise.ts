import { favouriteAt } from './favourite.ts';
import type { GameTurn } from './game-turn.ts';
import { OPENER_TOLERANCE, type Opening, openingFor } from './openings.ts';
import { estimate, playOut, rankedWords, SUGGESTION_COUNT } from './prospects.ts';
import { finish, quietly } from './steps.ts';
import type { Effort, Move, RankedMoves, Steps, Strategy } from './types.ts';
import { memo } from './util.ts';
import type { Pool } from './words/pool.ts';

/** Keeps the playouts of five suggestions to about a second. */
function playoutPairs(effort: Effort): number {
  return effort === 'standard' ? 60_000_000 : Infinity;
}

function* playedOut(turn: GameTurn, words: string[], effort: Effort): Steps<RankedMoves> {
  const moves: Move[] = [];
  for (const word of words) moves.push(yield* playOut(turn, word, playoutPairs(effort)));
  return { moves, quality: 'heuristic' };
}

/** The strategy's own advice, without the opening table. */
export function* workOut(
  turn: GameTurn,
  effort: Effort,
  seeds: string[] = [],
): Steps<RankedMoves, RankedMoves> {
  const { strategy } = turn.setup;
  if (strategy.searchInSteps) return yield* strategy.searchInSteps(turn, { effort, seeds });
  const words = yield* rankedWords(turn, SUGGESTION_COUNT);
  yield { moves: words.map((word) => estimate(turn, word)), quality: 'heuristic' };
  return yield* playedOut(turn, words, effort);
}

/**
 * The figures of a word that the player names, when the strategy plays on from it. `beside` is the advice
 * that they will be compared with.
 */
export function* judge(
  turn: GameTurn,
  word: string,
  effort: Effort,
  beside?: RankedMoves,
): Steps<RankedMoves> {
  const { strategy } = turn.setup;
  if (!strategy.searchInSteps)
    return { moves: [yield* playOut(turn, word, playoutPairs(effort))], quality: 'heuristic' };
  // An opener gets only as many passes as the suggested ones had. With more it would look better than it is.
  const passes = turn.rows.length === 0 ? beside?.passes : undefined;
  const depth = beside?.sketched ? 'sketch' : effort;
  return yield* quietly(strategy.searchInSteps(turn, { effort: depth, only: word, passes }));
}

/** Puts the usual opener first, unless a word that the search ranks above it also takes clearly fewer guesses. */
function keepingOpener(ranked: RankedMoves, opener: string): RankedMoves {
  const { moves } = ranked;
  const usual = moves.find(({ word }) => word === opener);
  if (!usual) return ranked;
  const first =
    moves
      .slice(0, moves.indexOf(usual))
      .find(({ expectedGuesses }) => expectedGuesses < usual.expectedGuesses - OPENER_TOLERANCE) ?? usual;
  return { ...ranked, moves: [first, ...moves.filter((move) => move !== first)] };
}

/** Openers for lists or odds that are close to the table's, with figures of their own. */
function* refigured(turn: GameTurn, opening: Opening, effort: Effort): Steps<RankedMoves, RankedMoves> {
  const { strategy, pool, hard } = turn.setup;
  const words = opening.moves.map(({ word }) => word);
  yield { moves: words.map((word) => estimate(turn, word)), quality: 'heuristic' };
  if (!strategy.searchInSteps) return yield* playedOut(turn, words, effort);
  // Past answers can make other openers better, so the one-move score picks all but the first. That score
  // sees no traps, so hard mode keeps the table's.
  const seeds = pool.usesPastAnswers && !hard ? words.slice(0, 1) : words;
  if (effort === 'prove') return yield* workOut(turn, effort, words);
  const ranked = yield* quietly(workOut(turn, 'sketch', seeds));
  return { ...keepingOpener(ranked, words[0]), sketched: true };
}

const computedOpeners = memo((_: Pool) => memo((_: Strategy) => new Map<string, RankedMoves>()));

function* strategyMoves(turn: GameTurn, effort: Effort): Steps<RankedMoves, RankedMoves> {
  const { pool, strategy, guessPool, vocabulary, hard, seed, avoidOffensive } = turn.setup;
  const opening = openingFor(turn);
  const wantsProof = effort === 'prove' && strategy.searchInSteps;
  if (opening?.holds && !wantsProof) return { moves: opening.moves, quality: 'opening' };
  const seeds = opening?.moves.map(({ word }) => word);
  if (turn.rows.length > 0) return yield* workOut(turn, effort, seeds);

  const known = computedOpeners(pool)(strategy);
  const key = [guessPool, vocabulary, hard, seed, avoidOffensive, effort].join();
  const ranked =
    known.get(key) ??
    (yield* opening?.isClose ? refigured(turn, opening, effort) : workOut(turn, effort, seeds));
  known.set(key, ranked);
  return ranked;
}

/** The player's own word, and after it the strategy's, unless those would take a search of the empty board. */
function* withFavourite(turn: GameTurn, favourite: string, effort: Effort): Steps<RankedMoves, RankedMoves> {
  const opening = openingFor(turn);
  const before = (first: Move, moves: Move[]): Move[] =>
    [first, ...moves.filter(({ word }) => word !== favourite)].slice(0, SUGGESTION_COUNT);
  const stored = opening?.holds ? opening.moves : [];
  if (effort === 'prove' || !stored.some(({ word }) => word === favourite)) {
    const others = stored.map(({ word }) => estimate(turn, word));
    yield { moves: before(estimate(turn, favourite), others), quality: 'heuristic' };
  }
  const usual =
    opening?.holds || opening?.isClose || turn.rows.length > 0
      ? yield* quietly(strategyMoves(turn, 'standard'))
      : undefined;
  const listed = usual?.moves.find(({ word }) => word === favourite);
  if (usual && listed && effort !== 'prove') {
    const isOvertaken = usual.quality === 'proven' && listed !== usual.moves[0];
    return {
      ...usual,
      moves: before(listed, usual.moves),
      quality: isOvertaken ? 'searched' : usual.quality,
    };
  }
  const { moves, quality, passes } = yield* judge(
    turn,
    favourite,
    effort,
    effort === 'prove' ? undefined : usual,
  );
  // Its figures may be exact, but nothing shows the player's opener to be the best one.
  return {
    moves: before(moves[0], usual?.moves ?? []),
    quality: quality === 'proven' ? 'searched' : quality,
    passes,
    ...(usual?.sketched && effort !== 'prove' && { sketched: true }),
  };
}

/** What to play: a quick answer first, then better ones. */
export function advise(turn: GameTurn, effort: Effort): Steps<RankedMoves, RankedMoves> {
  const favourite = favouriteAt(turn);
  return favourite ? withFavourite(turn, favourite, effort) : strategyMoves(turn, effort);
}

/** The first word of `advise`, without working out figures that do not decide it. */
export function choose(turn: GameTurn, effort: Effort): string {
  const favourite = favouriteAt(turn);
  if (favourite) return favourite;
  if (turn.setup.strategy.searchInSteps) return finish(strategyMoves(turn, effort)).moves[0].word;
  const opening = openingFor(turn);
  return opening?.holds || opening?.isClose ? opening.moves[0].word : finish(rankedWords(turn, 1))[0];
}
