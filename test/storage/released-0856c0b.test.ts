import { syncStore } from '../../src/extension/sync/record.ts';
import { amendGame } from '../../src/games/corrections.ts';
import { reworded } from '../../src/games/draft.ts';
import { deleteGames, keepPageGame } from '../../src/games/history.ts';
import { STORES } from '../../src/storage/stores.ts';
import { atNoon, pageGame, player, wordsOf } from '../games/player.ts';
import { memoryDatabase } from './memory.ts';
// Every store and a games export, as the code of the release 0856c0b wrote them. It never changes.
import released from './released-0856c0b.json';

const stores = [...STORES, syncStore];
const GAMES = released.stores.games.data;
const ANSWERS = Object.entries(released.stores.pastAnswers.data).map((past) => past.join(' '));

function upgraded() {
  vi.useFakeTimers({ toFake: ['Date'], now: atNoon('2024-03-14') });
  const db = memoryDatabase(stores);
  db.local.data = structuredClone(released.stores);
  return player(db);
}

test.each([
  'settings',
  'undatedAnswers',
  'lastImport',
  'refused',
  'deletedGames',
  'helpNotes',
  'practice',
  'theme',
])('the store %s opens as it was saved', async (name) => {
  const opened = await upgraded().db.read(stores.find((store) => store.name === name));
  expect(opened).toMatchObject({ value: released.stores[name].data, unreadable: [] });
});

test('the pause that the site asked for outlasts the day-by-day sync, and nobody has agreed to more', async () => {
  const { db } = upgraded();
  expect(await db.get(syncStore)).toEqual({ trouble: 'busy', notBefore: 1710000000000, presses: 0 });
  expect(await db.get(stores[0])).toMatchObject({ sync: 'on', syncGames: 'unasked' });
});

test.each(['nothing', 'games', 'manual'])(
  'every game, answer and board is there after %s has been saved',
  async (name) => {
    const { db, games, answers, asked, board, undo } = upgraded();
    const store = stores.find((each) => each.name === name);
    if (name === 'games') await deleteGames(db, []);
    else if (store) await db.update(store, structuredClone);
    for (const each of stores) expect((await db.read(each)).unreadable).toEqual([]);
    expect([await games(), await answers()]).toMatchObject([GAMES, ANSWERS]);
    expect((await asked()).map(wordsOf)).toEqual(['crane could cloud']);
    expect((await board()).shows).toBe((await games())[5].id);
    if (name === 'games') return expect(db.local.data).not.toHaveProperty('enteredGames');
    await undo();
    expect((await board()).draft).toMatchObject({
      waiting: { length: 3 },
      date: '2024-03-14',
      isDateKnown: true,
    });
  },
);

test('a typed game’s answer goes with its correction, and its old export does not double it', async () => {
  const me = upgraded();
  await amendGame(me.db, (await me.games())[5].id, (draft) => reworded(draft, 2, 'wound'));
  await me.import(JSON.stringify(released.gamesExport));
  expect([(await me.games()).length, (await me.answers()).at(-1)]).toEqual([6, '2024-03-14 wound']);
});

test('a deleted game stays deleted, and one that was under way has its help', async () => {
  const { db, games } = upgraded();
  await keepPageGame(db, pageGame('2024-03-12', 'slate abide'));
  await keepPageGame(db, pageGame('2024-03-15', 'crane moist joist'));
  expect(await games()).toMatchObject([...GAMES, { date: '2024-03-15', help: 'words' }]);
});

test('the export gives every game, and both of one date count', async () => {
  const me = player();
  await me.import(JSON.stringify(released.gamesExport));
  expect([await me.games(), (await me.counted()).length, (await me.asked()).length]).toMatchObject([
    GAMES,
    6,
    1,
  ]);
});
