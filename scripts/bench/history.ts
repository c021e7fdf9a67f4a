// What History costs at 2,000 games, in CPU time, beside a plain JSON.parse of the same stored text.

import { habitsOf } from '../../src/coach/habits.ts';
import { saveGrades } from '../../src/games/history.ts';
import { fromEarlierGame, gamesStore, isGraded, YARDSTICK_VERSION } from '../../src/storage/games.ts';
import { addDays, FIRST_PUZZLE_DATE } from '../../src/wordle/dates.ts';
import { positionKey, rowFor } from '../../src/wordle/position.ts';
import { textDatabase } from './text-database.ts';

const GAMES = 2000;
const RUNS = 20;

const rows = ['stare', 'cloud', 'study', 'dumpy'].map((word) => rowFor(word, 'dumpy'));
const costs = [{ cost: 0.021 }, { cost: 0.034 }, { cost: 0.712, kind: 'ignored-clue' as const }, { cost: 0 }];
const games = Array.from({ length: GAMES }, (_, i) => ({
  date: addDays(FIRST_PUZZLE_DATE, i),
  hard: false,
  rows,
  playedAt: `${addDays(FIRST_PUZZLE_DATE, i)}T08:00:00.000Z`,
  help: 'count' as const,
  skill: 81.25,
  luck: 45.123456789,
  grade: { yardstick: YARDSTICK_VERSION, par: 3.5, rows: costs },
}));

const text = JSON.stringify({ version: 4, data: games.map(fromEarlierGame) });
const texts = new Map([['games', text]]);

async function milliseconds(work: (run: number) => unknown): Promise<number> {
  const start = process.cpuUsage();
  for (let run = 0; run < RUNS; run++) await work(run);
  return process.cpuUsage(start).user / 1000 / RUNS;
}

const db = textDatabase(texts);
const stored = await db.get(gamesStore);
const gradeFor = (skill: number) =>
  new Map([[positionKey(stored[0]), { skill, luck: 50, par: 3.5, rows: costs }]]);
const times = {
  'JSON.parse': await milliseconds(() => JSON.parse(text)),
  'read and check the store': await milliseconds(() => textDatabase(texts).get(gamesStore)),
  'work out the habits': await milliseconds(() => habitsOf(stored.filter(isGraded))),
  'save a batch of grades': await milliseconds((run) => saveGrades(db, gradeFor(run))),
};
console.log(`${stored.length} games, ${Math.round(text.length / 1000)} kB`);
for (const [name, time] of Object.entries(times)) {
  console.log(
    `${name.padEnd(26)}${time.toFixed(1).padStart(7)} ms${(time / times['JSON.parse']).toFixed(1).padStart(7)} x`,
  );
}
