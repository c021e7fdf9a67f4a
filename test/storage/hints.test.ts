import { hintsStore, keepHints } from '../../src/storage/hints.ts';
import { memoryDatabase } from './memory.ts';

const record = (positionName, moves, ...steps) => ({ positionName, moves, steps, allowed: 0 });

test('a record that comes late or twice changes nothing', async () => {
  const db = memoryDatabase();
  const latest = record('a', 2, 'fact', 'crossword');
  for (const each of [latest, record('a', 1, 'fact'), record('a', 2, 'guess')]) await keepHints(db, each);
  expect(await db.get(hintsStore)).toEqual([latest]);
});

test('the hundred positions last asked about are kept', async () => {
  const db = memoryDatabase();
  for (let i = 0; i < 120; i++) {
    await keepHints(db, record(`p${i}`, 1, 'fact'));
    await keepHints(db, record('first', i, 'fact'));
  }
  const names = (await db.get(hintsStore)).map(({ positionName }) => positionName);
  expect([names.length, names[0], names.at(-1)]).toEqual([100, 'p21', 'first']);
});
