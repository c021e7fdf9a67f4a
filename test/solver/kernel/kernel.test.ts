import fc from 'fast-check';
import { GameTurn } from '../../../src/solver/game-turn.ts';
import { bucketScores, perfectScore } from '../../../src/solver/kernel/bucket-scores.ts';
import { Kernel } from '../../../src/solver/kernel/kernel.ts';
import { pack, packAll, unpack } from '../../../src/solver/kernel/packed.ts';
import { branchOf, NO_RULES, problemOf, rulesAfter } from '../../../src/solver/search/problem.ts';
import { Scanner } from '../../../src/solver/search/scanner.ts';
import { setupOf } from '../../../src/solver/setup.ts';
import { finish } from '../../../src/solver/steps.ts';
import { bundledWords } from '../../../src/solver/words/lists.ts';
import { feedback } from '../../../src/wordle/feedback.ts';
import { brokenRule, hardModeRulesOf } from '../../../src/wordle/hard-mode.ts';
import { rowFor } from '../../../src/wordle/position.ts';
import { WORD_LENGTHS } from '../../../src/wordle/word.ts';
import { loadEveryLength } from '../lengths.ts';
import { miscolouredPairs, withList } from './colours.ts';

beforeAll(loadEveryLength);

/** Every word over a few letters, which has every way of repeating one. Z needs all five bits of a letter. */
function repetitive(length) {
  const letters = length > 5 ? 'aqz' : 'apqz';
  return Array.from({ length: letters.length ** length }, (_, n) =>
    [...n.toString(letters.length).padStart(length, '0')].map((digit) => letters[digit]).join(''),
  );
}

function bucketTotals(guess, candidates, weights) {
  const totals = new Map();
  candidates.forEach((answer, i) => {
    const pattern = feedback(guess, answer);
    totals.set(pattern, (totals.get(pattern) ?? 0) + (weights?.[i] ?? 1));
  });
  return [...totals.values()];
}

describe.each(WORD_LENGTHS)('with %i letters', (length) => {
  const REPETITIVE = repetitive(length);

  // kernel.soak.test.ts checks every pair of the daily game's accepted words.
  test('both directions of the kernel give the reference colours, on real words and on words full of repeats', () => {
    expect(miscolouredPairs(bundledWords(length).filter((_, i) => i % 12 === 0))).toEqual([]);
    expect(miscolouredPairs(REPETITIVE)).toEqual([]);
  });

  test('and on any strings of letters, however many', () => {
    const word = fc.oneof(
      ...['[a-z]', '[aeyz]'].map((letters) => fc.stringMatching(new RegExp(`^${letters}{${length}}$`))),
    );
    const words = fc.array(word, { minLength: 1, maxLength: 70, size: 'max' });
    fc.assert(
      fc.property(words, (list) => void expect(miscolouredPairs(list)).toEqual([])),
      { seed: 1, numRuns: 100 },
    );
  });

  test('a word survives packing', () => {
    const words = [...bundledWords(length), ...REPETITIVE];
    expect(words.map((word) => unpack(pack(word), length))).toEqual(words);
  });

  test('the kernel refuses exactly the words that hard mode refuses', () => {
    const word = fc.constantFrom(...REPETITIVE);
    withList(REPETITIVE, (run) =>
      fc.assert(
        fc.property(word, word, (guess, answer) => {
          const rules = hardModeRulesOf([rowFor(guess, answer)]);
          const marks = run('markIllegal', rulesAfter(pack(guess), feedback(guess, answer), length));
          expect([...marks]).toEqual(REPETITIVE.map((each) => (brokenRule(each, rules) ? 255 : 0)));
        }),
        { seed: 1, numRuns: 100 },
      ),
    );
  });

  test('a scan counts the clashes of every probe', () => {
    const words = bundledWords(length);
    const answers = words.slice(1000, 1090);
    const probes = words.filter((_, i) => i % 9 === 0);
    const problem = problemOf(GameTurn.at(setupOf({ answers }), []), Infinity);
    const branch = branchOf(problem, [...answers.keys()], 6, NO_RULES);
    const kernel = Kernel.borrow(length);
    const found = new Scanner(kernel, problem, packAll(probes), { nodes: 0 }, 0).scan(
      branch,
      branch.members,
      Infinity,
      0,
    );
    kernel.giveBack();
    // Each answer takes two guesses, and one that shares its colours with an earlier one takes a third.
    const expected = probes.map((word) => [word, 3 * answers.length - bucketTotals(word, answers).length]);
    expect(Object.fromEntries(found.map(({ guess, bound }) => [unpack(guess, length), bound]))).toEqual(
      Object.fromEntries(expected),
    );
  });
});

