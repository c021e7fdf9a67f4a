import { dateGame } from '../../src/games/corrections.ts';
import { deleteGames, keepPageGame, putAccountGames } from '../../src/games/history.ts';
import { addPastAnswers } from '../../src/games/past-answers.ts';
import { totalsStore } from '../../src/storage/games.ts';
import { atNoon, pageGame, player } from './player.ts';

const DAY = '2025-03-14';
const GAME = pageGame(DAY, 'crane mound');
const fromAccount = ({ db }, ...games) => db.change((put) => putAccountGames(db, put, games));
const ids = async (me) => (await me.games()).map(({ id }) => id);

beforeEach(() => void vi.useFakeTimers({ now: atNoon('2025-03-15'), toFake: ['Date'] }));

test.each([
  ['the page', (me) => keepPageGame(me.db, GAME), 'page'],
  ['typing', (me) => me.win('crane mound'), 'account'],
  [
    'typing under a wrong date',
    async (me) => {
      await me.win('crane mound');
      await dateGame(me.db, (await ids(me))[0], '2025-03-10');
    },
    'account',
  ],
])('rows that %s gave stay one game, with the account’s day and mode', async (_, give, source) => {
  const me = player();
  await give(me);
  const [id] = await ids(me);
  await fromAccount(me, { ...GAME, hard: true });
  await keepPageGame(me.db, GAME);
  expect(await me.games()).toMatchObject([{ id, date: DAY, isDateKnown: true, hard: true, source }]);
});

test('an account’s game outranks a typed one and a list, but not the page’s', async () => {
  const me = player();
  await me.win('slate pound');
  await dateGame(me.db, (await ids(me))[0], DAY);
  await keepPageGame(me.db, pageGame('2025-03-13', 'slate abbey'));
  await addPastAnswers(me.db, [{ date: DAY, answer: 'otter' }]);
  await fromAccount(me, GAME, pageGame('2025-03-13', 'crane abbey'));
  expect(await me.counted()).toEqual(['2025-03-13 slate abbey', `${DAY} crane mound`]);
  expect((await me.asked()).map(({ source }) => source).sort()).toEqual(['account', 'typed']);
  expect(await me.answers()).toContain(`${DAY} mound`);
});

test('deleted games stay deleted, and the totals go with the last of them', async () => {
  const me = player();
  const totals = { played: 9, won: 9, current: 1, best: 4, on: DAY, at: DAY };
  await me.db.update(totalsStore, () => totals);
  await fromAccount(me, GAME);
  await deleteGames(me.db, await ids(me));
  await fromAccount(me, GAME);
  expect([await me.games(), await me.db.get(totalsStore)]).toEqual([[], null]);
});

test('the account says whether a game on an archive page was played on its day', async () => {
  const me = player();
  await keepPageGame(me.db, { ...GAME, isArchive: true });
  expect(await me.streak()).toBe(0);
  await fromAccount(me, GAME);
  await keepPageGame(me.db, { ...GAME, isArchive: true });
  expect(await me.streak()).toBe(1);
});
