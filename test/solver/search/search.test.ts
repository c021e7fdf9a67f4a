import { analyse, analyseInSteps } from '../../../src/coach/analyse.ts';
import { playAll } from '../../../src/solver/play.ts';
import { Cache } from '../../../src/solver/search/cache.ts';
import { CURATED_WORDS, familiarity } from '../../../src/solver/words/lists.ts';
import { rowsOf, totalGuesses } from '../boards.ts';

const curated = { pool: 'curated' };

test('a quick answer comes first, then searched ones, and only a finished proof is called proven', () => {
  const steps = analyseInSteps({ rows: rowsOf('crane=xxxxx') }, curated);
  const seen = [];
  let step = steps.next();
  for (; !step.done; step = steps.next()) if (step.value) seen.push(step.value);
  expect([...new Set(seen.map(({ quality }) => quality))]).toEqual(['heuristic', 'searched']);
  expect(seen.some(({ final }) => final)).toBe(false);
  expect(step.value).toMatchObject({ quality: 'proven', final: true });
  const figures = seen
    .filter(({ quality }) => quality === 'searched')
    .map((each) => each.suggestions[0].expectedGuesses);
  expect(figures).toEqual(figures.toSorted((a, b) => b - a));
});

test('a spent budget gives a searched result, the same however the steps interleave with other work', () => {
  const position = { rows: rowsOf('fuzzy=xxxxx') };
  const { nudges: _, ...alone } = analyse(position);
  expect(alone.quality).toBe('searched');
  const [first, second] = [analyseInSteps(position), analyseInSteps({ rows: rowsOf('crane=xyxxx') })];
  let step = first.next();
  for (; !step.done; step = first.next()) second.next();
  expect(step.value).toEqual(alone);
});

test('an abandoned search leaves nothing behind for the next', () => {
  const position = { rows: rowsOf('crane=xxxxy') };
  const before = analyse(position, curated);
  const abandoned = analyseInSteps({ rows: rowsOf('fuzzy=xxxxx'), hard: true });
  for (let i = 0; i < 30; i++) abandoned.next();
  abandoned.return();
  expect(analyse(position, curated)).toEqual(before);
});

test('in hard mode it sees a trap before it walks in', () => {
  const position = { rows: rowsOf('crane=xxxxx doubt=xxxxg'), hard: true };
  const { suggestions, tried } = analyse(position, { ...curated, tryWord: 'fight', prove: true });
  expect(tried.winChance).toBeLessThan(1);
  expect(suggestions[0].winChance).toBe(1);
});

test('where no plan always wins, it wins as often as can be', () => {
  const rows = rowsOf('crane=xxxxx doubt=xxxxg jumpy=xxxxx might=xgggg');
  const { count, suggestions } = analyse({ rows, hard: true }, curated);
  expect(count).toBe(5);
  expect(suggestions[0].winChance).toBeCloseTo(2 / 5, 12);
  expect(suggestions[0].expectedGuesses).toBeCloseTo(9 / 5, 12);
});

test('among equally good probes it plays a familiar word', () => {
  const { suggestions } = analyse({ rows: rowsOf('crane=xxxxx doubt=xxxxg might=xgggg') }, curated);
  expect(suggestions[0]).toMatchObject({ expectedGuesses: 2, buckets: 5 });
  expect(familiarity(suggestions[0].word)).toBeLessThanOrEqual(20);
});

test.each([
  [false, 7920],
  [true, 8122],
])('whole curated games (hard: %s) take the %i guesses known to be optimal from SALET', (hard, optimum) => {
  const games = playAll(CURATED_WORDS, { ...curated, hard, firstGuess: 'salet', avoidOffensive: false });
  expect(games.every(({ solved }) => solved)).toBe(true);
  expect(totalGuesses(games)).toBe(optimum);
});

test('the cache forgets what is not used, and tells apart positions that share a key', () => {
  const cache = new Cache(10);
  const branch = (key) => ({ key, check: key });
  cache.add(branch(0), 7);
  for (let key = 1; key <= 100; key++) {
    cache.add(branch(key), key);
    expect(cache.find(0, 0).lower).toBe(7);
  }
  expect(cache.find(1, 1)).toBeUndefined();
  expect(cache.find(100, 5)).toBeUndefined();
});

test('a list that none of the usual openers can split still gets advice', () => {
  const { suggestions } = analyse({ rows: [] }, { answers: ['hound', 'mound'] });
  expect(suggestions[0]).toMatchObject({ word: 'hound', expectedGuesses: 1.5 });
});

test('a hint proves a second row that is within reach, and spends little on one that is not', () => {
  const search = (board) => {
    const steps = analyseInSteps({ rows: rowsOf(board) });
    for (let pauses = 0; ; pauses++) {
      const { done, value } = steps.next();
      if (done) return { quality: value.quality, pauses };
    }
  };
  const [near, far] = ['raise=xxxxy', 'adieu=yxxyx'].map(search);
  expect([near.quality, far.quality]).toEqual(['proven', 'searched']);
  // The search pauses once in so many nodes.
  expect(far.pauses).toBeLessThan(near.pauses * 0.7);
});
