import { pastAnswersOf } from '../../src/games/calendar.ts';
import { editBoard, undoBoard } from '../../src/games/desk.ts';
import { wonWithLast } from '../../src/games/draft.ts';
import { entered } from '../../src/games/draft-text.ts';
import { gamesToJson, importGames } from '../../src/games/export.ts';
import { isCounted, questionsIn } from '../../src/games/game.ts';
import { keepPictures, openPicture, picturedGame } from '../../src/games/pictures.ts';
import { standingOf } from '../../src/games/streaks.ts';
import { fromEarlierGame, gamesStore } from '../../src/storage/games.ts';
import { manualStore } from '../../src/storage/manual.ts';
import { pastAnswersStore } from '../../src/storage/past-answers.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { memoryDatabase } from '../storage/memory.ts';

export const rowsOf = (text, answer = text.split(' ').at(-1)) =>
  text.split(' ').map((word) => rowFor(word, answer));

export const wordsOf = ({ rows }) => rows.map(({ word }) => word).join(' ');

/** A game as its page shows it. */
export const pageGame = (date, text, answer?) => ({ date, hard: false, rows: rowsOf(text, answer) });

/** A friend's puzzle as its page shows it. */
export const friendsGame = (text, answer?) => ({
  custom: text.split(' ')[0].length,
  hard: false,
  rows: rowsOf(text, answer),
});

/** A whole record, from a date, a mode, rows and whatever else is given. */
export const record = (game) => fromEarlierGame(game);

export const atNoon = (date) => new Date(`${date}T12:00`);

/** A picture of these words. Its file is from `saved`, today by default, and `taken` is the date in its EXIF. */
export function picture(text, { answer, saved, taken, name = 'IMG_0042.PNG', doubts = [] } = {}) {
  const lastModified = saved ? +atNoon(saved) : Date.now();
  return picturedGame({ rows: rowsOf(text, answer), doubts }, { name, lastModified }, taken);
}

/** What a player can do in one tab, and see. Any lost game is taken to be possible. */
export function player(db = memoryDatabase()) {
  const fitsAWord = async () => true;
  const edit = (change, ...more) => editBoard(db, (draft) => change(draft, ...more), { fitsAWord });
  const games = () => db.get(gamesStore);
  return {
    db,
    edit,
    games,
    fitsAWord,
    type: (text) => edit(entered, text),
    /** Types a game's words, and says that the last one won. */
    async win(text) {
      if ((await edit(entered, text)).pending) await edit(wonWithLast);
    },
    undo: () => undoBoard(db),
    open: (game) => openPicture(db, game, fitsAWord),
    batch: (...all) =>
      keepPictures(
        db,
        all.map((game, i) => ({ name: `${i}.png`, game })),
      ),
    board: async () => (await db.get(manualStore)).board,
    /** The games that count, each as its date and words. */
    counted: async () =>
      (await games())
        .filter(isCounted)
        .map((game) => `${game.date ?? 'undated'} ${wordsOf(game)}`)
        .sort(),
    asked: async () => questionsIn(await games()).map(({ game }) => game),
    streak: async () => standingOf((await games()).filter(isCounted), null).current,
    answers: async () =>
      pastAnswersOf(await db.get(pastAnswersStore), await games()).map(
        ({ date, answer }) => `${date} ${answer}`,
      ),
    exported: async () => gamesToJson(await games()),
    import: (text) => importGames(db, new File([text], 'games.json')),
  };
}
