// The parts that the board and a correction share.
import type { ComponentChildren, VNode } from 'preact';
import { fragmentIn } from '../../formats/link.ts';
import { isBlank, isOver, positionIn } from '../../games/draft.ts';
import { entered } from '../../games/draft-text.ts';
import { answerOf, fitsAnswer } from '../../games/game.ts';
import type { Draft } from '../../storage/manual.ts';
import { outcomeOf } from '../../wordle/position.ts';
import { useJob } from '../host.ts';
import { go } from '../navigation.ts';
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
  children?: ComponentChildren;
}

/** The field that takes a word, a row, a whole game or a friend's link. */
export function RowField({ draft, save, blankLabel, children }: RowFieldProps): VNode {
  async function enter(text: string): Promise<void> {
    const link = fragmentIn(text);
    if (link) go('shared', link);
    else await save((now) => entered(now, text));
  }
  const label =
    outcomeOf(draft.rows) === 'playing' ? `Word for row ${draft.rows.length + 1}` : 'Or the whole game again';
  return (
    <WordForm
      takesGames
      clears
      draftFor="the board"
      testId="row-input"
      label={isBlank(draft) ? blankLabel : label}
      placeholder={isBlank(draft) ? 'A word, or a game' : draft.waiting.length > 0 ? 'One word, or all' : ''}
      action="Add"
      onText={enter}
    >
      {children}
    </WordForm>
  );
}
