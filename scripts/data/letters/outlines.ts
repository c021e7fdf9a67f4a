import { readFileSync } from 'node:fs';
import opentype from 'opentype.js';
import { boldFontFile, type FontName } from './fonts.ts';

const fonts = new Map<FontName, opentype.Font>();

function fontNamed(name: FontName): opentype.Font {
  const font = fonts.get(name) ?? opentype.parse(new Uint8Array(readFileSync(boldFontFile(name))).buffer);
  fonts.set(name, font);
  return font;
}

export interface TextPlace {
  centre: number;
  baseline: number;
  capHeight: number;
}

/** Bold text as the data of an SVG path, so that drawing it needs no installed font. */
export function outlineOf(text: string, name: FontName, { centre, baseline, capHeight }: TextPlace): string {
  const font = fontNamed(name);
  const size = (capHeight * font.unitsPerEm) / font.charToGlyph('H').getBoundingBox().y2;
  return font.getPath(text, centre - font.getAdvanceWidth(text, size) / 2, baseline, size).toPathData(3);
}
