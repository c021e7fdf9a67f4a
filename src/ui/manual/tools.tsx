import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isPuzzleDate, NO_SUCH_PUZZLE } from '../../games/calendar.ts';
import { dated, forPuzzle, positionIn } from '../../games/draft.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../storage/settings.ts';
import { FIRST_PUZZLE_DATE, localDate } from '../../wordle/dates.ts';
import { InputError } from '../../wordle/input-error.ts';
import { WORD_LENGTHS } from '../../wordle/word.ts';
import { HardModeSwitch } from '../parts/hard-mode-switch.tsx';
import { useTask } from '../parts/use-task.tsx';
import type { Editor } from './use-draft.ts';

/** A date field reports every keystroke, so only a whole date of a real puzzle reaches the board. */
function DateField({ date, onDate }: { date: string; onDate(date: string): void }): VNode {
  const [typed, setTyped] = useState<string>();
  const { run, report, clear } = useTask(date);
  function type(text: string): void {
    clear();
    setTyped(text);
    if (isPuzzleDate(text)) onDate(text);
  }
  function leave(): void {
    setTyped(undefined);
    if (!typed || isPuzzleDate(typed)) return;
    run(() => Promise.reject(new InputError(NO_SUCH_PUZZLE)));
  }
  return (
    <>
      <label class="check">
        Puzzle date
        <input
          type="date"
          value={typed ?? date}
          min={FIRST_PUZZLE_DATE}
          max={localDate()}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onBlur={leave}
        />
      </label>
      {report}
    </>
  );
}

interface PuzzleFieldsProps extends Editor {
  date: string | undefined;
  /** With them, the options' hard mode overrules the draft's. A correction has none: its game was played already. */
  settings?: Settings;
}

/** A draft's mode and puzzle. */
export function PuzzleFields({
  draft,
  edit,
  date = '',
  settings = DEFAULT_SETTINGS,
}: PuzzleFieldsProps): VNode {
  const { custom } = positionIn(draft);
  function choose(value: string): void {
    const length = WORD_LENGTHS.find((each) => each === Number(value));
    edit((now) => forPuzzle(now, length));
  }
  return (
    <div class="actions puzzle-fields">
      <HardModeSwitch
        settings={settings}
        chosen={draft.hard}
        onChange={(hard) => edit((now) => ({ ...now, hard }))}
      />
      <label class="check">
        Puzzle
        <select value={custom ?? 'daily'} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          <option value="daily">The daily game</option>
          {WORD_LENGTHS.map((length) => (
            <option key={length} value={length}>
              A friend’s, {length} letters
            </option>
          ))}
        </select>
      </label>
      {!custom && <DateField date={date} onDate={(day) => edit((now) => dated(now, day))} />}
    </div>
  );
}
