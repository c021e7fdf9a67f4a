import type { VNode } from 'preact';
import type { Row } from '../../wordle/position.ts';
import { ORDINALS } from '../../wordle/word.ts';
import { Icon } from '../parts/icon.tsx';
import { MEANINGS } from '../parts/tiles.tsx';

interface EditableRowProps {
  row: Row;
  number: number;
  onCycle(place: number): void;
  onRemove(): void;
}

export function EditableRow({ row: { word, colours }, number, onCycle, onRemove }: EditableRowProps): VNode {
  const remove = `Remove row ${number}`;
  return (
    <div class="editable-row">
      <span class="tiles">
        {[...word].map((letter, i) => (
          <button
            key={i}
            type="button"
            class="tile"
            data-colour={colours[i]}
            aria-label={`Row ${number}, ${ORDINALS[i]} letter, ${letter.toUpperCase()}, ${MEANINGS[colours[i]]}`}
            onClick={() => onCycle(i)}
          >
            {letter}
          </button>
        ))}
      </span>
      <button type="button" class="quiet" aria-label={remove} title={remove} onClick={onRemove}>
        <Icon name="close" />
      </button>
    </div>
  );
}
