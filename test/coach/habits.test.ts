import fc from 'fast-check';
import { analyse } from '../../src/coach/analyse.ts';
import { habitsOf, LEAST_GAMES, MOST_GAMES } from '../../src/coach/habits.ts';
import { scoreGame } from '../../src/coach/review/review.ts';
import { turnAt } from '../../src/coach/words-left.ts';
import { gradeOf } from '../../src/jobs/grading.ts';
import { finish } from '../../src/solver/steps.ts';
import { ACCEPTED_WORDS, CURATED_WORDS, familiarity } from '../../src/solver/words/lists.ts';
import { YARDSTICK_VERSION } from '../../src/storage/games.ts';
import { outcomeOf, rowFor, wordsThatFit } from '../../src/wordle/position.ts';

// A small game, so that the players and their grades are cheap: some answers, their look-alikes, and obscure words.
const LOOK_ALIKES = CURATED_WORDS.filter((word) => /^.(ight|ound|atch|ower|illy)$/.test(word));
const ANSWERS = [...new Set([...CURATED_WORDS.filter((_, i) => i % 12 === 0), ...LOOK_ALIKES])];
const LONG_SHOTS = ACCEPTED_WORDS.filter(
  (word, i) => i % 3 === 0 && !word.endsWith('s') && familiarity(word) > 70 && !CURATED_WORDS.includes(word),
);
const YARDSTICK = { allowed: [...ANSWERS, ...LONG_SHOTS, 'mummy'], vocabulary: 'everyday' };

const best = (rows) => analyse({ rows }, YARDSTICK).suggestions[0].word;
const fitting = (rows) => wordsThatFit(ANSWERS, rows);

/** Each plays as Sidle does, except for one habit. */
const PLAYERS = {
  // On the third row it reads the second alone.
  'ignored-clue': (rows) =>
    rows.length === 2 && fitting(rows.slice(1)).find((word) => !fitting(rows).includes(word)),
  // It goes for a word of a family whenever one fits.
  trap: (rows) =>
    rows.length > 0 && turnAt({ rows }, YARDSTICK).candidates.find((word) => LOOK_ALIKES.includes(word)),
  'rare-word': (rows) => rows.length > 0 && rows.length < 4 && wordsThatFit(LONG_SHOTS, rows)[0],
  // It tests five new letters on the third row, however few words are left.
  'needless-probe': (rows) =>
    rows.length === 2 &&
    ANSWERS.find(
      (word) =>
        new Set([...word].filter((letter) => rows.every((row) => !row.word.includes(letter)))).size >= 4,
    ),
};

function play(habit, answer) {
  const rows = [];
  while (outcomeOf(rows) === 'playing') rows.push(rowFor(habit(rows) || best(rows), answer));
  const { skill, luck, ...grade } = gradeOf(finish(scoreGame({ rows }, YARDSTICK)));
  return {
    date: '2024-01-01',
    hard: false,
    rows,
    skill,
    luck,
    grade: { ...grade, yardstick: YARDSTICK_VERSION },
  };
}

const PUZZLES = [
  ...fc.sample(fc.constantFrom(...ANSWERS), { seed: 1, numRuns: 16 }),
  ...fc.sample(fc.constantFrom(...LOOK_ALIKES), { seed: 1, numRuns: 14 }),
];

test.each(Object.keys(PLAYERS))('a player whose one fault is %s is told so', (habit) => {
  const games = PUZZLES.map((answer) => play(PLAYERS[habit], answer));
  const { worst, habits, average, par, opener, other, luck } = habitsOf(games);
  expect(worst?.habit).toBe(habit);
  expect(worst.cost).toBeGreaterThan(other);
  const costs = worst.rows.map(({ cost }) => cost);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));

  // From the games themselves: each row's cost counts once, and luck is what par and the costs leave.
  const perGame = (figures) => figures.reduce((sum, figure) => sum + figure) / games.length;
  const taken = perGame(games.map(({ rows }) => (outcomeOf(rows) === 'won' ? rows.length : 7)));
  const expected = perGame(games.map(({ grade }) => grade.par));
  const wasted = perGame(games.flatMap(({ grade }) => grade.rows.map(({ cost }) => cost)));
  expect([average, par, habits.reduce((sum, { cost }) => sum + cost, opener + other), luck]).toEqual(
    [taken, expected, wasted, taken - expected - wasted].map((figure) => expect.closeTo(figure, 9)),
  );
});

test('a faultless player has no habit, and little luck either way', () => {
  const { worst, habits, opener, other, luck } = habitsOf(
    ANSWERS.filter((_, i) => i % 5 === 0).map((answer) => play(() => false, answer)),
  );
  expect(worst).toBeUndefined();
  expect(Math.max(opener, other, ...habits.map(({ cost }) => cost))).toBe(0);
  expect(Math.abs(luck)).toBeLessThan(0.3);
});

test('a weak opener is counted apart, and is never the habit to change', () => {
  const games = PUZZLES.slice(0, LEAST_GAMES).map((answer) =>
    play((rows) => rows.length === 0 && 'mummy', answer),
  );
  const { opener, worst } = habitsOf(games);
  expect([opener > 0.2, worst]).toEqual([true, undefined]);
});

test('too few games tell nothing, and a habit that was dropped is forgotten', () => {
  const [bad, good] = [PLAYERS['rare-word'], () => false].map((habit) => play(habit, ANSWERS[0]));
  expect(habitsOf(Array(LEAST_GAMES - 1).fill(bad))).toBeUndefined();
  expect(habitsOf(Array(LEAST_GAMES).fill(bad)).worst.habit).toBe('rare-word');
  expect(habitsOf([...Array(1900).fill(bad), ...Array(MOST_GAMES).fill(good)]).worst).toBeUndefined();
});