// The kernel counts in another way once there are as many candidates as patterns.
const SIZES = WORD_LENGTHS.flatMap((length) =>
  [1, 15, 33, 3 ** length - 1, 3 ** length, 3 ** length + 301].map((count) => [count, length]),
);

describe.each(SIZES)('against %i candidates of %i letters', (count, length) => {
  let candidates = [];
  let guesses = [];
  beforeAll(() => {
    candidates = bundledWords(length).slice(100, 100 + count);
    guesses = ['saletin', 'mammama', 'eeriest', candidates[0]].map((word) => word.slice(0, length));
  });
  const sum = (terms) => terms.reduce((a, b) => a + b);

  test('scores follow the buckets', () => {
    const scores = (measure) => [...finish(bucketScores(guesses, { candidates }, measure))];
    const sizes = guesses.map((guess) => bucketTotals(guess, candidates));
    expect(scores('squares')).toEqual(sizes.map((each) => sum(each.map((size) => size * size))));
    expect(scores('largest')).toEqual(sizes.map((each) => Math.max(...each)));
    scores('entropy').forEach((score, i) => {
      expect(score / 2 ** 30).toBeCloseTo(sum(sizes[i].map((size) => size * Math.log2(size))), 4);
    });
  });

  test('weighted scores follow the buckets', () => {
    const weights = candidates.map((_, i) => 2 ** 11 * (1 + ((i * 37) % 101)));
    const scores = (measure) => [...finish(bucketScores(guesses, { candidates, weights }, measure))];
    const masses = guesses.map((guess) => bucketTotals(guess, candidates, weights));
    expect(scores('squares')).toEqual(masses.map((each) => sum(each.map((mass) => mass ** 2 / 2 ** 22))));
    expect(scores('largest')).toEqual(masses.map((each) => Math.max(...each)));
    scores('entropy').forEach((score, i) => {
      expect(score / sum(masses[i].map((mass) => mass * Math.log2(mass)))).toBeCloseTo(1, 4);
    });
  });
});

test('equal entropies tie exactly even when the buckets differ', () => {
  // Buckets of 4, 1, 1, 1, 1 and of 2, 2, 2, 2 both leave one bit on average.
  const candidates = ['azzzz', 'ayzzz', 'axzzz', 'awzzz', 'zbzzy', 'zzczx', 'zzzdw', 'vvvvv'];
  const pairs = ['mzzzz', 'mzzzy', 'znzzz', 'znzzy', 'zzozz', 'zzozy', 'zzzpz', 'zzzpy'];
  expect(bucketTotals('abcde', candidates).sort()).toEqual([1, 1, 1, 1, 4]);
  expect(bucketTotals('mnopq', pairs)).toEqual([2, 2, 2, 2]);
  const score = (guess, words) => finish(bucketScores([guess], { candidates: words }, 'entropy'))[0];
  expect(score('abcde', candidates)).toBe(score('mnopq', pairs));
});

test.each(['entropy', 'squares', 'largest'])(
  'a guess that splits all has the perfect %s score',
  (measure) => {
    for (const weights of [undefined, [9e9, 7e8, 30]]) {
      const scored = { candidates: ['fight', 'light', 'might'], weights };
      expect(finish(bucketScores(['flame'], scored, measure))[0]).toBe(perfectScore(scored, measure));
    }
  },
);
