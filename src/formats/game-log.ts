import { MAX_ROWS } from '../wordle/position.ts';
import type { Line } from './entry.ts';

/** A header's cell: "guess", "attempt_2". */
const GUESS_HEADING = /(^|[,;\t|]) *"?(guess|try|attempt)(es|s)?[ _]?\d?"? *([,;\t|]|$)/i;
const ANSWER_HEADING = /answer|solution|word|target/i;
/** What heads or shows one game: a score or a row of squares. */
const SIGN_OF_GAME = /\b[1-6X]\/6\b(?!\/)|[🟩🟨⬛⬜]{5}/u;

/** Whether the `undated` lines of a file are the guesses of games, which would all pass for answers. */
export function isGameLog(lines: readonly Line[], undated: readonly Line[]): boolean {
  const bare = undated.filter(({ when }) => when === undefined).map(({ words }) => words);
  const header = lines.find(({ text, words }) => words.length === 0 && GUESS_HEADING.test(text));
  if (header && undated.length * 3 > lines.length)
    return bare.length > 0 || !ANSWER_HEADING.test(header.text);
  const games = lines.filter(({ text, lone }) => lone === 'date' || SIGN_OF_GAME.test(text)).length;
  if (games > 1 && bare.flat().length > games / 2 && bare.flat().length <= games * MAX_ROWS) return true;
  // A list's lines are equally long but for the last, unless each has the words of one initial.
  const runs = bare.filter((words) => words.some((word) => word[0] !== words[0][0]));
  const areUneven = new Set(runs.slice(0, -1).map(({ length }) => length)).size > 1;
  const shareOpener = new Set(runs.map(([first]) => first)).size < new Set(runs.map(String)).size;
  return (areUneven || shareOpener) && runs.length * 2 > bare.length && runs.every((run) => !run[MAX_ROWS]);
}
