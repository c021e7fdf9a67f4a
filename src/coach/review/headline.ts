// What a friend would say of a whole game. It names no word, and fits two lines of a phone.
import { isHardWord, kindOfWord } from '../../wording/difficulty.ts';
import { guessesIn, MAX_ROWS } from '../../wordle/position.ts';
import type { ExplainedReview } from './types.ts';
import { GOOD } from './verdict.ts';

type Game = Omit<ExplainedReview, 'headline' | 'summary'>;

/** A winning row has this much luck when its word had at most one chance in four. */
const LUCKY_WIN = 87.5;

function isSound({ rows, lesson }: Game): boolean {
  return !lesson && rows.every(({ skill }) => skill >= GOOD);
}

/** The guesses that Sidle took, a loss counting 7. They are no fact while the answer is only supposed. */
export function sidlesGuesses({ ownGame }: Pick<Game, 'ownGame'>): number | undefined {
  return ownGame && !ownGame.supposed ? guessesIn(ownGame.rows) : undefined;
}

/** "A hard word" or "A very hard word", if it was one. */
function hardWord({ typicalGuesses = 0 }: Game): string | undefined {
  return isHardWord(typicalGuesses) ? kindOfWord(typicalGuesses) : undefined;
}

function afterWin(game: Game): string {
  const guesses = game.rows.length;
  const sidles = sidlesGuesses(game) ?? 0;
  const hard = hardWord(game);
  // A lucky last row after unlucky ones is no lucky game, as the score under the verdict would show.
  const isLucky = game.rows[guesses - 1].luck >= LUCKY_WIN && game.luck > 50;
  const isFaultless = game.rows.every(({ skill }) => skill === 100);
  if (guesses === 1) return 'A win in one. Frame it!';
  if (sidles > MAX_ROWS) return 'You got it, and Sidle did not!';
  if (guesses < sidles) {
    if (hard) return `${hard}, and you beat Sidle!`;
    if (sidles - guesses > 1) return 'You beat Sidle, and by a distance!';
    return isLucky ? 'What a shot: you beat Sidle!' : 'Well played: you beat Sidle!';
  }
  if (isLucky && hard) return `${hard}, and you beat the odds!`;
  if (isLucky) return isFaultless ? 'Faultless, and you beat the odds!' : 'Nice shot: you beat the odds!';
  if (isFaultless) return hard ? `${hard}, and not one slip.` : 'Faultless, from first row to last.';
  if (guesses === sidles) return hard ? `${hard}, and you matched Sidle.` : 'Well done: you matched Sidle.';
  if (guesses === MAX_ROWS) return 'Phew: you got it on the last row!';
  if (hard) return `${hard}, and you got it.`;
  if (isSound(game)) return 'Every guess was a good one.';
  if (guesses === sidles + 1) return 'Got it, just one row behind Sidle.';
  return `Got it, with ${guesses === MAX_ROWS - 1 ? 'a row' : 'rows'} to spare.`;
}

function afterLoss(game: Game): string {
  const hard = hardWord(game);
  if ((sidlesGuesses(game) ?? 0) > MAX_ROWS) return 'This one got away from Sidle too.';
  if (isSound(game)) return 'Hard luck: every guess was a good one.';
  if (/^g*[xy]g*$/.test(game.rows[MAX_ROWS - 1].colours)) return 'So close: you were one letter away.';
  return hard ? `${hard}, and it got away.` : 'Never mind: this one got away.';
}

export function headlineOf(game: Game): string {
  if (game.status === 'won') return afterWin(game);
  if (game.status === 'lost') return afterLoss(game);
  return isSound(game) ? 'Every guess so far was a good one.' : 'Still all to play for.';
}

/** Whether a game is worth a celebration: a win as quick as Sidle's or quicker than is typical, or with no weak guess. */
export function isGoodResult(game: Game): boolean {
  const { status, rows, typicalGuesses = 0 } = game;
  const isQuick = rows.length <= (sidlesGuesses(game) ?? 0) || rows.length < typicalGuesses;
  return status === 'won' && (isQuick || isSound(game));
}
