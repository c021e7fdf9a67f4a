// Random use of two tabs. A player's games are followed from outside, by the words that were given for each.
import fc from 'fast-check';
import {
  amendGame,
  dateGame,
  editCorrection,
  moveRival,
  ownGame,
  replaceRival,
  saveCorrection,
  startCorrection,
  undoCorrection,
} from '../../src/games/corrections.ts';
import { cleared, cycled, dated, forPuzzle, reworded, wonWithLast } from '../../src/games/draft.ts';
import { byPuzzle, isCounted } from '../../src/games/game.ts';
import { keepPageGame } from '../../src/games/history.ts';
import { addPastAnswers } from '../../src/games/past-answers.ts';
import { Database } from '../../src/storage/database.ts';
import { gameKey } from '../../src/storage/games.ts';
import { InputError } from '../../src/wordle/input-error.ts';
import { memoryDatabase } from '../storage/memory.ts';
import { atNoon, friendsGame, pageGame, picture, player, wordsOf } from './player.ts';

const ANSWERS = { '2026-03-08': 'tiger', '2026-03-09': 'dumpy', '2026-03-10': 'mound' };
const DAYS = Object.keys(ANSWERS);

const [day, opening, nth] = [
  fc.constantFrom(...DAYS),
  fc.constantFrom('crane', 'split', 'crane split'),
  fc.nat(5),
];
/** Friends' puzzles, one of which has the rows of a daily game. */
const friends = fc.constantFrom(
  'tale lamp',
  'crane mound',
  'stare abbey',
  'planet garden',
  'stainer kitchen',
);
const textOf = (date, first) => `${first} ${ANSWERS[date]}`;
const pick = async (list, n) => (await list)[n % (await list).length]?.id ?? 'none';

/** Each thing that can happen, with its arguments, and whether it `takes` games away or `tells` Sidle a date. */
const STEPS = {
  type: { given: [day, opening], act: (me, date, first) => me.type(textOf(date, first)) },
  win: { given: [day, opening], act: (me, date, first) => me.win(textOf(date, first)) },
  won: { given: [], act: (me) => me.edit(wonWithLast) },
  tile: { given: [nth], act: (me, n) => me.edit(cycled, n % 2, n % 5) },
  clear: { given: [], act: (me) => me.edit(cleared) },
  picture: {
    given: [day, opening, day],
    act: (me, date, first, saved) => me.open(picture(textOf(date, first), { saved })),
  },
  batch: {
    given: [day, opening, day, opening],
    act: (me, a, b, c, d) => me.batch(picture(textOf(a, b)), picture(textOf(c, d))),
  },
  list: { given: [day], act: (me, date) => addPastAnswers(me.db, [{ date, answer: ANSWERS[date] }]) },
  page: {
    given: [day],
    tells: true,
    act: (me, date) => keepPageGame(me.db, pageGame(date, textOf(date, 'crane'))),
  },
  friendsPage: { given: [friends], act: (me, text) => keepPageGame(me.db, friendsGame(text)) },
  friendsPicture: { given: [friends, day], act: (me, text, saved) => me.open(picture(text, { saved })) },
  friendsWord: { given: [friends], act: (me, text) => me.type(text.split(' ')[0]) },
  friendsText: {
    given: [friends],
    act: (me, text) => me.type(`Wordle puzzle created by Sam 2/6\n${text}`),
  },
  choose: { given: [fc.constantFrom(undefined, 5, 5, 6)], act: (me, length) => me.edit(forPuzzle, length) },
  wasFriends: {
    given: [nth],
    takes: true,
    act: async (me, n) => amendGame(me.db, await pick(me.games(), n), (draft) => forPuzzle(draft, 5)),
  },
  dateBoard: { given: [day], tells: true, act: (me, date) => me.edit(dated, date) },
  dateGame: {
    given: [day, nth],
    tells: true,
    takes: true,
    act: async (me, date, n) => dateGame(me.db, await pick(me.games(), n), date),
  },
  notThatDay: { given: [nth], takes: true, act: async (me, n) => dateGame(me.db, await pick(me.asked(), n)) },
  theirs: {
    given: [nth],
    takes: true,
    act: async (me, n) => ownGame(me.db, await pick(me.asked(), n), 'theirs'),
  },
  replace: {
    given: [nth],
    takes: true,
    act: async (me, n) => replaceRival(me.db, await pick(me.asked(), n)),
  },
  move: { given: [nth], act: async (me, n) => moveRival(me.db, await pick(me.asked(), n)) },
  correct: {
    given: [nth],
    async act(me, n) {
      const id = await startCorrection(me.db, await pick(me.games(), n));
      await editCorrection(me.db, id, (draft) => reworded(draft, 0, 'stare'));
    },
  },
  save: {
    given: [nth],
    takes: true,
    act: async (me, n) => saveCorrection(me.db, await pick(me.games(), n), me.fitsAWord),
  },
  undo: { given: [], takes: true, act: (me) => me.undo() },
  undoGame: {
    given: [nth],
    takes: true,
    act: async (me, n) => undoCorrection(me.db, await pick(me.games(), n)),
  },
  reimport: { given: [], act: async (me) => me.import(await me.exported()) },
};

