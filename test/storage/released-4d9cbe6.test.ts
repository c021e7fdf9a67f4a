import { syncStore } from '../../src/extension/sync/record.ts';
import { gameFromFragment } from '../../src/formats/link.ts';
import { parseBackup } from '../../src/games/export.ts';
import { keepPageGame } from '../../src/games/history.ts';
import { gamesStore } from '../../src/storage/games.ts';
import { STORES } from '../../src/storage/stores.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { player } from '../games/player.ts';
import { memoryDatabase, withBoards } from './memory.ts';
// Every store, a games export and a link, as the code of the release 4d9cbe6 wrote them. It never changes.
import released from './released-4d9cbe6.json';

const stores = [...STORES, syncStore];
const GAMES = released.stores.games.data;

/** What each store must still hold when it is opened: its data as saved, but for those that are packed or migrated. */
const OPENED = {
  ...Object.fromEntries(Object.entries(released.stores).map(([name, { data }]) => [name, data])),
  settings: { ...released.stores.settings.data, overlayShows: 'crossword', popupShows: 'fact' },
  pastAnswers: [
    { date: '2024-03-08', answer: 'abbey' },
    { date: '2024-03-09', answer: 'plumb' },
    { date: '2024-03-10', answer: 'otter' },
  ],
  manual: {
    shows: expect.any(String),
    undo: released.stores.manual.data.undo.map(({ dateConfirmed, ...board }) => ({
      ...board,
      isDateKnown: dateConfirmed,
    })),
  },
  sync: syncStore.fallback,
  gameList: ['abbey', 'crane', 'slate'],
  importedList: { name: 'my "list".txt', words: ['crane', 'mound'] },
};

function releasedDatabase() {
  const db = memoryDatabase(stores);
  db.local.data = structuredClone(released.stores);
  return db;
}

const wonGame = (date, words) => ({
  date,
  hard: false,
  rows: words.map((word) => rowFor(word, words.at(-1))),
});

test.each(Object.keys(released.stores))('the store %s opens whole, and again after a save', async (name) => {
  const store = stores.find((each) => each.name === name);
  const db = releasedDatabase();
  const opened = async () => withBoards(await db.get(store));
  expect(await db.read(store)).toMatchObject({ slot: name, unreadable: [] });
  expect(await opened()).toMatchObject(OPENED[name]);
  await db.update(store, structuredClone);
  expect(await opened()).toMatchObject(OPENED[name]);
});

test('the answer of the game on the board now comes from that game', async () => {
  const { games, answers, board } = player(releasedDatabase());
  const { shows } = await board();
  expect((await games()).find(({ id }) => id === shows).rows).toEqual(released.stores.manual.data.rows);
  expect(await answers()).toContain('2024-03-14 mound');
});

// The next two stores hold fingerprints, which could open whole and yet match no game.
test('a game that was deleted stays out when the page shows it again', async () => {
  const db = releasedDatabase();
  await keepPageGame(db, wonGame('2024-03-13', ['slate', 'abide']));
  expect(await db.get(gamesStore)).toMatchObject(GAMES);
});

test('a game that was under way is kept with the help that it had', async () => {
  const db = releasedDatabase();
  await keepPageGame(db, wonGame('2024-03-15', ['crane', 'moist', 'joist']));
  expect(await db.get(gamesStore)).toMatchObject([...GAMES, { date: '2024-03-15', help: 'words' }]);
});

test('the export gives every game', () => {
  expect(parseBackup(JSON.stringify(released.gamesExport), 'games.json').games).toMatchObject(GAMES);
});

test('the link gives its game', () => {
  expect(gameFromFragment(released.link)).toEqual({ date: '2024-03-12', hard: true, rows: GAMES[2].rows });
});
