import { dated, removed, reworded } from '../../src/games/draft.ts';
import { addGames, deleteGames, keepPageGame } from '../../src/games/history.ts';
import { deletedGamesStore, gamesStore, isGraded } from '../../src/storage/games.ts';
import { helpNotesStore, isUnaided, noteHelp } from '../../src/storage/help.ts';
import { localDate } from '../../src/wordle/dates.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { memoryDatabase } from '../storage/memory.ts';
import released from '../storage/released.json';
import { player, record } from './player.ts';

const GAME = {
  date: '2024-01-01',
  hard: false,
  rows: ['crane', 'split', 'abbey'].map((word) => rowFor(word, 'abbey')),
};

/** The help that the game is kept with, after views have shown these levels before its rows. */
async function helpAfter(...shown) {
  const db = memoryDatabase();
  for (const [index, help, more] of shown)
    await noteHelp(db, { ...GAME, rows: GAME.rows.slice(0, index), ...more }, help);
  await keepPageGame(db, GAME);
  expect(JSON.stringify(await db.get(helpNotesStore))).not.toMatch(/crane|split/);
  return (await db.get(gamesStore))[0].help;
}

const WATCHED = [0, 1, 2].map((index) => [index, 'count']);

test('a game has the most help that any view showed for any of its rows', async () => {
  expect(await helpAfter(...WATCHED)).toBe('count');
  expect(await helpAfter([1, 'words'], ...WATCHED, [2, 'hint'])).toBe('words');
  expect(await helpAfter(...WATCHED, [1, 'words', { date: '2024-01-02' }])).toBe('count');
  expect(await helpAfter(...WATCHED, [1, 'words', { rows: [rowFor('slate', 'abbey')] }])).toBe('count');
});

test('a game with rows that Sidle did not see is never taken for unaided', async () => {
  expect(await helpAfter()).toBeUndefined();
  expect(await helpAfter([0, 'words'])).toBeUndefined();
  expect(await helpAfter([0, 'none'], [2, 'count'])).toBeUndefined();
  expect(await helpAfter([2, 'auto-play'])).toBe('auto-play');
  expect(isUnaided(undefined)).toBe(false);
});

test("the release's games have unknown help, and await a grade", async () => {
  const db = memoryDatabase();
  db.local.data = { games: released.games };
  expect((await db.get(gamesStore)).map((game) => [game.help, isGraded(game)])).toEqual([
    [undefined, false],
    [undefined, false],
  ]);
  await keepPageGame(db, GAME);
  expect(db.local.data.games).toMatchObject({ version: 4, data: [...released.games.data, GAME] });
});

test('an archive game just played is the latest, and a reload leaves its time alone', async () => {
  const db = memoryDatabase();
  await addGames(db, () => [record({ ...GAME, date: '2025-06-01' })]);
  await keepPageGame(db, GAME);
  const games = await db.get(gamesStore);
  expect(games.map(({ date }) => date)).toEqual(['2025-06-01', '2024-01-01']);
  await keepPageGame(db, GAME);
  expect(await db.get(gamesStore)).toBe(games);
});

test('a deleted game stays deleted when its page is seen again, and comes back when asked for', async () => {
  const db = memoryDatabase();
  await keepPageGame(db, GAME);
  await deleteGames(db, [(await db.get(gamesStore))[0].id]);
  await keepPageGame(db, GAME);
  expect(await db.get(gamesStore)).toEqual([]);
  expect(JSON.stringify(await db.get(deletedGamesStore))).not.toMatch(/abbey|2024/);
  await player(db).edit(dated, GAME.date);
  await player(db).win('crane split abbey');
  expect(await db.get(gamesStore)).toMatchObject([GAME]);
});

test.each(['count', 'words'])(
  'help of %s on the board outlasts corrections, Undo and the share text',
  async (shown) => {
    const { db, edit, type, undo, board, games } = player();
    const show = async (help) => noteHelp(db, { date: localDate(), ...(await board()).draft }, help);
    await show('count');
    await type('cranr=xxxgx');
    await show('count');
    await type('bound=xgggg');
    await show(shown);
    await edit(reworded, 0, 'crane');
    await undo();
    await edit(reworded, 0, 'crane');
    await edit(removed, 1, { word: 'bound' });
    await type('found=xgggg');
    await edit(dated, '2024-11-04');
    await type('Wordle 1,234 3/6\n\n⬛⬛⬛🟩⬛\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩');
    await type('mound');
    expect(await games()).toMatchObject([{ help: shown }]);
  },
);
