import type { VNode } from 'preact';
import { longDate } from '../../wording/numbers.ts';
import type { Row } from '../../wordle/position.ts';
import { MAX_ROWS, outcomeOf, type Position } from '../../wordle/position.ts';
import { DAILY_LENGTH } from '../../wordle/word.ts';
import { Masked } from './words.tsx';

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
  /** For a row that may be blank or half typed. */
  length?: number;
  /** `large` fills its container, up to the size of the game's own tiles. A sheet may set `--tile` instead. */
  size?: 'tiny' | 'small' | 'large';
  /** Letters land as they are typed, and the tiles turn over as they get their colours. */
  flips?: boolean;
  /** Without one the tiles are decoration. */
  label?: string;
}

export function Tiles({ word = '', colours = '', size, flips, label, ...props }: TilesProps): VNode {
  const length = props.length ?? (colours.length || word.length || DAILY_LENGTH);
  const access = label ? ({ role: 'img', 'aria-label': label } as const) : { 'aria-hidden': true };
  return (
    <span class={`tiles ${size ?? ''} ${flips ? 'flips' : ''}`} style={{ '--letters': length }} {...access}>
      {Array.from({ length }, (_, i) => (
        <span key={i} class="tile" data-colour={colours[i]} style={flips ? { '--place': i } : undefined}>
          {word[i]}
        </span>
      ))}
    </span>
  );
}

interface BoardProps extends Pick<TilesProps, 'length' | 'size' | 'flips'> {
  rows: readonly (Row & { offensive?: boolean })[];
  /** The letters of the row being typed, which follows the others. */
  typed?: string;
  /** Blank rows make it up to this many. */
  height?: number;
  /** Shows the colours alone, which spoil nothing. */
  hidesWords?: boolean;
  /** Makes it a region that a screen reader can jump to. */
  name?: string;
}

/** A board to look at. The manual board's rows, which take presses, are in `manual/rows.tsx`. */
export function Board({
  rows,
  typed = '',
  height = rows.length,
  hidesWords,
  name,
  ...look
}: BoardProps): VNode {
  const length = look.length ?? rows[0]?.colours.length ?? DAILY_LENGTH;
  return (
    <section class="board" aria-label={name} data-testid={name && 'board'}>
      {Array.from({ length: height }, (_, i) => {
        const row = rows[i] ?? { word: i === rows.length ? typed : '', colours: '' };
        const [word, colours] = [hidesWords ? '' : row.word, row.colours];
        const place = `Row ${i + 1}${colours ? '' : ', being typed'}`;
        // A tiny board stands beside a sentence that says as much.
        const label =
          look.size === 'tiny' ? '' : (word || colours) && `${place}: ${describeRow(word, colours)}`;
        return (
          <Masked key={i} word={word} offensive={row.offensive}>
            <Tiles {...look} word={word} colours={colours} length={length} label={label} />
          </Masked>
        );
      })}
    </section>
  );
}

/** Names the position that the advice beside it is for. */
export function Caption({ position: { rows, hard, date, custom } }: { position: Position }): VNode {
  const row = outcomeOf(rows) === 'playing' && `Row ${rows.length + 1} of ${MAX_ROWS}`;
  return (
    <p class="caption muted small" data-testid="position">
      {[custom ? `${custom} letters` : date && longDate(date), row, hard && 'Hard mode'].map(
        (part) => part && <span key={part}>{part} </span>,
      )}
    </p>
  );
}
