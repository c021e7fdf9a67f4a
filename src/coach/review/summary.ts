// The text that shares a game. It names no word.
import { whole } from '../../wording/numbers.ts';
import { scoresLine } from '../../wording/scores.ts';
import { puzzleNumber } from '../../wordle/dates.ts';
import { MAX_ROWS } from '../../wordle/position.ts';
import type { ExplainedReview } from './types.ts';

type Game = Omit<ExplainedReview, 'headline' | 'summary'>;

const SQUARES: Record<string, string> = { g: '🟩', y: '🟨', x: '⬜' };

export function squaresOf(colours: string): string {
  return [...colours].map((colour) => SQUARES[colour]).join('');
}

/** The game's own kind of share text, with a line of scores under it. */
export function summaryOf(game: Game): string {
  const { position, status, rows } = game;
  const heading = [
    position.custom ? 'Custom Wordle' : 'Wordle',
    position.date && whole(puzzleNumber(position.date)),
    `${status === 'lost' ? 'X' : rows.length}/${MAX_ROWS}${position.hard ? '*' : ''}`,
    status === 'playing' && 'so far',
  ];
  const grid = rows.map(({ colours }) => squaresOf(colours));
  return [heading.filter(Boolean).join(' '), '', ...grid, '', scoresLine(game)].join('\n');
}
