import type { Pattern } from '../../wordle/feedback.ts';
import type { GameTurn } from '../game-turn.ts';
import { letterAt, pack, packAll } from '../kernel/packed.ts';
import { scramble, thinned } from '../util.ts';
import { familiarFirst, includesSorted } from '../words/lexicon.ts';
import { isOffensive } from '../words/lists.ts';
import { EXTRA_WIN_IN, registerOf } from '../words/vocabulary.ts';

/** On a weighted pool a loss costs this many guesses, on top of the rows that it used. */
const LOSS_COST = 100;

/**
 * A loss costs more in hard mode, which cannot probe its way out of a trap. At the usual cost the search
 * would give up on common words whose odds are low.
 */
const HARD_LOSS_COST = 500;

/** On an unweighted pool a loss costs more than all the guesses of any plan, so winning comes first. */
const UNWEIGHTED_LOSS_COST = 2 ** 21;

export function lossCostOf({ weights, hard, setup }: GameTurn): number {
  if (!weights) return UNWEIGHTED_LOSS_COST;
  // Guessing only candidates is stricter than hard mode.
  return hard || setup.guessPool === 'answers' ? HARD_LOSS_COST : LOSS_COST;
}

/** What one search is about. Candidates go by their index here; guesses are packed words. */
export interface SearchProblem {
  /** The letters in a word. */
  length: number;
  /** Likeliest first. Equal ones are shuffled, so that the first few are a fair sample. */
  words: Float64Array;
  weights: Float64Array;
  /** Two random numbers for each candidate. XORed over a set of candidates, they identify it in the cache. */
  keys: Int32Array;
  checks: Int32Array;
  /** The legal guesses besides the candidates of the moment, familiar ones first. */
  probes: Float64Array;
  /** Set when there were too many probes to look at them all, so that nothing can be proven. */
  sampled: boolean;
  /** With the vocabulary `everyday`: each candidate's register, and the probes that must win more games. */
  everyday?: { weights: Float64Array; registers: Uint8Array; obscureProbes(): Float64Array };
  /** Whether a candidate may still be played once it is ruled out. */
  isProbe: boolean[];
  weighted: boolean;
  hard: boolean;
  lossCost: number;
}

/** A position in the tree. */
export interface Branch {
  /** The candidates left, as indexes into the problem's `words`: ascending, and so likeliest first. */
  members: number[];
  weight: number;
  rowsLeft: number;
  /** What hard mode asks beyond the root's rows, as `rulesAfter` gives it. */
  rules: number;
  key: number;
  check: number;
}

/**
 * The toll is added to a plan's cost where it plays an obscure word that is no likely answer, and equals
 * losing one game in 100. An unweighted pool counts whole games, and charges the last of them as one
 * guess for each candidate, so that a word that saves exactly that many wins. See docs/strategies.md.
 */
export function tollFor({ lossCost }: SearchProblem, { weight }: Branch): number {
  if (lossCost !== UNWEIGHTED_LOSS_COST) return Math.ceil((lossCost * weight) / EXTRA_WIN_IN);
  return lossCost * (Math.ceil(weight / EXTRA_WIN_IN) - 1) + weight;
}

/** A clash is a candidate that shares its bucket with a likelier one. It takes one more guess, or is lost if the rows run out. */
export function clashCost({ lossCost }: SearchProblem, { rowsLeft }: Branch): number {
  if (rowsLeft > 2) return 1;
  return rowsLeft === 2 ? lossCost : 0;
}

/**
 * The least that a position can cost after a guess that wins outright with the weight `won`, and whose
 * clashes have the weight `clashes`. Every candidate but the guess takes another row, if there is one.
 */
export function boundWith(problem: SearchProblem, branch: Branch, won: number, clashes: number): number {
  const { weight, rowsLeft } = branch;
  const missCost = rowsLeft === 1 ? problem.lossCost : 1;
  return weight + missCost * (weight - won) + clashCost(problem, branch) * clashes;
}

/** What `scramble` would drop of a packed word or of rules. */
const highBits = (value: number): number => (value / 2 ** 32) | 0;

