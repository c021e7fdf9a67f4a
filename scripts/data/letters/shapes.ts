import sharp from 'sharp';
import { CAP_HEIGHT, CAP_TOP, FRAME_HEIGHT, FRAME_WIDTH, FULL_INK } from '../../../src/picture/frame.ts';
import { ALPHABET } from '../../../src/wordle/word.ts';
import { FONTS, type FontName } from './fonts.ts';
import { outlineOf } from './outlines.ts';

async function shapeOf(letter: string, font: FontName): Promise<string> {
  const place = { centre: FRAME_WIDTH / 2, baseline: CAP_TOP + CAP_HEIGHT, capHeight: CAP_HEIGHT };
  const path = `<path d="${outlineOf(letter.toUpperCase(), font, place)}"/>`;
  const svg = `<svg width="${FRAME_WIDTH}" height="${FRAME_HEIGHT}">${path}</svg>`;
  const cells = await sharp(Buffer.from(svg)).extractChannel('alpha').raw().toBuffer();
  return Array.from(cells, (alpha) => Math.round((alpha / 255) * FULL_INK).toString(16)).join('');
}

/** For each font, its capitals from A to Z, each as the cells of a frame from left to right and top to bottom. */
export async function letterShapes(): Promise<Record<string, string[]>> {
  const shapes: Record<string, string[]> = {};
  for (const font of FONTS) shapes[font] = await Promise.all([...ALPHABET].map((it) => shapeOf(it, font)));
  return shapes;
}
