import { expect, test } from 'vitest';
import { MOST_GAMES } from '../../src/coach/habits.ts';
import { filtered, openersOf, resultsOf, topGames, trendOf } from '../../src/games/statistics.ts';
import { gamesToGrade } from '../../src/jobs/grading.ts';
import { seededRandom } from '../../src/solver/util.ts';
import { addDays } from '../../src/wordle/dates.ts';
import { record, rowsOf } from './player.ts';

const TODAY = '2025-03-15';
const game = (text, more = {}, answer?) =>
  record({ date: '2025-01-01', hard: false, rows: rowsOf(text, answer), ...more });
const lost = game('crane split bound found hound wound', {}, 'mound');

test('a loss is in the spread and not in the average win', () => {
  expect(resultsOf([game('crane mound'), game('crane split bound found hound mound'), lost])).toEqual({
    spread: [0, 1, 0, 0, 0, 1, 1],
    played: 3,
    won: 2,
    averageWin: 4,
  });
  expect(resultsOf([lost]).averageWin).toBeUndefined();
});

test.each([
  [{}, [0, 1, 2, 3]],
  [{ mode: 'hard' }, [1, 3]],
  [{ mode: 'normal' }, [0, 2]],
  [{ help: 'unaided' }, [0, 1]],
  [{ help: 'helped' }, [2]],
  [{ mode: 'hard', help: 'unaided' }, [1]],
])('the filter %o keeps the games %o', (filter, kept) => {
  const games = ['none', 'count', 'hint', undefined].map((help, i) =>
    game('mound', { help, hard: i % 2 > 0 }),
  );
  expect(filtered(games, filter).map((each) => games.indexOf(each))).toEqual(kept);
});

test('under every filter, the games that habits are read from get a whole grade', () => {
  const random = seededRandom(1);
  const games = Array.from({ length: 1500 }, (_, i) =>
    game('mound', {
      date: addDays('2021-07-01', i),
      hard: random() < 0.2,
      help: ['count', 'hint', undefined][Math.floor(3 * random() ** 2)],
    }),
  );
  const brief = new Set(gamesToGrade(games).flatMap(({ id, isBrief }) => (isBrief ? id : [])));
  expect(brief.size).toBeGreaterThan(900);
  for (const mode of [undefined, 'normal', 'hard'])
    for (const help of [undefined, 'unaided', 'helped']) {
      const latest = filtered(games, { mode, help }).slice(-MOST_GAMES);
      expect(latest.filter(({ id }) => brief.has(id))).toEqual([]);
    }
});

test('an opener is named from its third game, the most played first', () => {
  const games = [
    ...Array(3).fill(game('stare split mound')),
    ...Array(3).fill(game('crane mound')),
    ...Array(2).fill(game('adieu mound')),
    lost,
  ];
  expect(openersOf(games, TODAY)).toMatchObject([
    { word: 'crane', played: 4, won: 3, averageWin: 2 },
    { word: 'stare', played: 3, won: 3, averageWin: 3 },
  ]);
});

test.each([{ date: TODAY }, { date: undefined, seenOn: TODAY }])(
  'an opener that won outright on %o is not named until the next day',
  (dating) => {
    const games = [...Array(3).fill(game('crane mound')), { ...game('crane'), ...dating }];
    expect(openersOf(games, TODAY)).toEqual([]);
    expect(openersOf(games, addDays(TODAY, 1))).toMatchObject([{ word: 'crane', played: 4 }]);
  },
);

test('of games with equal scores, the longer ranks first, and then the later', () => {
  const games = [
    game('crane split mound', { skill: 100, luck: 20 }),
    game('crane mound', { skill: 100, luck: 90 }),
    game('stare mound', { skill: 100, luck: 80 }),
    game('adieu split bound mound', { skill: 70, luck: 85 }),
  ];
  const top = (score) => topGames(games, score, 3).map((each) => games.indexOf(each));
  expect([top('skill'), top('luck')]).toEqual([
    [0, 2, 1],
    [1, 3, 2],
  ]);
});

test('a trend needs twenty games, and runs from the earliest to the latest', () => {
  expect(trendOf(Array(19).fill(80))).toMatchObject({ points: [80], isKnown: false });
  const { points, span, isClear } = trendOf([...Array(10).fill(60), ...Array(10).fill(90)]);
  expect([points[0], points.at(-1), span, isClear]).toEqual([60, 90, 10, true]);
  expect(trendOf([...Array(10).fill(80), ...Array(10).fill(80.4)]).isClear).toBe(false);
});

test.each([20, 100, 2000])(
  'over %i games, chance is seldom called a change, and a real one is seen',
  (length) => {
    const random = seededRandom(length);
    const shareClear = (gain) =>
      Array.from({ length: 500 }, () =>
        trendOf(Array.from({ length }, (_, i) => 70 - 40 * random() ** 2 + (i < length / 2 ? 0 : gain))),
      ).filter(({ isClear }) => isClear).length / 500;
    expect(shareClear(0)).toBeLessThan(0.04);
    expect(shareClear(25)).toBeGreaterThan(0.9);
  },
);