/** The probes are thinned when, with the candidates, they make more than `mostPairs` pairs. */
export function problemOf(turn: GameTurn, mostPairs: number): SearchProblem {
  const { avoidOffensive, guessPool, lexicon, vocabulary } = turn.setup;
  const sorted = turn.candidates
    .map((word, i) => ({ word, packed: pack(word), weight: turn.weights?.[i] ?? 1 }))
    .sort((a, b) => b.weight - a.weight || scramble(a.packed) - scramble(b.packed));
  const needsProbes = sorted.length > 2 && turn.rowsLeft > 1;
  const probes = !needsProbes ? [] : turn.weights ? turn.probes : familiarFirst(turn.probes);
  const mostProbes = Math.ceil(mostPairs / sorted.length);
  const weights = Float64Array.from(sorted, ({ weight }) => weight);
  return {
    length: lexicon.length,
    words: Float64Array.from(sorted, ({ packed }) => packed),
    weights,
    keys: Int32Array.from(sorted, ({ packed }) => scramble(packed + 0x3c6ef372 + scramble(highBits(packed)))),
    checks: Int32Array.from(sorted, ({ packed }) =>
      scramble(scramble(packed) + 0x510e527f + highBits(packed)),
    ),
    probes: packAll(thinned(probes, mostProbes)),
    sampled: needsProbes && guessPool === 'all' && lexicon.accepted.length > mostProbes,
    everyday:
      vocabulary === 'everyday'
        ? {
            weights,
            registers: Uint8Array.from(sorted, ({ word }) => registerOf(word)),
            obscureProbes: () => packAll(needsProbes ? thinned(turn.obscureProbes, mostProbes) : []),
          }
        : undefined,
    isProbe: sorted.map(
      ({ word }) =>
        guessPool === 'all' &&
        includesSorted(lexicon.accepted, word) &&
        !(avoidOffensive && isOffensive(word)),
    ),
    weighted: turn.weights !== undefined,
    hard: turn.hard,
    lossCost: lossCostOf(turn),
  };
}

/** XORed into a position's key and check, so that the same candidates with other rows left or rules are cached apart. */
export const keySalt = (rowsLeft: number, rules: number): number =>
  scramble(scramble(rules) + rowsLeft + 8 * highBits(rules));
export const checkSalt = (rowsLeft: number, rules: number): number =>
  scramble(scramble(rules + 0x1f83d9ab) - rowsLeft - 8 * highBits(rules));

export function branchOf(problem: SearchProblem, members: number[], rowsLeft: number, rules: number): Branch {
  let weight = 0;
  let key = keySalt(rowsLeft, rules);
  let check = checkSalt(rowsLeft, rules);
  for (const member of members) {
    weight += problem.weights[member];
    key ^= problem.keys[member];
    check ^= problem.checks[member];
  }
  return { members, weight, rowsLeft, rules, key, check };
}

const GREEN = 32;
const greens = new Uint8Array(7);
const yellows = new Uint8Array(7);

/** What `rulesAfter` gives for an all-grey row: every guess is legal. */
export const NO_RULES = 0;

/**
 * What hard mode asks after a row, in the form that the kernel's `markIllegal` takes. A legal guess
 * repeats all that was revealed before it, so its own colours say everything. Yellows are sorted into the
 * free places, so that equal rules are equal numbers.
 */
export function rulesAfter(guess: number, pattern: Pattern, length: number): number {
  let count = 0;
  for (let place = 0, rest = pattern; place < length; place++, rest = (rest / 3) | 0) {
    const letter = letterAt(guess, place) + 1;
    greens[place] = rest % 3 === 2 ? GREEN + letter : 0;
    if (rest % 3 !== 1) continue;
    let at = count++;
    for (; at > 0 && yellows[at - 1] > letter; at--) yellows[at] = yellows[at - 1];
    yellows[at] = letter;
  }
  let rules = 0;
  for (let place = length - 1; place >= 0; place--)
    rules = 64 * rules + (greens[place] || (count > 0 ? yellows[--count] : 0));
  return rules;
}
