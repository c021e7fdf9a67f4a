// How a game ended, in each length that a view has room for.
import { guessesIn, outcomeOf, type Position, type Row } from '../wordle/position.ts';

/** The headline over the player's own board. It is empty while the game goes on. */
export function endingOf(rows: readonly Row[]): string {
  return { won: `Solved in ${rows.length}`, lost: 'Out of rows', playing: '' }[outcomeOf(rows)];
}

/** Stands in for the headline. Sidle does not have the lists of a custom puzzle, whose colours may well be right. */
export function noWordFits({ custom }: Pick<Position, 'custom'>): string {
  return custom ? 'No word that Sidle knows fits' : 'No word fits';
}

/** Why Sidle's own game stops short of a win or of six rows. */
export const STUMPED = 'Sidle does not know this word, so it ran out of words to try.';

/** For the overlay's badge, which has room for two short words. */
export const SHORT_ENDINGS = { won: 'Solved', lost: 'Game over', impossible: 'None fits' };

export const LOST = 'Lost';

export function wonIn(guesses: number): string {
  return `Won in ${guesses}`;
}

/** A game's result where it is listed or compared with others. */
export function resultOf(rows: readonly Row[]): string {
  return { won: wonIn(rows.length), lost: LOST, playing: 'Still playing' }[outcomeOf(rows)];
}

/** The headline over a friend's finished game, and the player's own if there is one. */
export function againstFriend(theirs: readonly Row[], mine: readonly Row[] = []): string {
  const hasWon = outcomeOf(theirs) === 'won';
  if (outcomeOf(mine) === 'playing')
    return `${hasWon ? `Your friend got it in ${theirs.length}` : 'It got away from your friend'}. Your turn!`;
  const lead = guessesIn(theirs) - guessesIn(mine);
  if (lead !== 0) return lead > 0 ? 'Well played: you beat your friend!' : 'Your friend wins this one.';
  return hasWon ? `A tie: you both got it in ${theirs.length}.` : 'This one got away from you both.';
}
