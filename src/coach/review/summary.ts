// What a review says of the game as a whole: its headline, and the text to share. Neither names a word.
import { whole } from '../../wording/numbers.ts';
import { scoresLine } from '../../wording/scores.ts';
import { puzzleNumber } from '../../wordle/dates.ts';
import { MAX_ROWS } from '../../wordle/position.ts';
import type { ExplainedReview } from './types.ts';

type Game = Omit<ExplainedReview, 'headline' | 'summary'>;

/** A winning row has this much luck when its word had at most one chance in four. */
const LUCKY_WIN = 87.5;

function afterWin({ rows, lesson, ownGame }: Game): string {
  if (rows.length === 1) return 'A win in one: it does not get better than that!';
  const isAhead = ownGame !== undefined && rows.length < ownGame.rows.length;
  if (rows[rows.length - 1].luck >= LUCKY_WIN) {
    return isAhead ? 'What a shot: you beat the odds, and Sidle too!' : 'Nice shot: you beat the odds!';
  }
  if (rows.every(({ skill }) => skill === 100)) return 'Faultless: every guess was as good as Sidle’s own.';
  if (isAhead) return 'Well done: you beat Sidle!';
  if (!lesson) return 'Well played: every guess was a good one.';
  if (rows.length === MAX_ROWS) return 'Phew: you got it on the last row!';
  return rows.length === ownGame?.rows.length ? 'Well done: you matched Sidle.' : 'You got there.';
}

export function headlineOf(game: Game): string {
  const { status, lesson } = game;
  if (status === 'won') return afterWin(game);
  if (status === 'playing') return lesson ? 'Still all to play for.' : 'Every guess so far was a good one.';
  return lesson ? 'Hard luck: this one got away.' : 'Hard luck: every guess was a good one.';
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
