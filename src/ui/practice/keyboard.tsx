import { Delete } from 'lucide';
import type { VNode } from 'preact';
import type { Row } from '../../wordle/position.ts';
import { Button } from '../parts/buttons.tsx';
import { Icon } from '../parts/icon.tsx';
import { MEANINGS } from '../parts/tiles.tsx';

const KEYS = [[...'qwertyuiop'], [...'asdfghjkl'], ['Enter', ...'zxcvbnm', 'Backspace']];

/** The best colour that a letter has had. */
function colourOf(letter: string, rows: readonly Row[]): string | undefined {
  const had = rows.flatMap(({ word, colours }) => [...colours].filter((_, i) => word[i] === letter));
  return ['g', 'y', 'x'].find((colour) => had.includes(colour));
}

interface KeyboardProps {
  rows: readonly Row[];
  /** `isTap` is false when the key's button was itself worked from a keyboard, and so should keep the focus. */
  onKey(key: string, isTap: boolean): void;
}

/** The keyboard on screen, coloured as the game's is. */
export function Keyboard({ rows, onKey }: KeyboardProps): VNode {
  function keyButton(key: string): VNode {
    const colour = colourOf(key, rows);
    const name = key.length > 1 ? key : key.toUpperCase();
    return (
      <Button
        key={key}
        class="tile"
        data-key={key}
        data-colour={colour}
        aria-label={colour ? `${name}, ${MEANINGS[colour]}` : name}
        onClick={({ detail }) => onKey(key, detail > 0)}
      >
        {key === 'Backspace' ? <Icon of={Delete} /> : key}
      </Button>
    );
  }
  return (
    <section class="keyboard" aria-label="Keyboard">
      {KEYS.map((keys) => (
        <div key={keys[0]} class="tiles">
          {keys.map(keyButton)}
        </div>
      ))}
    </section>
  );
}
