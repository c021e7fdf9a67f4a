// Why a guess fell short: the habit that it went against, and a familiar word that shows the tip at work.

import { estimate } from '../../solver/prospects.ts';
import type { Move, Steps } from '../../solver/types.ts';
import { howWellKnown, isBaseForm, isEveryday, WELL_KNOWN } from '../../solver/words/lists.ts';
import { lostChance } from '../../wording/advice.ts';
import type { Habit } from '../../wording/habits.ts';
import { guessesInGames } from '../../wording/numbers.ts';
import { isVowel } from '../../wordle/word.ts';
import { suggestionOf } from '../describe.ts';
import { brokenClues, capitalList } from '../explain.ts';
import type { Suggestion } from '../types.ts';
import type { Choice } from './choice.ts';
import { guessesOf } from './scores.ts';
import type { Searches } from './searches.ts';
import { DOUBLE, lookAlikesOf, plightOf, RULES, type Slip } from './slips.ts';
import type { Finding } from './types.ts';
import { CLEARLY_SAFER } from './why.ts';

/** A finding before its cost is added. `better` follows the habit's tip, and wins back much of that cost. */
export interface Fault extends Omit<Finding, 'cost'> {
  better?: Suggestion;
}

/** A lost game hurts more than the one guess that it adds, so a risk counts as this many guesses more. */
const LOSS_WEIGHT = 3;
/** A habit explains a row when a familiar word that follows its tip wins back this share of the row's cost. */
const EXPLAINS = 0.5;
/** How many of the words that follow a tip are searched. */
const TRIES = 3;
/** In guesses: what a word that repeats a letter must gain, since it looks like a wasted tile. */
const DOUBLE_COST = 0.05;

/** What a guess cost beside another, with its risk weighed in. */
export function regretOf(played: Move, other: Move): number {
  return guessesOf(played) - guessesOf(other) + LOSS_WEIGHT * (other.winChance - played.winChance);
}

/** In guesses: what a word must gain to be named before one that every player thinks of. */
function strangenessOf(word: string): number {
  const known = howWellKnown(word);
  return isBaseForm(word) && isEveryday(word) && known >= WELL_KNOWN ? 0.03 * (9 - known) : Infinity;
}

/** The legal words that a player would think of, the most promising first by a one-move estimate. */
function* familiarGuesses({ turn, comparison: { best } }: Choice): Steps<string[]> {
  const scores = new Map<string, number>();
  for (const word of turn.guesses.filter((each) => strangenessOf(each) < Infinity)) {
    scores.set(
      word,
      regretOf(estimate(turn, word), best) + strangenessOf(word) + (DOUBLE.test(word) ? DOUBLE_COST : 0),
    );
    if (scores.size % 50 === 0) yield;
  }
  return [...scores].sort((a, b) => a[1] - b[1]).map(([word]) => word);
}

/** The first of the most promising words that follow the tip and, by the search, clearly beat the guess. */
function* betterWord(
  choice: Choice,
  { follows }: Slip,
  words: string[],
  searches: Searches,
): Steps<Suggestion | undefined> {
  const { best, played } = choice.comparison;
  let tries = 0;
  for (const word of words) {
    yield;
    if (!follows(word)) continue;
    const move = word === best.word ? best : yield* searches.judge(word);
    const isSafe = move.winChance > played.winChance - 0.005;
    if (isSafe && regretOf(played, move) > Math.max(EXPLAINS * regretOf(played, best), 0.03))
      return suggestionOf(choice.turn, move);
    if (++tries === TRIES) break;
  }
  return undefined;
}

function openerFlaw(choice: Choice, word: string): string | undefined {
  const letters = [...new Set(word)];
  const uncommon = letters.filter((letter) => choice.shareOf(letter) < 0.15);
  if (letters.filter(isVowel).length >= 4)
    return 'finds the vowels, but it is the consonants that tell words apart';
  if (letters.length < word.length) return `tests only ${letters.length} different letters`;
  return uncommon.length > 0 ? `tests ${capitalList(uncommon)}, which few answers have` : undefined;
}

/** For an opener, and for a row that no habit explains. */
function plainFault(choice: Choice): Fault {
  const { name, turn } = choice;
  const { best, played } = choice.comparison;
  if (turn.rows.length === 0) {
    const flaw = !openerFlaw(choice, best.word) && openerFlaw(choice, played.word);
    const text = `${name} ${flaw || 'tends to leave you more to do than the best openers do'}.`;
    return { kind: 'weak-opener', text };
  }
  if (turn.rowsLeft === 1 || best.probability > played.probability + 0.15)
    return { kind: 'unlikely-word', text: `Another word was likelier than ${name}.` };
  return { kind: 'weak-split', text: `${name} tends to leave you more to do than Sidle’s word.` };
}

/** The first habit that the guess went against, that the best guess did not, and whose tip would have paid. */
export function* faultOf(choice: Choice, searches: Searches, isSolved: boolean): Steps<Fault> {
  const { name, turn, result } = choice;
  const { best, played } = choice.comparison;
  let words: string[] | undefined;
  for (const [habit, rule] of turn.rows.length > 0 ? Object.entries(RULES) : []) {
    // These tips tell something of the answer, which a game that was not won must keep to itself.
    const slip = (isSolved || !habit.startsWith('missed')) && rule(choice, played.word);
    if (!slip || (rule(choice, best.word) && !slip.follows(best.word))) continue;
    const risked = slip.kind === 'trap-risk' && lookAlikesOf(choice, played.word);
    const isSprung = risked && risked.colours === result.colours && result.likely.length > 1;
    // A trap that was only risked is no news if it held few of the words, or the player was left with as many.
    const least = Math.max(choice.likely.length / 3, result.likely.length + 1);
    if (risked && !isSprung && risked.likely.length < least) continue;
    words ??= yield* familiarGuesses(choice);
    const better = yield* betterWord(choice, slip, words, searches);
    if (!better && !slip.follows(best.word)) continue;
    const text = (better && slip.textBeside?.(better.word)) ?? slip.text;
    const tiles = brokenClues(played.word, turn.rows).map(({ row, place }) => ({ row, place }));
    return {
      kind: isSprung ? 'trap' : slip.kind,
      habit: habit as Habit,
      text: `${name} ${isSprung ? `left you ${plightOf(choice, played.word, result)}` : text}.`,
      ...(slip.kind === 'ignored-clue' && { tiles }),
      better,
    };
  }
  return plainFault(choice);
}

/** A fault with what such a choice costs: in the chance of winning where that shows, and otherwise in guesses. */
export function findingOf({ better: _, ...fault }: Fault, { comparison }: Choice, cost: number): Finding {
  const { best, played } = comparison;
  let price = cost >= 0.05 ? ` A choice like that costs ${guessesInGames(cost)}.` : '';
  if (best.winChance - played.winChance >= CLEARLY_SAFER) price = ` That cut ${lostChance(best, played)}.`;
  return { ...fault, text: fault.text + price, cost };
}
