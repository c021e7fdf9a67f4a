import fc from 'fast-check';
import { parseRow } from '../../src/formats/rows.ts';
import { GameTurn } from '../../src/solver/game-turn.ts';
import { setupOf } from '../../src/solver/setup.ts';
import { CURATED_WORDS } from '../../src/solver/words/lists.ts';
import { rowFor } from '../../src/wordle/position.ts';

export const rowsOf = (board) =>
  board
    .split(' ')
    .filter(Boolean)
    .map((row) => parseRow(row));

export const turnAt = (board, options = {}) => GameTurn.at(setupOf(options), rowsOf(board));

export const curatedWord = fc.constantFrom(...CURATED_WORDS);

/** The rows of a game in progress, of any length in the range. */
export const playedRows = (minLength, maxLength) =>
  fc
    .tuple(curatedWord, fc.array(curatedWord, { minLength, maxLength }))
    .filter(([answer, guesses]) => !guesses.includes(answer))
    .map(([answer, guesses]) => guesses.map((guess) => rowFor(guess, answer)));

export const totalGuesses = (games) =>
  games.reduce((sum, { guesses, solved }) => sum + (solved ? guesses.length : 7), 0);
