import picocolors from 'picocolors';
import { printable } from './phrases.ts';

function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return !['0', 'false'].includes(FORCE_COLOR);
  return Boolean(process.stdout.isTTY) && TERM !== 'dumb';
}

export const style = picocolors.createColors(wantsColour());

/** Prints paragraphs, each a line or several, with a blank line between them. Empty ones are left out. */
export function print(...paragraphs: (string | readonly string[])[]): void {
  const texts = paragraphs.map((lines) => [lines].flat().join('\n')).filter(Boolean);
  process.stdout.write(`${texts.join('\n\n')}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`sidle: ${printable(message)}\n`);
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
