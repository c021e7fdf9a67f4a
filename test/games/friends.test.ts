import { gameToFragment } from '../../src/formats/link.ts';
import { todaysAnswerIn } from '../../src/games/backup.ts';
import {
  amendGame,
  dateGame,
  editCorrection,
  saveCorrection,
  startCorrection,
  undoCorrection,
} from '../../src/games/corrections.ts';
import {
  asFriends,
  cleared,
  dated,
  forLink,
  forPuzzle,
  positionIn,
  removed,
  reworded,
  withAnswer,
  wonWithLast,
} from '../../src/games/draft.ts';
import { parseBackup } from '../../src/games/export.ts';
import { deleteGames, keepPageGame, putAccountGames } from '../../src/games/history.ts';
import { addPastAnswers } from '../../src/games/past-answers.ts';
import { storedOptions } from '../../src/jobs/solver-options.ts';
import { noteHelp } from '../../src/storage/help.ts';
import { hintsKeyOf } from '../../src/storage/hints.ts';
import { refusedByFriendsStore, refusedStore } from '../../src/storage/word-lists.ts';
import { atNoon, friendsGame, pageGame, picture, player, rowsOf, wordsOf } from './player.ts';

const TODAY = '2026-03-10';
const GAMES = { 4: 'tale lamp', 5: 'crane mound', 6: 'planet garden', 7: 'stainer kitchen' };

let me: ReturnType<typeof player>;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: atNoon(TODAY) });
  me = player();
});

const position = async () => positionIn((await me.board()).draft);
const puzzles = async () => (await me.games()).map(({ custom, date }) => custom ?? date);

/** Types the words one at a time, and says that the last one won. */
async function winByWords(text: string) {
  for (const word of text.split(' ')) await me.type(word);
  await me.edit(wonWithLast);
}

const WAYS = {
  'on its page': (text) => keepPageGame(me.db, friendsGame(text)),
  typed: async (text, length) => {
    if (length === 5) await me.edit(forPuzzle, 5);
    await winByWords(text);
  },
  pictured: async (text, length) => {
    if (length === 5) await me.edit(forPuzzle, 5);
    await me.open(picture(text, { taken: TODAY }));
  },
};

describe.each(Object.entries(WAYS))('a friend’s puzzle, %s', (_, play) => {
  it.each([4, 5, 6, 7])('of %i letters, is kept once and is in no figure', async (custom) => {
    await keepPageGame(me.db, pageGame(TODAY, 'split tiger'));
    await play(GAMES[custom], custom);
    await play(GAMES[custom], custom);
    await addPastAnswers(me.db, [{ date: '2026-03-09', answer: 'mound' }]);
    const [, game, ...more] = await me.games();
    expect([game.custom, game.date, game.whose, wordsOf(game), more]).toEqual([
      custom,
      undefined,
      'mine',
      GAMES[custom],
      [],
    ]);
    expect([await me.counted(), await me.asked(), await me.streak()]).toEqual([
      [`${TODAY} split tiger`],
      [],
      1,
    ]);
    expect(await me.answers()).toEqual(['2026-03-09 mound', `${TODAY} tiger`]);
  });
});

