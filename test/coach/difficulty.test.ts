import { crossValidate, fitWeights } from '../../scripts/data/difficulty/fit.ts';
import { difficultyFrom, difficultyOf, signsOf } from '../../src/coach/difficulty/difficulty.ts';
import { review } from '../../src/coach/review/review.ts';
import { difficultySentence, standingSentence } from '../../src/wording/difficulty.ts';
import { rowFor } from '../../src/wordle/position.ts';

const typicalGuesses = (word) => difficultyOf(word).typicalGuesses;

test.each([
  ['train', 'plant', 'hatch', 'jazzy'],
  ['heart', 'mound', 'mummy'],
])('from %s on, each word is harder', (...words) => {
  const figures = words.map(typicalGuesses);
  expect(figures).toEqual([...new Set(figures)].sort((a, b) => a - b));
});

test.each(['stare', 'mound', 'xylyl', 'qqqqq'])(
  '%s has seven shares, whose mean is its typical guesses',
  (word) => {
    const { spread, typicalGuesses } = difficultyOf(word);
    expect(spread.filter((share) => share > 0)).toHaveLength(7);
    expect(spread.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
    expect(spread.reduce((sum, share, i) => sum + share * (i + 1), 0)).toBeCloseTo(typicalGuesses, 9);
    expect(typicalGuesses).toBeGreaterThan(3);
    expect(difficultyOf(word)).toEqual({ spread, typicalGuesses });
  },
);

test('the spread has a shape of its own: a popular opener is got at once, and a trap is lost', () => {
  const [opener, plain, trap] = ['stare', 'plant', 'hatch'].map((word) => difficultyOf(word).spread);
  expect(opener[0]).toBeGreaterThan(5 * plain[0]);
  expect(trap[6]).toBeGreaterThan(5 * plain[6]);
});

test('a review has the figure only when it knows the answer', () => {
  const quick = { pool: 'curated', strategy: 'frequency' };
  const played = (words) => ({ rows: words.split(' ').map((word) => rowFor(word, 'hatch')) });
  const lost = played('audio catch match batch patch watch');
  expect(review(played('catch hatch'), quick)).toMatchObject(difficultyOf('hatch'));
  expect(review(lost, { ...quick, answer: 'hatch' }).typicalGuesses).toBe(typicalGuesses('hatch'));
  expect(review(lost, quick)).not.toHaveProperty('typicalGuesses');
  expect(review(played('latch catch match batch patch watch'), quick)).not.toHaveProperty('typicalGuesses');
  expect(review(played('catch'), quick)).not.toHaveProperty('typicalGuesses');
});

const spread = [0.004, 0.045, 0.24, 0.41, 0.2, 0.071, 0.03];

test.each([
  [3.6, 'An easy word, Sidle reckons: typically 3.6'],
  [3.96, 'An average word, Sidle reckons: typically 4.0'],
  [4.6, 'A hard word, Sidle reckons: typically 4.6'],
  [5.3, 'A very hard word, Sidle reckons: typically 5.3'],
])('%d guesses are told as an estimate', (typicalGuesses, start) => {
  expect(difficultySentence({ typicalGuesses, spread })).toBe(
    `${start} guesses, and about one player in four gets it in three.`,
  );
});

test.each([
  ['hatch', 'fewer than one player in 100 gets it in one'],
  ['catch hatch', 'about one player in 20 gets it in two'],
  ['audio match catch hatch', 'about four players in ten get it in four'],
  ['audio catch match batch patch hatch', 'about one player in ten gets it in six'],
  ['audio catch match batch patch watch', 'about one player in 30 misses it'],
])('after %s, the sentence is about those who did the same', (words, told) => {
  const rows = words.split(' ').map((word) => rowFor(word, 'hatch'));
  expect(difficultySentence({ typicalGuesses: 4, spread }, { rows })).toContain(`, and ${told}.`);
});

test.each([
  [1, 'Nearly all players need more than one.'],
  [3, 'About seven players in ten need more than three.'],
  [5, 'About one player in eight needs more than five.'],
  [6, 'About one player in 30 misses it.'],
  [7, 'About one player in 30 misses it too.'],
])('a result of %d guesses stands against those who do worse', (guesses, sentence) => {
  expect(standingSentence([0.005, 0.05, 0.25, 0.4, 0.165, 0.1, 0.03], guesses)).toBe(sentence);
});

test('the fit finds the weights that made its data', () => {
  const weights = {
    base: [0, 1, 2, 2, 1, 0, -1],
    simulated: [0.9, 0.3, 0.4, 0.3, 0.2, 0.3, 0.7],
    spelling: [0.2, 0.05, -0.1],
  };
  const puzzles = 'train stare plant hatch jazzy heart mound mummy eerie audio glyph'
    .split(' ')
    .map(signsOf)
    .map((signs) => ({ signs, real: difficultyFrom(signs, weights) }));
  const fitted = fitWeights(puzzles);
  for (const [name, wanted] of Object.entries(weights))
    expect(fitted[name]).toEqual(wanted.map((weight) => expect.closeTo(weight, 1)));
  const { wrongBar, wrongBarOfMean } = crossValidate(puzzles);
  expect(wrongBar).toBeLessThan(0.005);
  expect(wrongBarOfMean).toBeGreaterThan(0.1);
});
