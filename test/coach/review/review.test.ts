import fc from 'fast-check';
import { analyse } from '../../../src/coach/analyse.ts';
import { review, reviewInSteps } from '../../../src/coach/review/review.ts';
import { readGame, rowsOf as rowsOfGame } from '../../../src/formats/game.ts';
import { simulate } from '../../../src/solver/play.ts';
import type { PlayOptions } from '../../../src/solver/types.ts';
import { InputError } from '../../../src/wordle/input-error.ts';
import { rowFor } from '../../../src/wordle/position.ts';
import { curatedWord, rowsOf } from '../boards.ts';

const QUICK = { strategy: 'entropy', pool: 'curated' } as const;

const gameOf = (guesses: string, answer: string) => ({
  rows: guesses.split(' ').map((guess) => rowFor(guess, answer)),
});

test.each<PlayOptions>([{}, { hard: true }, { pool: 'curated' }, QUICK])(
  'a best guess always has full skill, with %j',
  (options) => {
    for (const answer of fc.sample(curatedWord, { seed: 1, numRuns: 4 })) {
      const position = { ...gameOf(simulate(answer, options).guesses.join(' '), answer), hard: options.hard };
      const { rows, status } = review(position, options);
      expect(status).toBe('won');
      expect(rows.map(({ word, skill }) => [word, skill])).toEqual(rows.map(({ best }) => [best, 100]));
    }
  },
);

test.each(['likely', 'curated'] as const)(
  'luck averages out to 50 over all answers in the pool %s',
  (pool) => {
    const allowed = 'bight eight fight light might night sight flown slate slant stale'.split(' ');
    const options = { pool, allowed, answers: pool === 'curated' ? allowed : undefined };
    const { candidates } = analyse({ rows: [] }, options);
    const lucks = candidates.map(
      ({ word, probability }) => probability * review(gameOf('light', word), options).luck,
    );
    expect(new Set(lucks).size).toBeGreaterThan(2);
    expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(50, 6);
  },
);

test('counts the words before and after each row as a hint would', () => {
  const { rows } = review(gameOf('raise mulch mound', 'mound'), QUICK);
  expect(rows.map(({ before, after }) => [before, after])).toEqual([
    [2315, 168],
    [168, 2],
    [2, 1],
  ]);
  expect(rows[2]).toMatchObject({
    skill: 100,
    luck: 75,
    sentence: 'MOUND won the game, with 2 likely words to choose from! It was Sidle’s choice too.',
  });
});

test('an equally good word has full skill, a probe between two words half, and a wasted row none', () => {
  const thirdRow = (guess: string) => review(gameOf(`raise mulch ${guess}`, 'mound'), QUICK).rows[2];
  expect(['mound', 'mount', 'dandy', 'raise'].map((guess) => thirdRow(guess).skill)).toEqual([
    100, 100, 50, 0,
  ]);
  expect(thirdRow('raise').sentence).toBe('RAISE was a weak guess. It ruled out none of the 2 likely words.');
});

test('walking into a trap costs skill, and on the last row only a candidate has any', () => {
  const options = { ...QUICK, guessPool: 'all' } as const;
  const { rows, status, summary } = review(gameOf('crane doubt might fight light flows', 'wight'), options);
  expect(status).toBe('lost');
  expect(summary).toContain('X/6');
  expect(rows[3].skill).toBeLessThan(60);
  expect(rows[5].skill).toBe(0);
});

test('a favourite opener is not the yardstick', () => {
  const [row] = review(gameOf('fuzzy', 'mound'), { ...QUICK, firstGuess: 'fuzzy' }).rows;
  expect(row.best).toBe('raise');
  expect(row.skill).toBeLessThan(60);
});

test('judges a guess that is not in our list, in a game that is not over', () => {
  const { rows, status, summary } = review(gameOf('tarse', 'mound'), QUICK);
  expect(status).toBe('playing');
  expect(summary).toContain('1/6 so far');
  expect(rows[0].skill).toBeGreaterThan(90);
});

test('reviews a win with an answer that is not in our list', () => {
  const { rows } = review(gameOf('raise tares tarse', 'tarse'), QUICK);
  expect(rows[2]).toMatchObject({ before: 1, after: 1, skill: 100, best: 'tarse' });
});

