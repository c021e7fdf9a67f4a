// The parts that the board and a correction share.
import { Keyboard } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { fragmentIn } from '../../formats/link.ts';
import { isBlank, isOver, positionIn } from '../../games/draft.ts';
import { entered } from '../../games/draft-text.ts';
import { answerOf, fitsAnswer } from '../../games/game.ts';
import type { Draft } from '../../storage/manual.ts';
import { lengthOf, MAX_ROWS, outcomeOf } from '../../wordle/position.ts';
import { isWordLength } from '../../wordle/word.ts';
import { useJob, useWatch } from '../host.ts';
import { go } from '../navigation.ts';
import { Icon } from '../parts/icon.tsx';
import { Board } from '../parts/tiles.tsx';
import { WordForm } from '../parts/word-form.tsx';
import { needsConfirming } from './questions.tsx';
import type { Editor } from './use-draft.ts';

/** `asking` waits for an answer from the player. `impossible` is a whole game that no word fits. */
export type DraftPhase = 'blank' | 'asking' | 'playing' | 'impossible' | 'finished';

export function useDraftPhase(draft: Draft): DraftPhase {
  const { rows, waiting, doubts, pending } = draft;
  const winner = answerOf({ rows });
  const { custom } = positionIn(draft);
  const lost = useJob(
    isOver(draft) && !winner ? { kind: 'analyse', position: { rows, custom } } : undefined,
  ).result;
  if (isBlank(draft)) return 'blank';
  if (waiting.length + doubts.length > 0 || pending === 'ending' || needsConfirming(draft)) return 'asking';
  if (!isOver(draft)) return 'playing';
  return (winner ? fitsAnswer({ rows }, winner) : lost?.status !== 'impossible') ? 'finished' : 'impossible';
}

interface RowFieldProps extends Pick<Editor, 'draft' | 'save'> {
  /** What it is called while the draft is blank. */
  blankLabel: string;
  /** The field is the board's next row, and letters land in its tiles. Anything but a word is still shown as text. */
  isOnBoard?: boolean;
  /** Stands between a blank board and the field. */
  lead?: ComponentChildren;
  children?: ComponentChildren;
}

function focusField(): void {
  document.querySelector<HTMLElement>('.row-field textarea')?.focus();
}

/** The field that takes a word, a row, a whole game or a friend's link. */
export function RowField({ draft, save, blankLabel, isOnBoard, lead, children }: RowFieldProps): VNode {
  async function enter(text: string): Promise<void> {
    const link = fragmentIn(text);
    if (link) go('shared', link);
    else await save((now) => entered(now, text));
  }
  // As in the game, a letter or a paste needs no press on the board first.
  useWatch((_, signal) => {
    const onKey = ({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
      const isText = ctrlKey || metaKey ? key === 'v' : /^[a-z]$/i.test(key) && !altKey;
      if (isText && !(target as Element).matches('input, select, textarea')) focusField();
    };
    if (isOnBoard) addEventListener('keydown', onKey, { signal });
  }, `${isOnBoard}`);
  function nextRow(typed: string): VNode {
    // A phone's keyboard adds a space to a word that it suggested.
    const text = typed.replace(/(?<=\w) $/, '');
    // A first word may be longer than the blank board, and sets the length of the rest.
    const grown = isBlank(draft) && /^[a-z]+$/i.test(text) && isWordLength(text.length) ? text.length : 0;
    const length = Math.max(lengthOf(positionIn(draft)), grown);
    const holds =
      text === '' ? 'nothing' : /^[a-z]+$/i.test(text) && text.length <= length ? 'letters' : 'text';
    return (
      <>
        {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: it only leads to the field */}
        <div class="next-row" data-holds={holds} onClick={focusField}>
          <Board
            rows={[]}
            typed={holds === 'letters' ? text : ''}
            height={isBlank(draft) ? MAX_ROWS : 1}
            length={length}
            flips
          />
          <Icon of={Keyboard} />
        </div>
        {lead}
      </>
    );
  }
  const label =
    outcomeOf(draft.rows) === 'playing' ? `Word for row ${draft.rows.length + 1}` : 'Or the whole game again';
  return (
    <WordForm
      takesGames
      clears
      draftFor="the board"
      about={draft.rows.map(({ word }) => word).join()}
      testId="row-input"
      label={isBlank(draft) ? blankLabel : label}
      placeholder={isBlank(draft) ? blankLabel : draft.waiting.length > 0 ? 'One word, or all' : label}
      action="Add"
      onText={enter}
      echo={isOnBoard ? nextRow : undefined}
    >
      {children}
    </WordForm>
  );
}