describe('the board', () => {
  it('takes its length from the first word, and gives it up with that word', async () => {
    await me.type('cran');
    expect(await position()).toMatchObject({ custom: 4 });
    await me.edit(reworded, 0, 'crane');
    expect(await position()).toEqual({
      rows: [{ word: 'crane', colours: 'xxxxx' }],
      hard: false,
      date: TODAY,
    });
    await me.edit(cleared);
    const { rows } = await me.type('planet');
    await me.edit(removed, 0, rows[0]);
    expect(await position()).toEqual({ rows: [], hard: false, date: TODAY });
  });

  it('refuses a word of another length, and loses nothing', async () => {
    await me.type('planet');
    const draft = await me.type('warden');
    for (const edit of [
      () => me.type('crane'),
      () => me.edit(reworded, 0, 'crane'),
      () => me.edit(withAnswer, 'crane'),
    ])
      await expect(edit()).rejects.toThrow('"crane" is not a word of six letters');
    expect((await me.board()).draft).toEqual(draft);
  });

  it('keeps its words for a puzzle of their length, and Undo brings back any others', async () => {
    await me.type('crane');
    await me.edit(forPuzzle, 5);
    expect(await position()).toMatchObject({ custom: 5, rows: [{ word: 'crane' }] });
    await me.edit(forPuzzle, 7);
    expect(await position()).toEqual({ custom: 7, rows: [], hard: false, code: expect.any(String) });
    await me.undo();
    await me.edit(dated, '2026-03-01');
    expect(await position()).toMatchObject({ date: '2026-03-01', rows: [{ word: 'crane' }] });
  });

  it('is the daily game’s again after a friend’s puzzle', async () => {
    await WAYS.typed(GAMES[5], 5);
    await me.win('split tiger');
    expect(await puzzles()).toEqual([5, TODAY]);
  });

  it('keeps the game under way when a picture of another puzzle comes', async () => {
    await me.type('split');
    await me.open(picture(GAMES[6]));
    expect([await puzzles(), wordsOf(await position())]).toEqual([[6], 'split']);
  });

  it('takes the puzzle of a friend’s link', async () => {
    const theirs = friendsGame('split mound');
    await me.type('stare');
    await me.edit(forLink, gameToFragment(theirs), theirs);
    await me.win(GAMES[5]);
    expect(await puzzles()).toEqual([5]);
  });
});

it('gives pictures of other lengths no day, and takes none from the daily game beside them', async () => {
  await me.batch(...Object.values(GAMES).map((text) => picture(text)));
  expect((await puzzles()).sort()).toEqual([TODAY, 4, 6, 7]);
});

it('takes an earlier picture of a kept puzzle for that game', async () => {
  const early = picture('planet', { answer: 'garden' });
  expect(await me.batch(picture(GAMES[6]), early)).toMatchObject({ repeated: 1, leftOut: [] });
});

describe('five letters', () => {
  it.each(['Wordle puzzle created by Sam 2/6', 'Not Wordle 22 2/6', 'Custom Wordle 2/6'])(
    'under the line “%s” have no date, even on a board that was given one',
    async (line) => {
      await me.edit(dated, '2026-03-01');
      await me.type(`${line}\n\n⬛⬛⬛🟩⬛\n🟩🟩🟩🟩🟩`);
      await me.type(GAMES[5]);
      expect([await puzzles(), await me.answers()]).toEqual([[5], []]);
    },
  );

  it('that were taken for the daily game become a friend’s puzzle when its page shows them', async () => {
    await me.win(GAMES[5]);
    await keepPageGame(me.db, friendsGame(GAMES[5]));
    expect(await me.games()).toMatchObject([{ custom: 5, source: 'page' }]);
    await me.win(GAMES[5]);
    expect(await puzzles()).toEqual([5]);
  });

  it('stay apart from a daily game with the same rows and a known date', async () => {
    await WAYS.typed(GAMES[5], 5);
    await keepPageGame(me.db, pageGame(TODAY, GAMES[5]));
    await me.db.change((put) => putAccountGames(me.db, put, [pageGame('2024-01-01', GAMES[5])]));
    expect((await puzzles()).sort()).toEqual(['2024-01-01', TODAY, 5]);
  });

  it('can be called a friend’s puzzle afterwards, which settles the question of their day', async () => {
    await keepPageGame(me.db, pageGame(TODAY, 'split tiger'));
    await me.edit(dated, TODAY);
    await me.win(GAMES[5]);
    const [{ id }] = await me.asked();
    await amendGame(me.db, id, asFriends);
    expect([await puzzles(), await me.asked()]).toEqual([[TODAY, 5], []]);
    await expect(dateGame(me.db, id, TODAY)).rejects.toThrow('has no date');
    await undoCorrection(me.db, id);
    expect(await me.asked()).toMatchObject([{ id, date: TODAY }]);
  });

  it('can be corrected to the daily game', async () => {
    await WAYS.typed(GAMES[5], 5);
    const id = await startCorrection(me.db, (await me.games())[0].id);
    await editCorrection(me.db, id, (draft) => forPuzzle(draft));
    await saveCorrection(me.db, id, me.fitsAWord);
    expect(await me.counted()).toEqual([`${TODAY} ${GAMES[5]}`]);
  });
});