describe('against a word that Sidle lacks', () => {
  const options = { allowed: ['crane', 'moist', 'pound', 'sound', 'mound'], firstGuess: 'crane' };

  test('no row is held against that word', () => {
    const late = review(gameOf('mound pound sound dunno zound', 'zound'), options);
    expect(late.rows[3]).toMatchObject({ isUnjudged: true, best: 'dunno', findings: [], cost: 0 });
    expect(late.rows[3].sentence).toBe('Sidle knew no word that fitted by now, so it cannot judge DUNNO.');
    expect(late.skill).toBeCloseTo(late.rows.slice(0, 3).reduce((sum, { skill }) => sum + skill, 0) / 3);
  });

  test('nor is the win with it, though known words still fitted', () => {
    const { rows, skill } = review(gameOf('crane zound', 'zound'), options);
    expect([rows[1].isUnjudged, rows[1].findings, skill]).toEqual([true, [], rows[0].skill]);
    expect(review(gameOf('zound', 'zound'), options)).toMatchObject({ skill: 100, luck: 100 });
  });

  test('colours that no known word gives are no bad luck', () => {
    expect(review(gameOf('crane zonal zound', 'zound'), options).rows[1].luck).toBe(50);
  });

  test('Sidle does not find it', () => {
    const game = review(gameOf('crane zound', 'zound'), options);
    expect(game.ownGame.rows.map(({ word }) => word)).not.toContain('zound');
    expect(game.headline).toBe('You got it, and Sidle did not!');
    expect(game.summary).toContain('Sidle lost');
  });
});

test('says when a row broke hard mode', () => {
  const { rows } = review({ ...gameOf('round clamp mound', 'mound'), hard: true }, QUICK);
  expect(rows.map(({ sentence }) => sentence.includes('Hard mode'))).toEqual([false, true, false]);
});

test('says when the pool was widened', () => {
  const { rows } = review({ rows: rowsOf('clear=xxxgy organ=xyggx') }, QUICK);
  expect(rows[1]).toMatchObject({
    luck: 0,
    sentence: expect.stringContaining('None of the words that Sidle expected'),
  });
});

test('the summary names no word, and a sentence none but the one played', () => {
  const { rows, summary } = review({ ...gameOf('crane pilot mound', 'mound'), date: '2024-03-15' }, QUICK);
  expect(summary).toMatch(/^Wordle 1,000 3\/6\n(\n[🟩🟨⬜]{5}){3}\n\nSkill \d+ · Luck \d+ · Sidle took \d$/u);
  for (const { word, sentence } of rows) expect(sentence.match(/[A-Z]{5}/g)).toEqual([word.toUpperCase()]);
});

test.each([
  ['crane pilot mound', 'mound', false],
  ['raise bound found hound pound wound', 'mound', true],
])('the summary of %s pastes back as its squares, date and mode', (guesses, answer, hard) => {
  const position = { ...gameOf(guesses, answer), hard, date: '2024-03-15' };
  const { summary } = review(position, { ...QUICK, answer });
  const grid = position.rows.map(({ colours }) => colours);
  expect(summary).toContain('Sidle took');
  expect(readGame(summary)).toMatchObject({ grid, date: '2024-03-15', hard, words: [] });
  expect(rowsOfGame(readGame(`${summary}\n${guesses}`))).toEqual(position.rows);
});

test('the summary leaves out a result that rests on a supposed answer', () => {
  const { summary } = review(gameOf('raise bound found hound pound could', 'mound'), QUICK);
  expect(summary).toMatch(/Luck \d+$/);
});

test.each([
  ['mound', 'mound', 'A win in one'],
  ['stare crane', 'crane', 'What a shot'],
  ['raise mulch mound', 'mound', 'hard word, and not one slip'],
  ['raise mulch raise raise raise mound', 'mound', 'on the last row'],
  ['raise bound found hound pound wound', 'mound', 'Hard luck'],
  ['raise bound bound hound pound wound', 'mound', 'one letter away'],
  ['raise raise raise raise raise raise', 'mound', 'this one got away'],
  ['raise', 'mound', 'so far'],
])('the headline of %s, for %s, says “%s”', (guesses, answer, text) => {
  expect(review(gameOf(guesses, answer), QUICK).headline).toContain(text);
});

test('refuses an impossible board with a repair, and an empty one', () => {
  const position = { rows: rowsOf('salet=xxyyy title=xyyyg') };
  expect(() => review(position)).toThrow(InputError);
  expect(() => review(position)).toThrow(/No word fits this board.* row \d as [gyx]{5}/);
  expect(() => review({ rows: [] })).toThrow('no row to review');
});

test('pauses, and can be abandoned at any pause', () => {
  const position = gameOf('raise clout', 'mound');
  const whole = review(position, { pool: 'curated' });
  for (let pauses = 1; pauses <= 4; pauses++) {
    const steps = reviewInSteps(position, { pool: 'curated' });
    for (let i = 0; i < pauses; i++) expect(steps.next().done).toBe(false);
    steps.return(whole);
  }
  expect(review(position, { pool: 'curated' })).toEqual(whole);
});

test('a guess that the past answers made the best is not the lesson', () => {
  const game = { ...gameOf('stare cloud found mound', 'mound'), date: '2025-06-01' };
  const history = 'bound hound pound wound'
    .split(' ')
    .map((answer, i) => ({ date: `2025-05-1${i}`, answer }));
  expect([review(game).lesson?.row, review(game, { history }).lesson?.row]).toEqual([3, undefined]);
});
