import { choose, judge } from '../../solver/advise.ts';
import type { GameTurn } from '../../solver/game-turn.ts';
import { openingFor } from '../../solver/openings.ts';
import { type Depth, type Prospects, promisingPartners, searchOpener } from '../../solver/search/rating.ts';
import { shortlistFor } from '../../solver/search/search.ts';
import { withInterim } from '../../solver/steps.ts';
import { best } from '../../solver/strategies/best.ts';
import type { Steps } from '../../solver/types.ts';
import { allGreen, type Pattern, patternToString } from '../../wordle/feedback.ts';
import { brokenRule, hardModeRulesOf } from '../../wordle/hard-mode.ts';

/** An opener, which is one word or a fixed pair, with its figures over a whole game. */
export interface Rating extends Prospects {
  words: string[];
  /** For a pair in hard mode: the share of games in which the rules allow its second word. */
  secondAllowed?: number;
}

/** How many partners are played out, of those that a one-move estimate likes best. */
const PARTNERS_TRIED = 20;

/** A pair's second word is played whatever the first shows, unless that wins or hard mode forbids it. */
function secondAfter(
  { hard }: GameTurn,
  [first, second]: readonly string[],
  pattern: Pattern,
): string | undefined {
  if (!second || pattern === allGreen(first.length)) return undefined;
  const row = { word: first, colours: patternToString(pattern, first.length) };
  return hard && brokenRule(second, hardModeRulesOf([row])) ? undefined : second;
}

/** The figures under a strategy other than `best`, from playing it on after each colouring. */
function* playOpener(start: GameTurn, words: readonly string[]): Steps<Prospects, number> {
  const total = { expectedGuesses: 1, winChance: 1 };
  let done = 0;
  for (const [pattern, bucket] of start.split(words[0])) {
    done += bucket.length;
    if (pattern === allGreen(words[0].length)) continue;
    const turn = start.after(words[0], pattern, bucket);
    const word = secondAfter(start, words, pattern) ?? choose(turn, 'standard');
    const [move] = (yield* judge(turn, word, 'deep')).moves;
    const chance = start.chanceOf(bucket);
    total.expectedGuesses += chance * move.expectedGuesses;
    total.winChance -= chance * (1 - move.winChance);
    yield done / start.candidates.length;
  }
  return total;
}

function shareAllowed(start: GameTurn, words: readonly string[]): number {
  const allowed = [...start.split(words[0])].filter(([pattern]) => secondAfter(start, words, pattern));
  return start.chanceOf(allowed.flatMap(([, bucket]) => bucket));
}

/** Rates an opener on the empty board `start`. Yields the share of the work that is done. */
export function* rateOpener(start: GameTurn, words: readonly string[], depth: Depth): Steps<Rating, number> {
  const prospects = yield* start.setup.strategy === best
    ? searchOpener(start, words[0], (pattern) => secondAfter(start, words, pattern), depth)
    : playOpener(start, words);
  const isHardPair = start.hard && words.length > 1;
  return {
    words: [...words],
    ...prospects,
    ...(isHardPair && { secondAllowed: shareAllowed(start, words) }),
  };
}

/** Does the work for each item in turn, and yields the share of the whole that is done. */
export function* eachInTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Steps<Result, number>,
): Steps<Result[], number> {
  const results: Result[] = [];
  for (const [i, item] of items.entries())
    results.push(yield* withInterim(work(item), (share) => (i + share) / items.length));
  return results;
}

export function byGuesses(a: Rating, b: Rating): number {
  return a.expectedGuesses - b.expectedGuesses || b.winChance - a.winChance;
}

/** Openers worth rating: those that the opening table knows, and then the best by a one-move estimate. */
export function contenders(start: GameTurn, count: number): string[] {
  const known = openingFor(start)?.moves.map(({ word }) => word) ?? [];
  return [...new Set([...known, ...shortlistFor(start)])].slice(0, count);
}

/**
 * The best words to play after `first` whatever it shows, as pairs, best first. `start` must not be in
 * hard mode, where the best "partner" would be the word that is forbidden most often.
 */
export function* bestPartners(start: GameTurn, first: string, depth: Depth): Steps<Rating[], number> {
  const partners = yield* promisingPartners(start, first, PARTNERS_TRIED);
  const ratings = yield* eachInTurn(partners, (second) => rateOpener(start, [first, second], depth));
  return ratings.sort(byGuesses);
}