const step = fc.oneof(
  ...Object.entries(STEPS).map(([name, { given }]) =>
    fc.record({ name: fc.constant(name), given: fc.tuple(...given), tab: fc.nat(1), reloads: fc.nat(5) }),
  ),
);

const refused = (error) => expect(error).toBeInstanceOf(InputError);
const state = (games) => games.map((game) => `${game.id} ${gameKey(game)} ${game.whose}`).sort();

test('no game is lost or doubled, and no assumption becomes a fact', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: atNoon(DAYS[2]) });
  const seen = { questions: 0, undone: 0, mended: 0, friends: 0 };
  const property = fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 40 }), async (steps) => {
    const { local, session, stores } = memoryDatabase();
    const open = () => player(new Database(local, session, stores));
    const [tabs, elsewhere] = [[open(), open()], player()];
    const told = new Set();
    for (const { name, given, tab, reloads } of steps) {
      const { act, takes, tells } = STEPS[name];
      vi.advanceTimersByTime(1000);
      if (reloads === 0) tabs[tab] = open();
      const [me, other] = [tabs[tab], tabs[1 - tab]];
      const before = await me.games();
      const writes = vi.spyOn(local, 'set');
      await act(me, ...given).catch(refused);
      // So a reload at any moment finds all of a change or none.
      expect(writes.mock.calls.filter(([items]) => 'games' in items).length).toBeLessThanOrEqual(1);
      writes.mockRestore();
      const after = await other.games();
      if (tells) told.add(given[0]);

      // Only what the player says of a game takes one away or changes its rows, and then only one.
      const lost = before.filter(
        (was) => !after.some((game) => game.id === was.id && wordsOf(game) === wordsOf(was)),
      );
      expect(lost.length).toBeLessThanOrEqual(takes ? (name === 'replace' ? 2 : 1) : 0);
      if (name === 'reimport') expect(after).toEqual(before);
      expect(new Set(after.map(({ id }) => id)).size).toBe(after.length);
      expect(new Set(after.map(gameKey)).size).toBe(after.length);
      for (const games of byPuzzle(after.filter(isCounted)).values()) expect(games).toHaveLength(1);

      // A friend's puzzle has no day, and only a change to that very game makes it anything else.
      for (const game of after.filter(({ custom, rows }) => custom || rows[0].word.length !== 5)) {
        expect([game.custom, game.date, isCounted(game)]).toEqual([
          game.rows[0].word.length,
          undefined,
          false,
        ]);
        expect(await other.asked()).not.toContainEqual(game);
        seen.friends += 1;
      }
      const stillFriends = (was) => after.some(({ id, custom }) => id === was.id && custom === was.custom);
      if (!takes) expect(before.filter((was) => was.custom && !stillFriends(was))).toEqual([]);

      // No picture here has a date of its own, so a known date is one that somebody gave.
      for (const { date, isDateKnown } of after) if (isDateKnown) expect(told).toContain(date);
      const listed = Object.entries(local.data.pastAnswers?.data ?? {}).map((past) => past.join(' '));
      const won = after
        .filter((game) => game.isDateKnown && isCounted(game))
        .map((game) => `${game.date} ${wordsOf(game).slice(-5)}`);
      expect([...listed, ...won]).toEqual(expect.arrayContaining(await other.answers()));

      // What a board's step added, Undo takes back.
      if (['win', 'won'].includes(name) && after.length > before.length && reloads % 2) {
        await other.undo();
        expect((await me.games()).map(({ id }) => id).sort()).toEqual(before.map(({ id }) => id).sort());
        seen.undone += 1;
      }
      seen.questions += (await me.asked()).length;
      if (name === 'list' && String(state(after)) !== String(state(before))) seen.mended += 1;
    }
    await elsewhere.import(await tabs[0].exported());
    expect(state(await elsewhere.games()).map((line) => line.split(' ')[0])).toEqual(
      state(await tabs[0].games()).map((line) => line.split(' ')[0]),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(2);
});
