// Many pictures at once, which go to History.

import type { Database } from '../../storage/database.ts';
import { gamesStore } from '../../storage/games.ts';
import { addGames } from '../../storage/kept-games.ts';
import { type PicturedGame, startsWith } from '../../storage/pictured-games.ts';
import { outcomeOf } from '../../wordle/position.ts';
import type { ReadPicture } from './reader.ts';

/** A picture that was not added. With a `game`, the player can open it on the board. */
export interface LeftOut {
  name: string;
  reason: string;
  game?: PicturedGame;
}

export interface BatchSummary {
  added: number;
  /** How many of those have only their file's date. */
  datedByFile: number;
  /** Pictures of games that History has, or that another of the pictures gave. */
  repeated: number;
  leftOut: LeftOut[];
}

/** Each game is saved as it is read, so that nothing is lost if the page is closed on the way. */
export async function keepPictures(
  db: Database,
  files: readonly File[],
  read: ReadPicture,
  onProgress: (done: number) => void,
): Promise<BatchSummary> {
  let [added, datedByFile] = [0, 0];
  const others: LeftOut[] = [];
  for (const [i, file] of files.entries()) {
    onProgress(i);
    const { name } = file;
    try {
      const game = await read(file);
      const { rows, date, answer, doubts } = game;
      if (doubts.length > 0) others.push({ name, reason: doubts[0].text, game });
      else if (outcomeOf(rows) === 'playing')
        others.push({ name, reason: 'The game is not finished.', game });
      else if (await addGames(db, [{ date, hard: false, rows, answer }])) {
        added += 1;
        datedByFile += Number(!game.dateConfirmed);
      }
    } catch (error) {
      others.push({ name, reason: (error as Error).message });
    }
  }
  const games = await db.get(gamesStore);
  const isEarlyShot = ({ game }: LeftOut): boolean =>
    game?.doubts.length === 0 &&
    games.some(({ date, rows }) => date === game.date && startsWith(rows, game.rows));
  const leftOut = others.filter((each) => !isEarlyShot(each));
  return { added, datedByFile, repeated: files.length - added - leftOut.length, leftOut };
}
