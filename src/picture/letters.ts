import { ALPHABET } from '../wordle/word.ts';
import { CAP_HEIGHT, CAP_TOP, FRAME_HEIGHT, FRAME_WIDTH } from './frame.ts';
import { type Ink, PATCH } from './ink.ts';
import { median } from './pixels.ts';
import { allShapes, misfit, softened } from './shapes.ts';

export interface SeenLetter {
  /** For A to Z, how much less believable each is than the best, as the natural logarithm of the odds. */
  costs: number[];
  /** True when most of the letter is covered or cut off. */
  isHidden: boolean;
  /** True when even the best shape fits badly, as it does a digit or a scribble. */
  isOdd: boolean;
}

/** Where the capitals lie on a board's tiles, in cells of a patch. */
interface Lettering {
  top: number;
  bottom: number;
  centre: number;
}

/** The shifts, in cells of the frame, at which a shape that comes close is tried. */
const SHIFTS = [0, -0.5, 0.5].flatMap((down) => [0, -0.5, 0.5, -1, 1].map((across) => [across, down]));

/** The misfit that comes from fonts differing alone. Below it, a closer fit says little. */
const USUAL_MISFIT = 1.5;

const ODD_MISFIT = 11;

/** A letter that fits so many times better than any other needs no shifts to settle it. */
const PLAINLY = 3.5;

const MOSTLY = 0.55;

/** The cost of a shape whose misfit is e times the best one's. */
const SHARPNESS = 10;

/** Where a profile first and last rises through half ink, between cells. */
export function extentOf(profile: Float32Array): [number, number] {
  const first = profile.findIndex((ink) => ink > 0.5);
  const last = profile.findLastIndex((ink) => ink > 0.5);
  const beyond = (at: number, next: number): number => (profile[at] - 0.5) / (profile[at] - profile[next]);
  return [first + 0.5 - beyond(first, first - 1), last + 0.5 + beyond(last, last + 1)];
}

/** All NaN for a tile with no letter, or one whose letter may go on under a cover. */
function letteringIn(ink: Ink): Lettering {
  const [lines, columns] = [new Float32Array(PATCH), new Float32Array(PATCH)];
  const edge = Math.ceil(PATCH / 6);
  for (let y = edge; y < PATCH - edge; y++) {
    for (let x = edge; x < PATCH - edge; x++) {
      lines[y] = Math.max(lines[y], ink[y * PATCH + x]);
      columns[x] = Math.max(columns[x], ink[y * PATCH + x]);
    }
  }
  const [[top, bottom], [left, right]] = [extentOf(lines), extentOf(columns)];
  return { top, bottom, centre: (left + right) / 2 };
}

function inkAt(ink: Ink, x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  if (column < 0 || row < 0 || column >= PATCH - 1 || row >= PATCH - 1) return 0;
  const at = row * PATCH + column;
  const upper = ink[at] + (ink[at + 1] - ink[at]) * (x - column);
  const lower = ink[at + PATCH] + (ink[at + PATCH + 1] - ink[at + PATCH]) * (x - column);
  return upper + (lower - upper) * (y - row);
}

function framed(ink: Ink, { top, bottom, centre }: Lettering, across: number, down: number): Float32Array {
  const scale = (bottom - top) / CAP_HEIGHT;
  const cells = new Float32Array(FRAME_WIDTH * FRAME_HEIGHT);
  for (let row = 0; row < FRAME_HEIGHT; row++) {
    const y = top + (row + 0.5 + down - CAP_TOP) * scale - 0.5;
    for (let column = 0; column < FRAME_WIDTH; column++) {
      const x = centre + (column + 0.5 + across - FRAME_WIDTH / 2) * scale - 0.5;
      cells[row * FRAME_WIDTH + column] = inkAt(ink, x, y);
    }
  }
  return cells;
}

function hiddenShare(frame: Float32Array): number {
  let hidden = 0;
  for (let row = CAP_TOP; row < CAP_TOP + CAP_HEIGHT; row++) {
    const from = row * FRAME_WIDTH + Math.floor((FRAME_WIDTH - CAP_HEIGHT) / 2);
    hidden += frame.subarray(from, from + CAP_HEIGHT).filter(Number.isNaN).length;
  }
  return hidden / CAP_HEIGHT ** 2;
}

function letterIn(ink: Ink, lettering: Lettering): SeenLetter {
  const centred = framed(ink, lettering, 0, 0);
  const hidden = hiddenShare(centred);
  // Blurring would spread a cover over the little that shows beside it.
  const focus = hidden > MOSTLY ? 'sharp' : 'soft';
  const frameAt = (across: number, down: number): Float32Array => {
    const frame = framed(ink, lettering, across, down);
    // Every shift compares the same cells, or one that moved the cover over more of them would fit best.
    for (let at = 0; at < frame.length; at++) {
      if (Number.isNaN(frame[at] + centred[at])) frame[at] = centred[at];
    }
    return focus === 'soft' ? softened(frame) : frame;
  };
  const unshifted = frameAt(0, 0);
  const shapes = allShapes();
  const rough = shapes.map((shape) => misfit(unshifted, shape[focus]));
  const usual = USUAL_MISFIT * Math.max(0.5, 1 - hidden);
  const least = Math.min(...rough);
  const { letter } = shapes[rough.indexOf(least)];
  const rival = Math.min(...rough.filter((_, i) => shapes[i].letter !== letter));
  const isPlain = least < ODD_MISFIT && rival + usual > PLAINLY * (least + usual);
  const frames = isPlain ? [unshifted] : SHIFTS.map(([across, down]) => frameAt(across, down));
  const close = 2 * (least + usual);
  const misfits = Array.from(ALPHABET, () => Infinity);
  for (const [i, shape] of shapes.entries()) {
    const fits = rough[i] < close ? frames.map((frame) => misfit(frame, shape[focus])) : [rough[i]];
    misfits[shape.letter] = Math.min(misfits[shape.letter], ...fits);
  }
  const best = Math.min(...misfits);
  const costs = misfits.map((each) => SHARPNESS * Math.log((each + usual) / (best + usual)));
  return { costs, isHidden: hidden > MOSTLY, isOdd: best > ODD_MISFIT };
}

/** The board's lettering, moved to a tile's letter if that is whole and out of line, as in a bouncing row. */
function followed(usual: Lettering, own: Lettering): Lettering {
  const [drop, height] = [own.top - usual.top, usual.bottom - usual.top];
  const isWhole = own.bottom - own.top > 0.9 * height && own.bottom - own.top < 1.35 * height;
  const isOutOfLine = Math.abs(drop) > height / CAP_HEIGHT && drop * (own.bottom - usual.bottom) > 0;
  return isWhole && isOutOfLine ? { ...usual, top: own.top, bottom: own.top + height } : usual;
}

/** What each tile's letter may be, or undefined when the marks on the tiles are not of a letter's size. */
export function lettersIn(inks: readonly Ink[]): SeenLetter[] | undefined {
  const own = inks.map(letteringIn);
  const whole = own.filter(({ top, bottom, centre }) => !Number.isNaN(top + bottom + centre));
  const [top, bottom, centre] = (['top', 'bottom', 'centre'] as const).map((edge) =>
    median(whole.map((lettering) => lettering[edge])),
  );
  if (!(bottom - top > PATCH / 6)) return undefined;
  return inks.map((ink, i) => letterIn(ink, followed({ top, bottom, centre }, own[i])));
}
