// What a review says of the game as a whole: its headline, and the text to share. Neither names a word.
import { whole } from '../../wording/numbers.ts';
import { scoresLine } from '../../wording/scores.ts';
import { puzzleNumber } from '../../wordle/dates.ts';
import { MAX_ROWS, outcomeOf } from '../../wordle/position.ts';
import { countLetter, WORD_LENGTH } from '../../wordle/word.ts';
import type { ExplainedReview } from './types.ts';
import { GOOD } from './verdict.ts';

type Game = Omit<ExplainedReview, 'headline' | 'summary'>;

/** A winning row has this much luck when its word had at most one chance in four. */
const LUCKY_WIN = 87.5;

function isSound({ rows, lesson }: Game): boolean {
  return !lesson && rows.every(({ skill }) => skill >= GOOD);
}

function afterWin(game: Game): string {
  const { rows, ownGame } = game;
  if (rows.length === 1) return 'A win in one: it does not get better than that!';
  const isAhead =
    ownGame !== undefined && (rows.length < ownGame.rows.length || outcomeOf(ownGame.rows) === 'lost');
  const isFaultless = rows.every(({ skill }) => skill === 100);
  if (rows[rows.length - 1].luck >= LUCKY_WIN) {
    if (isFaultless) return 'Faultless, and you beat the odds too!';
    return isAhead ? 'What a shot: you beat the odds, and Sidle too!' : 'Nice shot: you beat the odds!';
  }
  if (isFaultless) return 'Faultless: every guess was as good as Sidle’s own.';
  if (isAhead) return 'Well done: you beat Sidle!';
  if (isSound(game)) return 'Well played: every guess was a good one.';
  if (rows.length === MAX_ROWS) return 'Phew: you got it on the last row!';
  if (rows.length === ownGame?.rows.length) return 'Well done: you matched Sidle.';
  return `Got it, with ${rows.length === MAX_ROWS - 1 ? 'a row' : `${MAX_ROWS - rows.length} rows`} to spare.`;
}

function afterLoss(game: Game): string {
  if (isSound(game)) return 'Hard luck: every guess was a good one.';
  const greens = countLetter(game.rows[MAX_ROWS - 1].colours, 'g');
  return greens === WORD_LENGTH - 1
    ? 'So close: you were one letter away.'
    : 'Never mind: this one got away.';
}

export function headlineOf(game: Game): string {
  if (game.status === 'won') return afterWin(game);
  if (game.status === 'lost') return afterLoss(game);
  return isSound(game) ? 'Every guess so far was a good one.' : 'Still all to play for.';
}

const SQUARES: Record<string, string> = { g: '🟩', y: '🟨', x: '⬜' };

export function squaresOf(colours: string): string {
  return [...colours].map((colour) => SQUARES[colour]).join('');
}

/** The game's own kind of share text, with a line of scores under it. */
export function summaryOf(game: Game): string {
  const { position, status, rows } = game;
  const heading = [
    'Wordle',
    position.date && whole(puzzleNumber(position.date)),
    `${status === 'lost' ? 'X' : rows.length}/${MAX_ROWS}${position.hard ? '*' : ''}`,
    status === 'playing' && 'so far',
  ];
  const grid = rows.map(({ colours }) => squaresOf(colours));
  return [heading.filter(Boolean).join(' '), '', ...grid, '', scoresLine(game)].join('\n');
}
