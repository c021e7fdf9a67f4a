import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { checkAgainstAnswer, type PastedGame, readGame, rowsOf } from '../formats/game.ts';
import { parseRow } from '../formats/rows.ts';
import { decodeText } from '../formats/text.ts';
import type { Doubt } from '../picture/types.ts';
import type { PlayOptions } from '../solver/types.ts';
import { InputError } from '../wordle/input-error.ts';
import type { Position } from '../wordle/position.ts';
import { parseWord, type WordLength } from '../wordle/word.ts';
import { readBytes, readPictureFile } from './files.ts';
import { word } from './flags.ts';
import { rowsLine } from './text/terminal.ts';

export interface GameFlags {
  answer?: string;
  date?: string;
  hard?: true;
}

export const GAME_HELP =
  "rows as WORD=COLOURS (crane=xyxxg, crane=01002 or pasted squares), words alone, a screenshot's path, or - for a game pasted on standard input";

export function answerOption() {
  return new Option('--answer <word>', 'the answer, from which words alone get their colours').argParser(
    word,
  );
}

/** Typed colours would be a word by their letters alone. */
const isBare = (argument: string): boolean => /^\p{L}+$/u.test(argument) && !/^[gyxb]{4,7}$/i.test(argument);

/** One `WORD=COLOURS`, well written or not, as against a whole game in one argument. */
const isRow = (argument: string): boolean => /^\s*[\p{L}\d]*\s*=[^=\n]*\s*$/u.test(argument);

function readsAsRow(argument: string): boolean {
  try {
    return Boolean(parseRow(argument));
  } catch {
    return false;
  }
}

/** A file named like a word or a row stays a word or a row. */
function isPicture(argument: string): boolean {
  if (/\.(png|jpe?g|webp|heic|avif|gif|tiff?|bmp)$/i.test(argument)) return true;
  return argument !== '-' && !/^\p{L}{4,7}$/u.test(argument) && !isRow(argument) && existsSync(argument);
}

async function pastedGame(args: readonly string[]): Promise<PastedGame> {
  if (args[0] === '-') {
    if (process.stdin.isTTY)
      process.stderr.write('Paste the game, then press Ctrl-D (on Windows, Ctrl-Z and Enter).\n');
    return readGame(decodeText(await readBytes('-'), 'standard input'));
  }
  // Among arguments nothing is chat, so each must be a word.
  if (!args.every(isBare)) return readGame(args.join(' '));
  const length = parseWord(args[0]).length as WordLength;
  return readGame(args.map((word) => parseWord(word, length)).join(' '), length);
}

interface GivenGame {
  position: Position;
  /** If a flag or the paste names it. */
  answer?: string;
  /** True for words alone, whose colours rest on the last word being the answer. */
  isAssumed?: boolean;
  /** For a picture, and always empty: one with doubts is refused. */
  doubts?: Doubt[];
}

async function picturedGame(file: string, flags: GameFlags, { hard, date }: PlayOptions): Promise<GivenGame> {
  const { rows, doubts, answer } = await readPictureFile(file);
  if (doubts.length > 0) {
    const confirm = `Check these rows, and give them in place of the picture: ${rowsLine(rows)}`;
    throw new InputError([...doubts.map(({ text }) => text), confirm].join(' '));
  }
  if (flags.answer) checkAgainstAnswer(rows, flags.answer);
  return { position: { rows, hard, date }, answer: flags.answer ?? answer, doubts };
}

/** The game that a command's arguments give. A flag beats what a share line says. */
export async function givenGame(args: readonly string[], flags: GameFlags): Promise<GivenGame> {
  const { hard, date } = flags;
  if (args.includes('-') && args.length > 1) {
    throw new InputError('Give rows, or - for a game on standard input, but not both');
  }
  if (args.some(isPicture)) {
    if (args.length > 1) throw new InputError('Give one picture, and no rows beside it');
    return picturedGame(args[0], flags, { hard, date });
  }
  // Rows written out are taken as they stand: if no word fits them, that is a result and not bad input.
  if (args.some(isRow) || args.every(readsAsRow)) {
    const rows = args.map((row) => parseRow(row));
    if (flags.answer) checkAgainstAnswer(rows, flags.answer);
    return { position: { rows, hard, date }, answer: flags.answer };
  }
  const game = await pastedGame(args);
  const answer = flags.answer ?? game.answer;
  const rows = rowsOf(game, answer);
  checkAgainstAnswer(rows, answer);
  const puzzle = game.custom ? { custom: game.custom } : { date: date ?? game.date };
  return {
    position: { rows, hard: hard || (game.hard ?? false), ...puzzle },
    answer,
    isAssumed: game.grid.length === 0 && !answer && !game.score,
  };
}

/** The game to give a hint for. It is still on, so its last word cannot be taken for the answer. */
export async function gameFrom(args: readonly string[], flags: GameFlags): Promise<GivenGame> {
  const game = await givenGame(args, flags);
  if (!game.isAssumed) return game;
  const first = game.position.rows[0].word.toUpperCase();
  throw new InputError(`${first} has no colours. Write WORD=COLOURS, as in crane=xyxxg, or give --answer`);
}
