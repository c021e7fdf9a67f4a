import { readPackageFile } from '../words/packages.ts';

/** Open fonts like the game's own, and like those that its earlier builds fell back to. Inter has Helvetica's Q. */
export const FONTS = ['libre-franklin', 'clear-sans', 'arimo', 'roboto', 'inter'] as const;

export type FontName = (typeof FONTS)[number];

export function boldFontFile(name: FontName): URL {
  const path = `@fontsource/${name}/files/${name}-latin-700-normal.woff`;
  return new URL(`../../../node_modules/${path}`, import.meta.url);
}

export function fontNotices(): string[] {
  return FONTS.map((name) => {
    const { license } = JSON.parse(readPackageFile(`@fontsource/${name}/metadata.json`));
    const text = readPackageFile(`@fontsource/${name}/LICENSE`);
    const credit = text.includes(license.attribution) ? '' : `${license.attribution}\n`;
    return `Shapes in letters.json are derived from the font ${name}:\n\n${credit}${text}`;
  });
}
