import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ManualState } from '../../storage/manual.ts';
import { boardOfStep, dateOf, isBlank, isOver } from '../../storage/manual.ts';
import { changed, dated, isPuzzleDate, latestDate, replaced, undone } from '../../storage/manual-edits.ts';
import type { Settings } from '../../storage/settings.ts';
import { longDate } from '../../wording/numbers.ts';
import { addDays, FIRST_PUZZLE_DATE, localDate } from '../../wordle/dates.ts';
import { InputError } from '../../wordle/input-error.ts';
import { HardModeSwitch } from '../parts/hard-mode-switch.tsx';
import { useTask } from '../parts/use-task.tsx';
import type { Editor } from './use-board.ts';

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

interface ToolsProps extends Pick<Editor, 'edit'> {
  state: ManualState;
  settings: Settings;
}

/** The board's mode and date. */
export function PuzzleFields({ state, settings, edit }: ToolsProps): VNode {
  return (
    <div class="actions puzzle-fields">
      <HardModeSwitch
        settings={settings}
        chosen={state.hard}
        onChange={(hard) => edit((now) => changed(now, { hard }))}
      />
      <DateField date={dateOf(state)} onDate={(date) => edit((now) => dated(now, date))} />
    </div>
  );
}

/** Undo and New board. A blank board has only the way back to the one before it. */
export function UndoButtons({ state, edit }: Omit<ToolsProps, 'settings'>): VNode | null {
  const undo = (): void => edit(undone, { withdraws: true });
  const last = boardOfStep(state.undo.at(-1) ?? '');
  if (isBlank(state)) {
    if (!last || isBlank(last)) return null;
    const day = dateOf(last);
    const name =
      day === addDays(localDate(), -1)
        ? 'yesterday’s board'
        : day === localDate()
          ? 'the last board'
          : `the board of ${longDate(day)}`;
    return (
      <button type="button" class="link" data-testid="last-board" onClick={undo}>
        Back to {name}
      </button>
    );
  }
  return (
    <div class="actions">
      <button type="button" aria-disabled={!last} onClick={undo}>
        {isOver(state) ? 'Undo last change' : 'Undo'}
      </button>
      <button type="button" onClick={() => edit((now) => (isBlank(now) ? now : replaced(now)))}>
        New board
      </button>
    </div>
  );
}
