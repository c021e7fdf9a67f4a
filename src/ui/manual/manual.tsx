import type { VNode } from 'preact';
import { isHard, type Settings } from '../../bridge/settings.ts';
import type { ManualEntry } from '../../bridge/stores/manual.ts';
import { parseRow } from '../../formats/rows.ts';
import { localDate } from '../../wordle/dates.ts';
import { outcomeOf, type Row } from '../../wordle/position.ts';
import { parseWord } from '../../wordle/word.ts';
import { Coach } from '../advice/coach.tsx';
import { useExtension, useWatch } from '../page/use-extension.ts';
import { useTask } from '../page/use-task.tsx';
import { WordForm } from '../parts/word-form.tsx';
import { EditableRow } from './editable-row.tsx';
import { added, cycled, repaired, undone, withRows } from './edits.ts';
import { KeepGame } from './keep-game.tsx';

interface ManualProps {
  entry: ManualEntry;
  settings: Settings;
}

/** A word alone starts grey; `crane=xyxxg` brings its colours. */
function rowFrom(text: string): Row {
  return /[=:\s]/.test(text.trim()) ? parseRow(text) : { word: parseWord(text), colours: 'xxxxx' };
}

export function Manual({ entry, settings }: ManualProps): VNode {
  const { changeManual, onNextHintShortcut } = useExtension();
  const hintRequests = useWatch<number>((listener, signal) => {
    let presses = 0;
    onNextHintShortcut(() => listener(++presses), signal);
  });
  const { run, report } = useTask();
  const edit = (change: (entry: ManualEntry) => ManualEntry): void => run(() => changeManual(change));
  const { rows, undo } = entry;
  const hard = isHard(settings, entry.hard);
  const date = (rows.length > 0 && entry.date) || localDate();
  return (
    <>
      <section class="stack manual" aria-label="Manual entry" data-testid="manual" tabIndex={-1}>
        {rows.map((row, i) => (
          <EditableRow
            key={i}
            row={row}
            number={i + 1}
            onCycle={(place) => edit((now) => cycled(now, i, place))}
            onRemove={() => edit((now) => withRows(now, now.rows.toSpliced(i, 1)))}
          />
        ))}
        <p class="muted small">
          {rows.length > 0
            ? 'Click each tile until its colour matches your game.'
            : 'Type each word that you have played, then click its tiles to colour them.'}
        </p>
        {outcomeOf(rows) === 'playing' && (
          <WordForm
            label={`Word for row ${rows.length + 1}`}
            action="Add row"
            clears
            onText={(text) => changeManual((now) => added(now, rowFrom(text)))}
          />
        )}
        <div class="actions">
          <button type="button" aria-disabled={undo.length === 0} onClick={() => edit(undone)}>
            Undo
          </button>
          <button
            type="button"
            aria-disabled={rows.length === 0}
            onClick={() => rows.length > 0 && edit((now) => withRows(now, []))}
          >
            New board
          </button>
          <label class="check" title={settings.hardMode === 'auto' ? undefined : 'Set in the options'}>
            <input
              type="checkbox"
              checked={hard}
              disabled={settings.hardMode !== 'auto'}
              onChange={({ currentTarget: { checked } }) => edit((now) => ({ ...now, hard: checked }))}
            />
            Hard mode
          </label>
        </div>
        {report}
      </section>
      <Coach
        position={{ rows, hard, date }}
        settings={settings}
        hintRequests={hintRequests}
        player={{ add: (word) => edit((now) => added(now, rowFrom(word))) }}
        onRepair={(repair) => edit((now) => repaired(now, repair))}
      />
      {outcomeOf(rows) !== 'playing' && <KeepGame game={{ rows, hard, date }} />}
    </>
  );
}
