import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dateOf, isBlank, isOver, type ManualState } from '../../storage/manual.ts';
import { isHard, type Settings } from '../../storage/settings.ts';
import { counted, longDate } from '../../wording/numbers.ts';
import { FIRST_PUZZLE_DATE } from '../../wordle/dates.ts';
import { InputError } from '../../wordle/input-error.ts';
import { outcomeOf } from '../../wordle/position.ts';
import { parseWord } from '../../wordle/word.ts';
import { Coach, useCoaching } from '../advice/coach.tsx';
import { useHintRequests } from '../hints/use-hints.ts';
import { HardModeSwitch } from '../parts/hard-mode-switch.tsx';
import { useTask } from '../parts/use-task.tsx';
import { WordForm } from '../parts/word-form.tsx';
import {
  added,
  changed,
  dated,
  isPuzzleDate,
  latestDate,
  repaired,
  replaced,
  uncoloured,
  undone,
  withAnswer,
} from './edits.ts';
import { KeepGame } from './keep-game.tsx';
import { entered } from './paste.ts';
import { Rows, UnplayedRows } from './rows.tsx';
import { type Editor, useBoard } from './use-board.ts';

/** Says that Sidle chose the colours, and lets the player overrule the answer that it went by. */
function AssumedAnswer({ answer, edit, save }: { answer: string } & Editor): VNode {
  const [naming, setNaming] = useState(false);
  const rename = async (text: string): Promise<void> => {
    await save((now) => withAnswer(now, parseWord(text)));
    setNaming(false);
  };
  return (
    <div class="stack" data-testid="assumed-answer" tabIndex={-1}>
      <p class="muted small">Sidle worked out the colours, taking {answer.toUpperCase()} for the answer.</p>
      <div class="actions">
        <button type="button" class="link" aria-expanded={naming} onClick={() => setNaming(!naming)}>
          It was another word
        </button>
        <button type="button" class="link" onClick={() => edit(uncoloured, { withdraws: true })}>
          I am still playing
        </button>
      </div>
      {naming && <WordForm label="The answer" action="Use it" onText={rename} />}
    </div>
  );
}

/** Tells the player what to do next with the board. */
function Guidance({ state, ...editor }: { state: ManualState } & Editor): VNode | null {
  if (state.waiting.length > 0) {
    const words = state.waiting.length > 1 ? `the ${counted(state.waiting.length, 'word')}` : 'the word';
    return (
      <p class="nudge" data-testid="needs-words" role="status">
        Squares alone do not say what you played. Type {words} that they belong to.
      </p>
    );
  }
  if (state.answer) return <AssumedAnswer answer={state.answer} {...editor} />;
  if (outcomeOf(state.rows) === 'won') return null;
  if (!isBlank(state)) return <p class="muted small">Press each tile until its colour matches your game.</p>;
  return (
    <div class="manual-welcome">
      <p>
        <strong>Playing now?</strong> Type your first word, then set its colours for a hint.
      </p>
      <p>
        <strong>Finished?</strong> Paste your game, or type all its words, for a review.
      </p>
    </div>
  );
}

/** A date field reports every keystroke, so only a whole date of a real puzzle reaches the board. */
function DateField({ date, onDate }: { date: string; onDate(date: string): void }): VNode {
  const [draft, setDraft] = useState<string>();
  const { run, report, clear } = useTask(date);
  function type(text: string): void {
    clear();
    setDraft(text);
    if (isPuzzleDate(text)) onDate(text);
  }
  function leave(): void {
    setDraft(undefined);
    if (!draft || isPuzzleDate(draft)) return;
    run(() => {
      throw new InputError(
        `Puzzles run from ${longDate(FIRST_PUZZLE_DATE)} to today, so the date is unchanged.`,
      );
    });
  }
  return (
    <>
      <label class="check">
        Puzzle date
        <input
          type="date"
          value={draft ?? date}
          min={FIRST_PUZZLE_DATE}
          max={latestDate()}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onBlur={leave}
        />
      </label>
      {report}
    </>
  );
}

export function Manual({ stored, settings }: { stored: ManualState; settings: Settings }): VNode {
  const [state, save] = useBoard(stored);
  const coaching = useCoaching(settings);
  const hintRequests = useHintRequests();
  const { run, report } = useTask();
  const edit: Editor['edit'] = (...change) => run(() => save(...change));
  const game = { rows: state.rows, hard: isHard(settings, state.hard), date: dateOf(state) };
  const isWaiting = state.waiting.length > 0;

  async function enter(text: string): Promise<void> {
    const { rows } = await save((now) => entered(now, text));
    // An on-screen keyboard would hide the review.
    if (outcomeOf(rows) !== 'playing' && matchMedia('(pointer: coarse)').matches) {
      document.querySelector<HTMLElement>('textarea:focus')?.blur();
    }
  }

  return (
    <>
      <section class="stack manual" aria-label="Manual entry" data-testid="manual" tabIndex={-1}>
        {!isBlank(state) && <Rows state={state} edit={edit} save={save} />}
        {!isOver(state) && <UnplayedRows state={state} />}
        <Guidance state={state} edit={edit} save={save} />
        <WordForm
          takesGames
          clears
          draftFor="the board"
          testId="row-input"
          label={isOver(state) ? 'Another game' : `Word for row ${state.rows.length + 1}`}
          placeholder={isWaiting ? 'One word, or all' : 'A word, or a game'}
          action={isOver(state) ? 'Start' : 'Add row'}
          onText={enter}
        />
        <div class="actions">
          <button type="button" aria-disabled={state.undo.length === 0} onClick={() => edit(undone)}>
            Undo
          </button>
          <button
            type="button"
            aria-disabled={isBlank(state)}
            onClick={() => edit((now) => (isBlank(now) ? now : replaced(now)))}
          >
            New board
          </button>
          <HardModeSwitch
            settings={settings}
            chosen={state.hard}
            onChange={(hard) => edit((now) => changed(now, { hard }))}
          />
          <DateField date={game.date} onDate={(date) => edit((now) => dated(now, date))} />
        </div>
        {report}
      </section>
      {!isWaiting && (
        <Coach
          position={game}
          {...coaching}
          hintRequests={hintRequests}
          target={{ add: (word) => edit((now) => added(now, { word })) }}
          onRepair={(repair) => edit((now) => repaired(now, repair))}
        />
      )}
      {!isBlank(state) && <KeepGame game={game} state={state} edit={edit} />}
    </>
  );
}
