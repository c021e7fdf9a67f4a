import fc from 'fast-check';
import { analyse } from '../../../src/coach/analyse.ts';
import { ACCEPTED_WORDS, isEveryday, isUnpleasant } from '../../../src/solver/words/lists.ts';
import { brokenRule, hardModeRulesOf } from '../../../src/wordle/hard-mode.ts';
import { rowFor } from '../../../src/wordle/position.ts';

/** What a word is charged under the vocabulary `everyday`, as a share of the position's weight. */
function tollShare(word, candidates, weight, lossCost, weighted) {
  if (isEveryday(word)) return 0;
  const chance = candidates.find((each) => each.word === word)?.probability ?? 0;
  const most = (test) =>
    Math.max(0, ...candidates.filter((each) => test(each.word)).map((each) => each.probability));
  const leads = chance === most(() => true) && chance > most(isEveryday);
  if (chance > weight / 10 - 1e-12 || leads) return 0;
  return weighted ? lossCost / 100 : 1;
}

/** Tries every legal guess at every position, with no bounds. Gives [guesses, lost, tolls], weighted. */
function bruteForce(probes, hard, lossCost, tollOf) {
  const known = new Map();
  const cost = ([guesses, lost, tolls = 0]) => guesses + lossCost * lost + tolls;
  const weigh = (candidates) => candidates.reduce((sum, each) => sum + each.probability, 0);

  function play(word, candidates, rowsLeft) {
    const buckets = {};
    for (const each of candidates) {
      const { colours } = rowFor(word, each.word);
      buckets[colours] = [...(buckets[colours] ?? []), each];
    }
    const total = [weigh(candidates), 0, weigh(candidates) * tollOf(word, candidates, weigh(candidates))];
    for (const [colours, bucket] of Object.entries(buckets)) {
      if (colours === 'ggggg') continue;
      const [guesses, lost, tolls = 0] = best(bucket, rowsLeft - 1, hard ? [{ word, colours }] : []);
      total[0] += guesses;
      total[1] += lost;
      total[2] += tolls;
    }
    return total;
  }

  function best(candidates, rowsLeft, rows) {
    if (rowsLeft === 0) return [0, weigh(candidates)];
    if (candidates.length === 1) return [weigh(candidates), 0];
    const key = JSON.stringify([candidates.map((each) => each.word), rowsLeft, rows]);
    if (!known.has(key)) {
      const rules = hardModeRulesOf(rows);
      const legal = [...candidates.map((each) => each.word), ...probes].filter((w) => !brokenRule(w, rules));
      const results = legal.map((word) => play(word, candidates, rowsLeft));
      known.set(
        key,
        results.reduce((a, b) => (cost(b) < cost(a) ? b : a)),
      );
    }
    return known.get(key);
  }
  return { play, best, cost };
}

// Families that differ in a letter or two, so that traps and unavoidable losses are common.
const FAMILIES = [/^.ight$/, /^.a.er$/, /^s.a.e$/, /^.ill.$/, /^..ars$/, /^.atch$|^.ound$/].map((shape) =>
  ACCEPTED_WORDS.filter((word) => shape.test(word) && !/[qj]/.test(word) && !isUnpleasant(word)),
);

const games = fc.record({
  family: fc
    .constantFrom(...FAMILIES)
    .chain((words) => fc.shuffledSubarray(words, { minLength: 5, maxLength: 12 })),
  others: fc.shuffledSubarray(
    ACCEPTED_WORDS.filter((word, i) => i % 40 === 0 && !isUnpleasant(word)),
    { maxLength: 7 },
  ),
  played: fc.integer({ min: 1, max: 5 }),
  hard: fc.boolean(),
  guessPool: fc.constantFrom('all', 'all', 'answers'),
  vocabulary: fc.constantFrom('all', 'everyday'),
  tried: fc.nat(),
});

describe.each([
  ['weighted', 'likely', (strict) => (strict ? 500 : 100)],
  ['unweighted', 'all', () => 1e4],
])('on small %s positions', (_, pool, priceOfLoss) => {
  test('every figure of a proof is the one that brute force finds', () => {
    let losing = 0;
    fc.assert(
      fc.property(games, ({ family, others, played, hard, guessPool, vocabulary, tried }) => {
        const allowed = [...new Set([...family, ...others])];
        const rows = Array.from({ length: played }, () => ({ word: 'qqjjq', colours: 'xxxxx' }));
        const tryWord = allowed[tried % allowed.length];
        const analysis = analyse(
          { rows, hard },
          { allowed, pool, guessPool, vocabulary, tryWord, prove: true },
        );
        const lossCost = priceOfLoss(hard || guessPool === 'answers');
        const tollOf = (...args) =>
          vocabulary === 'all' ? 0 : tollShare(...args, lossCost, pool === 'likely');
        const { play, best, cost } = bruteForce(guessPool === 'all' ? allowed : [], hard, lossCost, tollOf);
        const costOf = (move) => cost([move.expectedGuesses, 1 - move.winChance]);

        expect(analysis.quality).toBe('proven');
        const planOf = ({ word }) => play(word, analysis.candidates, 6 - played);
        expect(cost(planOf(analysis.suggestions[0]))).toBeCloseTo(
          cost(best(analysis.candidates, 6 - played, [])),
          7,
        );
        // Plans of equal cost may differ in their tolls. A slightly lower and higher toll finds the extremes.
        const tiesMatter = vocabulary === 'everyday' && pool === 'all';
        const extremes = [1 - 1e-5, 1 + 1e-5].map((scale) =>
          tiesMatter
            ? bruteForce(
                guessPool === 'all' ? allowed : [],
                hard,
                lossCost,
                (...args) => scale * tollOf(...args),
              )
            : { play },
        );
        for (const move of [...analysis.suggestions, analysis.tried]) {
          const [least, most] = extremes.map((each) =>
            cost(each.play(move.word, analysis.candidates, 6 - played).slice(0, 2)),
          );
          expect(costOf(move)).toBeGreaterThan(least - 1e-7);
          expect(costOf(move)).toBeLessThan(most + 1e-7);
        }
        if (analysis.suggestions[0].winChance < 1) losing += 1;
      }),
      { seed: 4, numRuns: 160 },
    );
    expect(losing).toBeGreaterThan(15);
    expect(losing).toBeLessThan(145);
  });
});
