// What the manual board asks of the player before it can go on.

import type { VNode } from 'preact';
import { finalResult } from '../../jobs/client.ts';
import type { Doubt } from '../../picture/types.ts';
import type { ManualState } from '../../storage/manual.ts';
import {
  changed,
  confirmed,
  stillPlaying,
  withAnswer,
  withMissed,
  withRowAt,
  wonWithLast,
} from '../../storage/manual-edits.ts';
import { InputError } from '../../wordle/input-error.ts';
import { MAX_ROWS, rowToString } from '../../wordle/position.ts';
import { parseWord } from '../../wordle/word.ts';
import { useHost } from '../host.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import { describeRow, Tiles } from '../parts/tiles.tsx';
import { WordForm } from '../parts/word-form.tsx';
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

/** Colours that may merely not have been set: those of a sixth row, which would end the game, or of rows all grey. */
export function needsConfirming({ rows, pending }: ManualState): boolean {
  const isAllGrey = rows.length > 1 && rows.every(({ colours }) => colours === 'xxxxx');
  return pending === 'colours' && (rows.length === MAX_ROWS || isAllGrey);
}

/** Takes the answer of a game that has no winning row. It colours the words, unless the player has done that. */
export function AnswerForm({
  state,
  save,
  onDone,
}: { state: ManualState; onDone?(): void } & Pick<Editor, 'save'>): VNode {
  const { jobs } = useHost();
  async function name(text: string): Promise<void> {
    const word = parseWord(text);
    const [unknown] = (await finalResult(jobs, { kind: 'spelling', words: [word] })).unknown;
    if (unknown) {
      const meant = unknown.meant ? ` Did you mean ${unknown.meant.toUpperCase()}?` : '';
      throw new InputError(`${word.toUpperCase()} is not in Sidle's word list.${meant}`);
    }
    await save((now) => (state.answer || state.pending ? withAnswer : withMissed)(now, word));
    onDone?.();
  }
  return <WordForm label="The answer" action="Use it" onText={name} />;
}

export function Questions({ state, edit, save }: QuestionProps & Editor): VNode | null {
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
        {wanted > 1 ? `${rows.length > 0 ? 'other ' : ''}${wanted} words` : `word for row ${rows.length + 1}`}
        .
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
            {isFull ? 'No, I lost' : 'No, still playing'}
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
      {needsConfirming(state) && (
        <button type="button" class="primary" {...onSinglePress(() => edit(confirmed))}>
          The colours are right
        </button>
      )}
      {isFull && rows.every(({ colours }) => colours === 'xxxxx') && (
        <div class="stack">
          <p class="muted small">Or give the answer, and Sidle will colour them.</p>
          <AnswerForm state={state} save={save} />
        </div>
      )}
    </div>
  );
}
