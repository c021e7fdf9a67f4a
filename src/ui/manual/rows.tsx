import { Pencil } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cleared, cycled, positionIn, removed, reworded, withFirstRow } from '../../games/draft.ts';
import type { Row } from '../../wordle/position.ts';
import { LENGTH_NAMES, ORDINALS, parseWord } from '../../wordle/word.ts';
import { useJob } from '../host.ts';
import { Button, IconButton } from '../parts/buttons.tsx';
import { describeRow, MEANINGS, Tiles } from '../parts/tiles.tsx';
import { WordForm } from '../parts/word-form.tsx';
import type { Editor } from './use-draft.ts';

interface RowProps extends Omit<Editor, 'draft'> {
  row: Row;
  index: number;
}

/** Stands in a row's place while its word is changed. */
function WordEditor({ row, index, edit, save, onDone }: RowProps & { onDone(): void }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [adds, setAdds] = useState(false);
  useLayoutEffect(() => {
    const field = box.current?.querySelector('input');
    field?.focus();
    field?.select();
  }, [adds]);
  useLayoutEffect(
    () => box.current?.addEventListener('keydown', ({ key }) => key === 'Escape' && onDone()),
    [],
  );
  const reword = (text: string): Promise<void> =>
    save((now) => (adds ? withFirstRow(now, parseWord(text)) : reworded(now, index, parseWord(text)))).then(
      onDone,
    );
  function remove(): void {
    edit((now) => removed(now, index, row));
    onDone();
  }
  return (
    <div ref={box} class="card">
      <WordForm
        label={adds ? 'The word before it' : `Change the word in row ${index + 1}`}
        action="Save"
        value={adds ? '' : row.word}
        onText={reword}
      >
        <Button onClick={onDone}>Cancel</Button>
        {!adds && (
          <Button class="link" onDecide={remove}>
            Remove row {index + 1}
          </Button>
        )}
        {!adds && index === 0 && (
          <Button class="link" onClick={() => setAdds(true)}>
            Add a row above
          </Button>
        )}
      </WordForm>
    </div>
  );
}

function EditableRow({ row, index, edit, save }: RowProps): VNode {
  const [editing, setEditing] = useState(false);
  const { word, colours } = row;
  return (
    <div class="editable-row" tabIndex={-1}>
      {editing ? (
        <WordEditor row={row} index={index} edit={edit} save={save} onDone={() => setEditing(false)} />
      ) : (
        <>
          <span class="tiles flips" style={{ '--letters': word.length }}>
            {[...word].map((letter, i) => (
              <Button
                key={i}
                class="tile"
                data-colour={colours[i]}
                style={{ '--place': i }}
                aria-label={`Row ${index + 1}, ${ORDINALS[i]} letter, ${letter.toUpperCase()}, ${MEANINGS[colours[i]]}`}
                onClick={() => edit((now) => cycled(now, index, i))}
              >
                {letter}
              </Button>
            ))}
          </span>
          <IconButton
            icon={Pencil}
            label={`Change the word in row ${index + 1}`}
            data-focus
            onClick={() => setEditing(true)}
          />
        </>
      )}
    </div>
  );
}

/** Warns of each word that is not in Sidle's list. It is not refused, since the game may know it. */
export function Misspellings({ rows, edit }: { rows: readonly Row[] } & Pick<Editor, 'edit'>): VNode {
  const words = rows.map(({ word }) => word);
  const { result } = useJob(words.length > 0 ? { kind: 'spelling', words } : undefined);
  return (
    <>
      {result?.unknown.map(({ word, meant }) => (
        <p key={word} class="note warning small" role="alert" data-testid="unknown-word">
          {word.toUpperCase()} is not in Sidle's word list. Check its spelling.{' '}
          {meant && (
            <Button class="link" onClick={() => edit((now) => reworded(now, words.indexOf(word), meant))}>
              Change it to {meant.toUpperCase()}
            </Button>
          )}
        </p>
      ))}
    </>
  );
}

/** A draft's rows, and the squares that still wait for their words. A picture's doubts stand in for misspellings. */
export function Rows({ draft, edit, save }: Editor): VNode {
  const { rows, waiting, waitingWords, doubts } = draft;
  const { custom } = positionIn(draft);
  const mayBeSlip = custom && !draft.chosenLength && draft.source === 'typed' && rows.length === 1;
  return (
    <div class="manual-rows">
      {rows.map((row, i) => (
        <EditableRow key={i} row={row} index={i} edit={edit} save={save} />
      ))}
      {waiting.map((colours, i) => (
        <Tiles
          key={`waiting ${i}`}
          word={waitingWords[i] ?? ''}
          colours={colours}
          label={`Row ${rows.length + i + 1}${waitingWords[i] ? '' : ', no word yet'}: ${describeRow(waitingWords[i] ?? '', colours)}`}
        />
      ))}
      {mayBeSlip && (
        <p class="note small" data-testid="other-length">
          A word of {LENGTH_NAMES[custom]} letters makes this a friend’s puzzle.{' '}
          <Button class="link" onDecide={() => edit(cleared)}>
            That was a slip
          </Button>
        </p>
      )}
      {doubts.length === 0 && <Misspellings rows={rows} edit={edit} />}
    </div>
  );
}
