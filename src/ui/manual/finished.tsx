// What stands under the review of a game that was entered by hand.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { enteredGamesStore } from '../../storage/entered-games.ts';
import { gameKey, gamesStore } from '../../storage/games.ts';
import type { ManualState } from '../../storage/manual.ts';
import { dateOf, missedAnswer } from '../../storage/manual.ts';
import { dated, stillPlaying } from '../../storage/manual-edits.ts';
import { pastAnswersStore } from '../../storage/past-answers.ts';
import { longDate } from '../../wording/numbers.ts';
import { localDate } from '../../wordle/dates.ts';
import { MAX_ROWS, outcomeOf, wrongRows } from '../../wordle/position.ts';
import { useStored } from '../host.ts';
import { useNavigation } from '../navigation.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import { AnswerForm } from './questions.tsx';
import type { Editor } from './use-board.ts';

interface FinishedProps extends Editor {
  state: ManualState;
}

/** The answer of a game that has no winning row, or whose colours Sidle worked out. */
export function AnswerNote({ state, edit, save }: FinishedProps): VNode | null {
  const [naming, setNaming] = useState(false);
  const { answer, rows } = state;
  const isLost = outcomeOf(rows) === 'lost';
  if (!answer && (!isLost || missedAnswer(state))) return null;
  return (
    <div class="stack" data-testid={answer ? 'assumed-answer' : 'missed-answer'} tabIndex={-1}>
      <p class="small">
        {answer && <span class="muted">Taking {answer.toUpperCase()} for the answer. </span>}
        <button type="button" class="link" aria-expanded={naming} onClick={() => setNaming(!naming)}>
          {answer ? 'It was not' : 'Tell Sidle the answer'}
        </button>
      </p>
      {naming && <AnswerForm state={state} save={save} onDone={() => setNaming(false)} />}
      {naming && answer && rows.length < MAX_ROWS && (
        <button type="button" {...onSinglePress(() => edit(stillPlaying, { withdraws: true }))}>
          I am still playing
        </button>
      )}
    </div>
  );
}

/** Says that the game is kept, and asks for its date: only then does its answer join the past answers. */
export function KeptNote({
  state,
  isSaving,
  edit,
}: Omit<FinishedProps, 'save'> & { isSaving: boolean }): VNode | null {
  const { go } = useNavigation();
  const games = useStored(gamesStore);
  const past = useStored(pastAnswersStore);
  const entered = useStored(enteredGamesStore);
  if (!games || !past) return null;
  const { id, rows, dateConfirmed } = state;
  const date = dateOf(state);
  const isKept = games.some((each) => each.date === date && gameKey(each) === gameKey({ date, rows }));
  if (isSaving && !isKept && !state.isUnkept) return null;
  const answer = outcomeOf(rows) === 'won' ? rows[rows.length - 1].word : missedAnswer(state);
  // Today's answer may be stored, and nothing here may hint at it.
  const earlier = past.filter((each) => each.date < localDate());
  const itsDay = earlier.findLast((each) => each.answer === answer)?.date;
  const isDisputed = answer && earlier.some((each) => each.date === date && each.answer !== answer);
  const clashes =
    answer && games.some((each) => each.date === date && wrongRows(each.rows, answer).length > 0);
  const keep = (isUnkept: boolean): void => edit((now) => ({ ...now, isUnkept }));
  return (
    <section class="stack small" aria-label="Keeping this game" data-testid="keep-game" tabIndex={-1}>
      <p role="status">
        {isKept ? 'Kept in History.' : 'This game is not in History.'}{' '}
        {(!isKept || entered?.byId[id]?.kept) && (
          <button
            type="button"
            class="link"
            aria-label={isKept ? 'Undo keeping this game' : undefined}
            data-focus
            {...onSinglePress(() => keep(isKept))}
          >
            {isKept ? 'Undo' : 'Keep it'}
          </button>
        )}
      </p>
      {isKept && !dateConfirmed && (
        <p>
          {itsDay && itsDay !== date
            ? `This word was the answer on ${longDate(itsDay)}. Was that your puzzle?`
            : `Was it the puzzle of ${longDate(date)}?`}{' '}
          <button type="button" class="link" onClick={() => edit((now) => dated(now, itsDay ?? date))}>
            Yes
          </button>
          {' · '}
          <button type="button" class="link" onClick={() => go('manual', 'editor')}>
            No
          </button>
        </p>
      )}
      {clashes && (
        <p class="note warning">
          History has a game of {longDate(date)} with another answer. Check the date.
        </p>
      )}
      {dateConfirmed && isDisputed && !clashes && (
        <p class="note warning">Sidle has another answer for {longDate(date)}. Check the date.</p>
      )}
    </section>
  );
}
