import { crossValidate, fitWeights } from '../../scripts/data/difficulty/fit.ts';
import { guessesFrom, SIGNS, signsOf, typicalGuesses } from '../../src/coach/difficulty/difficulty.ts';
import { review } from '../../src/coach/review/review.ts';
import { difficultySentence } from '../../src/wording/difficulty.ts';
import { rowFor } from '../../src/wordle/position.ts';

test.each([
  ['train', 'plant', 'hatch', 'jazzy'],
  ['heart', 'mound', 'mummy'],
])('from %s on, each word is harder', (...words) => {
  const figures = words.map(typicalGuesses);
  expect(figures).toEqual([...new Set(figures)].sort((a, b) => a - b));
});

test('any five letters get a possible figure, and the same one each time', () => {
  for (const word of ['stare', 'xylyl', 'qqqqq']) {
    const figure = typicalGuesses(word);
    expect(figure).toBeGreaterThan(3);
    expect(figure).toBeLessThanOrEqual(7);
    expect(typicalGuesses(word)).toBe(figure);
  }
});

test('a review has the figure only when it knows the answer', () => {
  const quick = { pool: 'curated', strategy: 'frequency' };
  const played = (words) => ({ rows: words.split(' ').map((word) => rowFor(word, 'hatch')) });
  const lost = played('audio catch match batch patch watch');
  expect(review(played('catch hatch'), quick).typicalGuesses).toBe(typicalGuesses('hatch'));
  expect(review(lost, { ...quick, answer: 'hatch' }).typicalGuesses).toBe(typicalGuesses('hatch'));
  expect(review(lost, quick)).not.toHaveProperty('typicalGuesses');
  expect(review(played('latch catch match batch patch watch'), quick)).not.toHaveProperty('typicalGuesses');
  expect(review(played('catch'), quick)).not.toHaveProperty('typicalGuesses');
});

test.each([
  [3.6, 'An easy word: most players need about 3.6'],
  [3.96, 'An average word: most players need about 4.0'],
  [4.6, 'A hard word: most players need about 4.6'],
  [5.3, 'A very hard word: most players need about 5.3'],
])('%d guesses are told as an estimate', (guesses, start) => {
  expect(difficultySentence(guesses)).toBe(`${start} guesses, Sidle reckons.`);
});

test('the fit finds the weights that made its data', () => {
  const weights = {
    constant: 1,
    simulatedGuesses: 0.5,
    repeatedLetters: 0.2,
    letterRarity: 0.1,
    vowels: -0.1,
  };
  const puzzles = 'train plant hatch jazzy heart mound mummy eerie audio glyph'
    .split(' ')
    .map(signsOf)
    .map((signs) => ({ signs, average: guessesFrom(signs, weights) }));
  const fitted = fitWeights(puzzles);
  for (const sign of SIGNS) expect(fitted[sign]).toBeCloseTo(weights[sign]);
  expect(crossValidate(puzzles).error).toBeCloseTo(0);
});
