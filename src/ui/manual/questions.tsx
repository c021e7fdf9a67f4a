// What a draft asks of the player before it can go on.

import type { VNode } from 'preact';
import { rejectPicture } from '../../games/desk.ts';
import {
  confirmed,
  notWon,
  positionIn,
  undoubted,
  withAnswer,
  withRowAt,
  wonWithLast,
} from '../../games/draft.ts';
import type { Doubt } from '../../picture/types.ts';
import type { Draft } from '../../storage/manual.ts';
import { MAX_ROWS, type Row, rowToString } from '../../wordle/position.ts';
import { AnswerForm } from '../games/answer-form.tsx';
import { useActions } from '../host.ts';
import { Button, intoSight } from '../parts/buttons.tsx';
import { describeRow, Tiles } from '../parts/tiles.tsx';
import { useTask } from '../parts/use-task.tsx';
import type { Editor } from './use-draft.ts';

/** One doubt about a picture, with what its row may be. */
function DoubtAbout({ doubt, draft, edit }: Omit<Editor, 'save'> & { doubt: Doubt }): VNode {
  const { row, text, choices } = doubt;
  const actions = useActions({ rejectPicture });
  const { run, report } = useTask();
  const isAboutColours = choices.some(({ colours }) => colours !== draft.rows[row - 1]?.colours);
  return (
    <div
      ref={doubt === draft.doubts[0] ? intoSight : undefined}
      class="note warning stack"
      data-testid="doubt"
      data-row={row}
      tabIndex={-1}
    >
      <p role="alert">{text}</p>
      <div class="actions">
        {choices.map((choice) => (
          <Button key={rowToString(choice)} onDecide={() => edit((now) => withRowAt(now, row - 1, choice))}>
            {isAboutColours ? (
              <Tiles {...choice} size="small" label={describeRow(choice.word, choice.colours)} />
            ) : (
              `It is ${choice.word.toUpperCase()}`
            )}
          </Button>
        ))}
        {choices.length === 0 && (
          <Button onDecide={() => edit((now) => undoubted(now, text))}>The board is right</Button>
        )}
        <Button class="link" onDecide={() => run(() => actions.rejectPicture())}>
          This is not my board
        </Button>
      </div>
      <p class="small">If the board is wrong, press a tile or the pencil.</p>
      {report}
    </div>
  );
}

const isGrey = ({ colours }: Row): boolean => /^x+$/.test(colours);

/** Colours that may merely not have been set: those of a sixth row, which would end the game, or of rows all grey. */
export function needsConfirming({ rows, pending }: Draft): boolean {
  const isAllGrey = rows.length > 1 && rows.every(isGrey);
  return pending === 'colours' && (rows.length === MAX_ROWS || isAllGrey);
}

export function Questions({ draft, edit, save }: Editor): VNode | null {
  const { rows, waiting, waitingWords, doubts, pending } = draft;
  if (doubts.length > 0) {
    return (
      <>
        {doubts.map((doubt) => (
          <DoubtAbout key={doubt.text} doubt={doubt} draft={draft} edit={edit} />
        ))}
      </>
    );
  }
  if (waiting.length > 0) {
    const wanted = waiting.length - waitingWords.filter(Boolean).length;
    return (
      <p class="nudge" data-testid="needs-words" role="status">
        Squares alone do not say what you played. Type the{' '}
        {wanted > 1 ? `${rows.length > 0 ? 'other ' : ''}${wanted} words` : `word for row ${rows.length + 1}`}
        .
      </p>
    );
  }
  if (!pending) return null;
  const isFull = rows.length === MAX_ROWS;
  if (pending === 'ending') {
    return (
      <div ref={intoSight} class="nudge stack" data-testid="ending" tabIndex={-1}>
        <p role="status">Did you win with {rows[rows.length - 1].word.toUpperCase()}?</p>
        <div class="actions">
          <Button class="primary" onDecide={() => edit(wonWithLast)}>
            Yes, I won
          </Button>
          <Button onDecide={() => edit(notWon)}>{isFull ? 'No, I lost' : 'No, still playing'}</Button>
        </div>
      </div>
    );
  }
  // Six words with no colour at all are most likely a loss that waits for its answer.
  const wantsAnswer = isFull && rows.every(isGrey);
  return (
    <div class="actions colouring" data-testid="colouring">
      {wantsAnswer && (
        <div ref={intoSight} class="card stack">
          <p>Give the answer, and Sidle will colour your rows.</p>
          <AnswerForm puzzle={positionIn(draft)} onAnswer={(word) => save((now) => withAnswer(now, word))} />
        </div>
      )}
      <p class="muted small">{wantsAnswer ? 'Or press' : 'Press'} a tile to colour it.</p>
      <Button class="link" onDecide={() => edit(wonWithLast)}>
        This was the answer
      </Button>
      {needsConfirming(draft) && (
        <Button class={wantsAnswer ? 'link' : 'primary'} onDecide={() => edit(confirmed)}>
          The colours are right
        </Button>
      )}
    </div>
  );
}
