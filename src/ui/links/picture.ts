// The picture that Share makes: a game's squares and scores, in the page's own colours and typeface.
import { sidlesGuesses } from '../../coach/review/headline.ts';
import type { ExplainedReview } from '../../coach/review/types.ts';
import { whole } from '../../wording/numbers.ts';
import { MAX_ROWS } from '../../wordle/position.ts';

/** In pixels. */
const [WIDTH, MARGIN, GAP, BOARD_TOP] = [720, 72, 10, 160];
/** The height of what stands under the squares. */
const FOOT = 270;

const TILE_TOKENS: Record<string, string> = { g: '--correct', y: '--present', x: '--absent' };

/** Sidle's own squares are left out, since anyone who knows its opener could read letters from them. */
export function drawGame(canvas: HTMLCanvasElement, review: ExplainedReview): void {
  const { rows, summary, skill, luck } = review;
  const style = getComputedStyle(canvas);
  const inner = WIDTH - 2 * MARGIN;
  const step = (inner + GAP) / rows[0].colours.length;
  const foot = BOARD_TOP + rows.length * step;
  Object.assign(canvas, { width: WIDTH, height: foot + FOOT });
  const pen = canvas.getContext('2d');
  if (!pen) return;

  const box = (token: string, x: number, y: number, width: number, height: number, radius = 10): void => {
    pen.fillStyle = style.getPropertyValue(token);
    pen.beginPath();
    pen.roundRect(x, y, width, height, radius);
    pen.fill();
  };
  const write = (text: string, token: string, size: number, x: number, y: number, endsAtX = false): void => {
    pen.fillStyle = style.getPropertyValue(token);
    pen.font = `700 ${size}px ${style.fontFamily}`;
    pen.textAlign = endsAtX ? 'right' : 'left';
    pen.fillText(text, x, y, inner);
  };

  box('--page', 0, 0, WIDTH, canvas.height, 0);
  write(summary.split('\n')[0], '--ink', 54, MARGIN, 116);
  for (const [row, { colours }] of rows.entries())
    for (const [i, colour] of [...colours].entries())
      box(TILE_TOKENS[colour], MARGIN + i * step, BOARD_TOP + row * step, step - GAP, step - GAP);
  const barWidth = (inner - 48) / 2;
  for (const [i, [name, score]] of Object.entries({ Skill: skill, Luck: luck }).entries()) {
    const left = MARGIN + i * (inner - barWidth);
    write(name, '--muted', 32, left, foot + 74);
    write(whole(score), '--ink', 48, left + barWidth, foot + 74, true);
    box('--sunken', left, foot + 96, barWidth, 14);
    box('--accent', left, foot + 96, (barWidth * score) / 100, 14);
  }
  const sidles = sidlesGuesses(review);
  const result = sidles && (sidles > MAX_ROWS ? 'lost' : `took ${sidles}`);
  write(result ? `Sidle ${result}` : 'Scored by Sidle', '--accent', 32, MARGIN, foot + 194);
}
