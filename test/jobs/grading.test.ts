import { keptGames } from '../../scripts/bench/kept-games.ts';
import { amendGame } from '../../src/games/corrections.ts';
import { addGames, deleteGames } from '../../src/games/history.ts';
import { addPastAnswers } from '../../src/games/past-answers.ts';
import { gradeGames } from '../../src/jobs/grading.ts';
import { yieldToMessages } from '../../src/jobs/runner.ts';
import { JobServer } from '../../src/jobs/server.ts';
import { gamesStore, isGraded, YARDSTICK_VERSION } from '../../src/storage/games.ts';
import { changeSettings } from '../../src/storage/settings.ts';
import { setImportedList } from '../../src/storage/word-lists.ts';
import { addDays } from '../../src/wordle/dates.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { record } from '../games/player.ts';
import { memoryDatabase } from '../storage/memory.ts';

const gameOf = (date, ...words) => ({
  date,
  hard: false,
  rows: words.map((word) => rowFor(word, words.at(-1))),
});
const GAMES = Array.from({ length: 8 }, (_, i) => ({
  ...gameOf(addDays('2024-01-01', i), 'slate'),
  skill: 91,
  luck: 5,
}));
const GRADE = { skill: 66, luck: 50, par: 3.5, rows: [{ cost: 0.3 }] };

async function stored(games) {
  const db = memoryDatabase();
  await addGames(db, () => games.map(record));
  return db;
}

const gradeInBackground = (server) => gradeGames(server.db, (request) => server.inBackground(request));
const gradedIn = async (db) => (await db.get(gamesStore)).map(isGraded).map(Number).join('');

test('grading takes the latest games first, and carries on after it was stopped', async () => {
  const db = await stored(GAMES);
  let calls = 0;
  // A stopped worker never answers.
  await new Promise((stop) =>
    gradeGames(db, () => (++calls > 4 ? new Promise(stop) : Promise.resolve(GRADE))),
  );
  expect(await gradedIn(db)).toBe('00000111');
  // Its locks end with it. Two callers then share what is left.
  const next = memoryDatabase();
  next.local.data = db.local.data;
  const grade = vi.fn(async () => GRADE);
  await Promise.all([gradeGames(next, grade), gradeGames(next, grade)]);
  expect(grade).toHaveBeenCalledTimes(5);
  expect((await next.get(gamesStore)).map(({ skill }) => skill)).toEqual(GAMES.map(() => 66));
});

test('a grade by another yardstick is made again; a failure or a deletion meanwhile does no harm', async () => {
  const db = await stored(
    GAMES.slice(0, 3).map((game) => ({ ...game, grade: { ...GRADE, yardstick: YARDSTICK_VERSION - 1 } })),
  );
  await gradeGames(db, async ({ position: { date } }) => {
    if (date === GAMES[0].date) throw new Error('No word fits');
    if (date === GAMES[1].date) await deleteGames(db, [record(GAMES[1]).id]);
    return GRADE;
  });
  expect(await gradedIn(db)).toBe('01');
});

test('a game whose mode changes while it is graded does not get the grade of the other mode', async () => {
  const db = await stored([GAMES[0]]);
  await gradeGames(db, async ({ position: { hard } }) => {
    await amendGame(db, record(GAMES[0]).id, (draft) => ({ ...draft, hard: true }));
    return { ...GRADE, skill: hard ? 77 : 11 };
  });
  expect(await db.get(gamesStore)).toMatchObject([{ hard: true, skill: 77 }]);
});

test('only the games that habits are read from get findings, and a brief grade is filled in when its turn comes', async () => {
  const games = keptGames(103).map((game, i) => ({ ...game, help: i === 0 ? 'none' : 'words' }));
  const db = memoryDatabase();
  await addGames(db, () => games);
  const grade = vi.fn(async ({ position, isBrief }) => ({
    ...GRADE,
    rows: position.rows.map(() => ({ cost: 0 })),
    ...(isBrief && { isBrief }),
  }));
  const briefOnes = async () =>
    (await db.get(gamesStore)).flatMap(({ grade }, i) => (grade.isBrief ? i : []));
  await gradeGames(db, grade);
  expect(await briefOnes()).toEqual([1, 2]);
  await deleteGames(db, [games[50].id]);
  await gradeGames(db, grade);
  expect(await briefOnes()).toEqual([1]);
  expect(grade).toHaveBeenCalledTimes(104);
});

test('a brief grade has the scores and the costs of a whole one', async () => {
  const server = new JobServer(memoryDatabase(), yieldToMessages);
  const request = { kind: 'grade-game', position: gameOf('2025-01-10', 'stare', 'cloud', 'study', 'dumpy') };
  const whole = await server.inBackground(request);
  expect(whole.rows[2].kind).toBe('ignored-clue');
  const rows = whole.rows.map(({ cost }) => ({ cost }));
  expect(await server.inBackground({ ...request, isBrief: true })).toEqual({ ...whole, rows, isBrief: true });
});

const TOSS = gameOf('2025-01-10', 'slate', 'grind', 'brawn', 'prawn');

test('one game has one score, in History and in its review, whatever the options say', async () => {
  const server = new JobServer(await stored([TOSS]), yieldToMessages);
  await gradeInBackground(server);
  const [{ skill, luck }] = await server.db.get(gamesStore);
  await changeSettings(server.db, {
    strategy: 'frequency',
    pool: 'curated',
    guessPool: 'answers',
    vocabulary: 'all',
  });
  await addPastAnswers(server.db, [{ date: '2025-01-01', answer: 'brawn' }]);
  await setImportedList(server.db, { name: 'few.txt', words: ['slate', 'grind', 'brawn', 'prawn'] });
  const review = await server.inBackground({ kind: 'review', position: TOSS });
  expect(review).toMatchObject({ skill, luck });
  expect(review.rows[2]).toMatchObject({
    skill: 100,
    note: expect.stringContaining('already been an answer'),
  });
});

test('a review’s score is kept, so that History need not work it out again', async () => {
  const server = new JobServer(await stored([TOSS]), yieldToMessages);
  const { skill } = await server.inBackground({ kind: 'review', position: TOSS });
  await expect
    .poll(() => server.db.get(gamesStore))
    .toMatchObject([{ skill, grade: { sidle: expect.any(Number) } }]);
});

test('a hint overtakes the grading at its next pause', async () => {
  let pauses = 0;
  let onPause = () => {};
  const server = new JobServer(await stored([gameOf('2025-01-10', 'slate', 'mummy', 'vivid')]), () => {
    pauses += 1;
    onPause();
    return yieldToMessages();
  });
  const graded = gradeInBackground(server);
  await new Promise((resolve) => {
    onPause = resolve;
  });
  const asked = pauses;
  const position = { rows: TOSS.rows.slice(0, 2) };
  await new Promise((post) =>
    server.serve({
      post,
      onMessage: (take) => take({ kind: 'analyse', position }),
      onClose() {},
      close() {},
    }),
  );
  expect(pauses - asked).toBeLessThan(5);
  expect(await gradedIn(server.db)).toBe('0');
  await graded;
  expect(await gradedIn(server.db)).toBe('1');
});