it('a lost game takes only an answer of its length', async () => {
  await keepPageGame(me.db, friendsGame('bell cell dell fell hell sell', 'tell'));
  const [{ id }] = await me.games();
  const name = (word) => amendGame(me.db, id, (draft) => withAnswer(draft, word));
  await expect(name('tells')).rejects.toThrow('four letters');
  await name('tell');
  expect(await me.games()).toMatchObject([{ custom: 4, answer: 'tell', source: 'page' }]);
});

it('a deleted one does not come back from its page', async () => {
  await keepPageGame(me.db, friendsGame(GAMES[6]));
  await deleteGames(me.db, [(await me.games())[0].id]);
  await keepPageGame(me.db, friendsGame(GAMES[6]));
  expect(await me.games()).toEqual([]);
});

it('has the help that it had, and shares neither that nor its hints with another puzzle', async () => {
  const [one, other] = ['one', 'other'].map((code) => ({ rows: [], hard: false, custom: 6, code }) as const);
  expect(hintsKeyOf(one)).not.toBe(hintsKeyOf(other));
  await noteHelp(me.db, one, 'words');
  await noteHelp(me.db, { ...one, rows: rowsOf('planet', 'garden') }, 'count');
  await noteHelp(me.db, other, 'count');
  await keepPageGame(me.db, { ...friendsGame('bridge'), code: 'other' });
  await keepPageGame(me.db, { ...friendsGame(GAMES[6]), code: 'one' });
  const games = await me.games();
  expect(games.map(({ help }) => help)).toEqual(['count', 'words']);
  expect(games[0]).not.toHaveProperty('code');
});

it('refusals stay with their own kind of puzzle', async () => {
  await me.db.update(refusedStore, () => ['crane', 'tarse']);
  await me.db.update(refusedByFriendsStore, () => ['crane', 'salet']);
  await keepPageGame(me.db, friendsGame(GAMES[5]));
  const refused = async (puzzle) => (await storedOptions(me.db, { rows: [], ...puzzle })).options.refused;
  expect([await refused({ date: TODAY }), await refused({ custom: 5 })]).toEqual([
    ['crane', 'tarse'],
    ['salet'],
  ]);
});

describe('an export', () => {
  it('carries them apart from the games that count, and warns of no answer of today', async () => {
    for (const length of [4, 5, 6, 7]) await WAYS.typed(GAMES[length], length);
    const [text, elsewhere] = [await me.exported(), player()];
    expect(JSON.parse(text).games).toEqual([]);
    await elsewhere.import(text);
    expect(await elsewhere.games()).toEqual(await me.games());
    expect(todaysAnswerIn(parseBackup(text, 'games.json'))).toBeUndefined();
  });

  it.each([
    [2, { date: TODAY }],
    [2, { custom: 5 }],
    [2, { custom: undefined }],
    [2, { answer: 'mound' }],
    [1, { date: TODAY }],
  ])('of version %i is refused if a game of six letters has %o', async (version, change) => {
    await keepPageGame(me.db, friendsGame(GAMES[6]));
    const file = { format: 'sidle-games', version, games: [{ ...(await me.games())[0], ...change }] };
    await expect(player().import(JSON.stringify(file))).rejects.toThrow('game 1 is neither a daily game');
  });
});
