import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { fragmentIn } from '../../formats/link.ts';
import type { ManualState } from '../../storage/manual.ts';
import { dateOf, isBlank, isOver, missedAnswer } from '../../storage/manual.ts';
import { added, repaired } from '../../storage/manual-edits.ts';
import { entered } from '../../storage/manual-text.ts';
import type { Settings } from '../../storage/settings.ts';
import { isHard } from '../../storage/settings.ts';
import { longDate } from '../../wording/numbers.ts';
import { localDate } from '../../wordle/dates.ts';
import { outcomeOf, wrongRows } from '../../wordle/position.ts';
import { Coach } from '../advice/coach.tsx';
import { FirstQuestion } from '../hints/when-to-help.tsx';
import { useJob } from '../host.ts';
import { useNavigation, useRemembered } from '../navigation.ts';
import { useTask } from '../parts/use-task.tsx';
import { WordForm } from '../parts/word-form.tsx';
import { PictureButton } from '../pictures/pictures.tsx';
import { AnswerNote, KeptNote } from './finished.tsx';
import { needsConfirming, Questions } from './questions.tsx';
import { Misspellings, Rows } from './rows.tsx';
import { PuzzleFields, UndoButtons } from './tools.tsx';
import { type Editor, useBoard } from './use-board.ts';

/** Tiles pass through wrong colours on their way to the right ones, so a board is judged once the presses have rested. */
const PRESSES_REST_MS = 1500;

/** Whether the last row is still being coloured: it was typed without colours, and no press has rested since. */
function useColouring({ rows, pending }: ManualState): boolean {
  const [words, colours] = [rows.map(({ word }) => word).join(), rows.map((row) => row.colours).join()];
  const started = useMemo(() => colours, [words]);
  const [rested, setRested] = useRemembered('rested colours', '', words);
  useEffect(() => {
    if (colours === started) return;
    const timer = setTimeout(() => setRested(colours), PRESSES_REST_MS);
    return () => clearTimeout(timer);
  }, [words, colours]);
  return pending !== null && rested !== colours;
}

/** The picture button and the field. */
function WaysIn({ state, save }: { state: ManualState } & Pick<Editor, 'save'>): VNode {
  const { go } = useNavigation();
  async function enter(text: string): Promise<void> {
    const link = fragmentIn(text);
    if (link) return go('shared', link);
    await save((now) => entered(now, text));
  }
  const isNew = isBlank(state);
  const isFull = outcomeOf(state.rows) !== 'playing';
  const label = isFull ? 'Another game' : `Word for row ${state.rows.length + 1}`;
  return (
    <>
      {isNew && (
        <PictureButton label="Read a screenshot" testId="picture-input" class="primary picture-first" />
      )}
      <WordForm
        takesGames
        clears
        draftFor="the board"
        testId="row-input"
        label={isNew ? 'Or type your words' : label}
        placeholder={isNew ? 'A word, or a game' : state.waiting.length > 0 ? 'One word, or all' : ''}
        action={isFull ? 'Start' : 'Add'}
        onText={enter}
      >
        {!isNew && <PictureButton label="Read a screenshot" testId="picture-input" isIconOnly />}
      </WordForm>
    </>
  );
}

/** A game that comes by picture or by hand. While it is on, this is its editor; once it is over, its review. */
export function Manual({ stored, settings }: { stored: ManualState; settings: Settings }): VNode {
  const { state, isSaving, save } = useBoard(stored);
  const { run, report } = useTask();
  const edit: Editor['edit'] = (...change) => run(() => save(...change));
  const { place, go } = useNavigation();
  const isEditing = place?.item === 'editor';
  const isColouring = useColouring(state);
  const { rows, waiting, doubts, pending } = state;
  const position = { rows, hard: isHard(settings, state.hard), date: dateOf(state) };

  const isWon = outcomeOf(rows) === 'won';
  const lost = useJob(isOver(state) && !isWon ? { kind: 'analyse', position } : undefined).result;
  const isPossible = isWon
    ? wrongRows(rows, rows[rows.length - 1].word).length === 0
    : lost?.status !== 'impossible';
  const isFinished = isOver(state) && isPossible;
  const showsReview = isFinished && !isEditing;
  const isAsking = waiting.length + doubts.length > 0 || pending === 'ending' || needsConfirming(state);
  // The editor stays open for one game only.
  const id = useRef(state.id);
  useEffect(() => {
    if (id.current !== state.id && isEditing) go('manual');
    id.current = state.id;
  }, [state.id]);
  // The review starts at the top, wherever the editor had been scrolled to.
  const showed = useRef(showsReview);
  useLayoutEffect(() => {
    if (showsReview !== showed.current) scrollTo(0, 0);
    // An on-screen keyboard would hide the review.
    if (showsReview && matchMedia('(pointer: coarse)').matches)
      document.querySelector<HTMLElement>('textarea:focus')?.blur();
    showed.current = showsReview;
  }, [showsReview]);

  const coach = (
    <Coach
      key="coach"
      position={position}
      answer={missedAnswer(state)}
      settings={settings}
      isColouring={isColouring}
      target={{ add: (word) => edit((now) => added(now, { word })) }}
      onRepair={(repair) => edit((now) => repaired(now, repair))}
    />
  );
  const tools = { state, settings, edit };
  return (
    <>
      {showsReview && (
        <div key="checks" class="stack checks banner">
          <Misspellings state={state} edit={edit} />
          {isWon && <AnswerNote state={state} edit={edit} save={save} />}
        </div>
      )}
      {showsReview && coach}
      <section
        key="board"
        class={showsReview ? 'stack after-review' : 'stack manual'}
        aria-label="Your board"
        data-testid="manual"
        tabIndex={-1}
      >
        {isBlank(state) && (
          <h2 class="greeting">
            {position.date === localDate() ? 'Today’s puzzle' : `The puzzle of ${longDate(position.date)}`}
            <span class="muted small">A hint while you play, or a review when you are done.</span>
          </h2>
        )}
        {!showsReview && !isBlank(state) && <Rows state={state} edit={edit} save={save} />}
        <Questions state={state} edit={edit} save={save} />
        {(showsReview ? !isWon : state.answer) && <AnswerNote state={state} edit={edit} save={save} />}
        {showsReview && <KeptNote state={state} isSaving={isSaving} edit={edit} />}
        {isFinished && (
          <button
            type="button"
            class={isEditing ? 'primary' : ''}
            onClick={() => go('manual', isEditing ? undefined : 'editor')}
          >
            {isEditing ? 'Back to the review' : 'Correct the words or the date'}
          </button>
        )}
        <WaysIn state={state} save={save} />
        {(showsReview || isBlank(state)) && <UndoButtons {...tools} />}
        {report}
      </section>
      {isBlank(state) && <FirstQuestion settings={settings} />}
      {!isFinished && !isAsking && coach}
      {!showsReview && (
        <div class="stack board-tools">
          {!isBlank(state) && <UndoButtons {...tools} />}
          <PuzzleFields {...tools} />
        </div>
      )}
    </>
  );
}
