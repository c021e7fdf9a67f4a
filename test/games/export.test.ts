import fc from 'fast-check';
import { sampleExport } from '../../scripts/sample-games.ts';
import { gamesToJson, parseBackup } from '../../src/games/export.ts';
import { gamesStore } from '../../src/storage/games.ts';
import { addDays } from '../../src/wordle/dates.ts';
import { InputError } from '../../src/wordle/input-error.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { memoryDatabase } from '../storage/memory.ts';
import released from '../storage/released.json';
import { atNoon, player, record } from './player.ts';

const parseGames = (text, name) => parseBackup(text, name).games;

const game = (date, ...words) => ({ date, hard: false, rows: words.map((word) => rowFor(word, 'abbey')) });
const GAMES = [
  { ...game('2024-01-01', 'crane', 'abbey'), skill: 90, luck: 61.5 },
  game('2024-01-02', 'abbey'),
];

const RECORDS = [record(GAMES[0]), { ...record(GAMES[1]), whose: 'theirs', date: undefined }];

test('an export imports as the same games, even with a byte order mark or a code fence', () => {
  expect(parseGames(gamesToJson(RECORDS), 'games.json')).toEqual(RECORDS);
  expect(parseGames(`\uFEFF${gamesToJson(RECORDS)}`, 'games.json')).toEqual(RECORDS);
  expect(parseGames(`\`\`\`json\n${gamesToJson(RECORDS)}\`\`\``, 'games.json')).toEqual(RECORDS);
});

test.each([
  ['date,answer', 'games.json is not JSON'],
  ['[]', "games.json is not an export of Sidle's games"],
  ['{"format":"sidle-games","version":3,"games":[]}', 'newer version'],
  [sampleExport([GAMES[0], game('2024-01-02', 'crane')]), 'game 2 does not have the rows of a finished game'],
  [sampleExport([game('2024-01-02', 'abbey', 'abbey')]), 'finished game'],
  [sampleExport([game('=1+1', 'abbey')]), 'game 1 has no date'],
  [
    sampleExport([{ ...GAMES[0], rows: [{ word: 'crane', colours: 5 }] }]),
    'has no colours (g, y or x) in row 1',
  ],
  [sampleExport([null]), 'games.json is damaged: game 1 is not a game'],
  [sampleExport(GAMES).slice(0, 200), 'games.json is damaged or cut short'],
])('a bad file names its fault: %#', (text, message) => {
  expect(() => parseGames(text, 'games.json')).toThrow(message);
});

test('an export of the release imports whole', () => {
  const file = JSON.stringify({ format: 'sidle-games', version: 1, games: released.games.data });
  expect(parseGames(file, 'games.json')).toMatchObject(released.games.data);
});

function imported(games) {
  vi.useFakeTimers({ toFake: ['Date'], now: atNoon('2024-03-01') });
  return player().import(sampleExport(games));
}

test('impossible games are refused by name, and the others come in', async () => {
  const lost = game('2024-01-03', 'crane', 'split', 'mound', 'fight', 'jumpy', 'vocal');
  const recoloured = { ...GAMES[0], rows: [rowFor('crane', 'mound'), rowFor('abbey', 'abbey')] };
  const possible = [game('2024-03-02', 'abbey'), { ...lost, answer: 'abbey' }];
  expect(
    await imported([
      game('2024-03-03', 'abbey'),
      recoloured,
      { ...lost, answer: 'light' },
      game('2020-01-01', 'abbey'),
      ...possible,
    ]),
  ).toMatchObject({
    added: possible.toReversed(),
    refusals: [
      'Game 1 (3 Mar 2024) is dated in the future.',
      'Game 2 (1 Jan 2024) has colours in row 1 that contradict its answer.',
      'Game 3 (3 Jan 2024) has colours in row 1 that contradict its answer.',
      'Game 4 (1 Jan 2020) is dated before the first puzzle.',
    ],
  });
});

test('an export of 12,000 graded games, which is over 10 MB, imports whole', async () => {
  const { rows } = game('', 'crane', 'split', 'mound', 'fight', 'abbey');
  const grade = { yardstick: 1, par: 3.5, rows: rows.map(() => ({ cost: 1 / 3 })) };
  const games = Array.from({ length: 12_000 }, (_, i) => ({
    ...GAMES[0],
    date: addDays('2022-01-01', i % 700),
    rows: rows.with(0, rowFor(`cran${String.fromCharCode(97 + i / 700)}`, 'abbey')),
    grade,
  }));
  expect(sampleExport(games).length).toBeGreaterThan(10e6);
  expect((await imported(games)).added).toHaveLength(12_000);
});

test.each([
  ['2024-01-01T10:00:00+05', '2024-01-01T05:00:00.000Z'],
  ['2024-01-01 10:00:00 -0330', '2024-01-01T13:30:00.000Z'],
  ['2024-01-01 10:00:00Z', '2024-01-01T10:00:00Z'],
  ['2024-02-31T10:00:00Z', undefined],
  ['9999-12-31T23:00:00-12', undefined],
])('a time of play of %s, imported or stored already, costs no game', async (playedAt, read) => {
  const games = [{ ...GAMES[0], playedAt }, GAMES[1]];
  const expected = [{ ...GAMES[0], playedAt: read }, GAMES[1]].map(record);
  const db = memoryDatabase();
  await db.local.set({ games: { version: 2, data: games } });
  expect(await db.get(gamesStore)).toEqual(expected);
  expect((await imported(games)).added).toEqual(expected);
});

test('a game that is known keeps its review and counts once', async () => {
  const me = player();
  await me.import(sampleExport([GAMES[0], ...GAMES]));
  await me.import(sampleExport([game('2024-01-01', 'crane', 'abbey')]));
  expect(await me.games()).toEqual(GAMES.map(record));
});

test('a damaged export gives games or a clear error', () => {
  const text = gamesToJson(RECORDS);
  const damaged = fc
    .tuple(fc.nat(text.length), fc.nat(12), fc.oneof(fc.string(), fc.json()))
    .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
  const otherGames = fc.array(fc.jsonValue()).map(sampleExport);
  fc.assert(
    fc.property(fc.oneof(damaged, otherGames, fc.json()), (file) => {
      let games: unknown;
      try {
        games = parseGames(file, 'games.json');
      } catch (error) {
        expect(error.message).not.toMatch(/Invalid|Expected|undefined/);
        return void expect(error).toBeInstanceOf(InputError);
      }
      expect(parseGames(gamesToJson(games), 'again.json')).toEqual(games);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
