// What the manual board asks of the player before it can go on.

import type { VNode } from 'preact';
import type { Doubt } from '../../picture/types.ts';
import type { ManualState } from '../../storage/manual.ts';
import { changed, confirmed, stillPlaying, withRowAt, wonWithLast } from '../../storage/manual-edits.ts';
import { counted } from '../../wording/numbers.ts';
import { MAX_ROWS, rowToString } from '../../wordle/position.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import { describeRow, Tiles } from '../parts/tiles.tsx';
import type { Editor } from './use-board.ts';

interface QuestionProps extends Pick<Editor, 'edit'> {
  state: ManualState;
}

/** One doubt about a picture, with what its row may be. */
function DoubtAbout({ doubt, state, edit }: QuestionProps & { doubt: Doubt }): VNode {
  const { row, text, choices } = doubt;
  const dismiss = (now: ManualState): ManualState =>
    changed(now, { doubts: now.doubts.filter((each) => each.text !== text) });
  const isAboutColours = choices.some(({ colours }) => colours !== state.rows[row - 1]?.colours);
  return (
    <div class="note warning stack" data-testid="doubt" data-row={row} tabIndex={-1}>
      <p role="alert">{text}</p>
      <div class="actions">
        {choices.map((choice) => (
          <button
            key={rowToString(choice)}
            type="button"
            {...onSinglePress(() => edit((now) => withRowAt(now, row - 1, choice)))}
          >
            {isAboutColours ? (
              <Tiles {...choice} size="small" label={describeRow(choice.word, choice.colours)} />
            ) : (
              `It is ${choice.word.toUpperCase()}`
            )}
          </button>
        ))}
        {choices.length === 0 && (
          <button type="button" {...onSinglePress(() => edit(dismiss))}>
            The board is right now
          </button>
        )}
      </div>
      <p class="small">If the board is wrong, press a tile or the pencil.</p>
    </div>
  );
}

export function Questions({ state, edit }: QuestionProps): VNode | null {
  const { rows, waiting, waitingWords, doubts, pending } = state;
  if (doubts.length > 0) {
    return (
      <>
        {doubts.map((doubt) => (
          <DoubtAbout key={doubt.text} doubt={doubt} state={state} edit={edit} />
        ))}
      </>
    );
  }
  if (waiting.length > 0) {
    const wanted = waiting.length - waitingWords.filter(Boolean).length;
    return (
      <p class="nudge" data-testid="needs-words" role="status">
        Squares alone do not say what you played. Type the{' '}
        {wanted > 1 ? counted(wanted, 'word') : `word for row ${rows.length + 1}`}.
      </p>
    );
  }
  if (!pending) return null;
  const isFull = rows.length === MAX_ROWS;
  if (pending === 'ending') {
    return (
      <div class="nudge stack" data-testid="ending" tabIndex={-1}>
        <p role="status">Was {rows[rows.length - 1].word.toUpperCase()} the answer?</p>
        <div class="actions">
          <button type="button" class="primary" {...onSinglePress(() => edit(wonWithLast))}>
            Yes, it was
          </button>
          <button type="button" {...onSinglePress(() => edit(stillPlaying))}>
            {isFull ? 'No' : 'No, still playing'}
          </button>
        </div>
      </div>
    );
  }
  return (
    <div class="actions colouring" data-testid="colouring">
      <p class="muted small">Press the tiles to match your game.</p>
      <button type="button" class="link" {...onSinglePress(() => edit(wonWithLast))}>
        This was the answer
      </button>
      {isFull && (
        <button type="button" class="primary" {...onSinglePress(() => edit(confirmed))}>
          The colours are right
        </button>
      )}
    </div>
  );
}
