import type { VNode } from 'preact';
import { WORD_LENGTH } from '../../wordle/word.ts';

/** Meanings rather than hues, which differ in high-contrast mode. */
export const MEANINGS: Record<string, string> = { g: 'correct', y: 'elsewhere', x: 'absent' };

export function describeRow(word: string, colours: string): string {
  if (!colours) return word.toUpperCase();
  return [...colours]
    .map((colour, i) => `${word[i]?.toUpperCase() ?? ''} ${MEANINGS[colour]}`.trim())
    .join(', ');
}

interface TilesProps {
  word?: string;
  colours?: string;
  size?: 'tiny' | 'small';
  /** Without one the tiles are decoration. */
  label?: string;
}

export function Tiles({ word = '', colours = '', size, label }: TilesProps): VNode {
  const access = label ? ({ role: 'img', 'aria-label': label } as const) : { 'aria-hidden': true };
  return (
    <span class={`tiles ${size ?? ''}`} {...access}>
      {Array.from({ length: WORD_LENGTH }, (_, i) => (
        <span key={i} class="tile" data-colour={colours[i]}>
          {word[i]}
        </span>
      ))}
    </span>
  );
}
