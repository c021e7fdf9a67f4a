import type { VNode } from 'preact';
import { todaysAnswerIn, watchBackup } from '../../games/backup.ts';
import { backupToJson, importGames } from '../../games/export.ts';
import { localDate } from '../../wordle/dates.ts';
import { importReport } from '../games/import-report.ts';
import { useActions, useWatched } from '../host.ts';
import { Button, ConfirmButton } from '../parts/buttons.tsx';
import { download, FileButton } from '../parts/files.tsx';
import { useTask } from '../parts/use-task.tsx';
import { Group } from './fields.tsx';

/** The backup is read ahead, since an iPhone opens its share sheet only straight from a tap. */
export function Backup(): VNode {
  const actions = useActions({ importGames });
  const backup = useWatched(watchBackup);
  const { run, report } = useTask();
  const spoiler = backup && todaysAnswerIn(backup);
  const save = (): void =>
    backup && download(`sidle-backup-${localDate()}.json`, 'application/json', backupToJson(backup));
  return (
    <Group title="Backup">
      <div class="stack">
        <p class="muted small">
          One file carries your games, past answers and settings to a phone or a new computer. Restoring adds
          them to what is there.
        </p>
        <div class="actions small">
          {spoiler ? (
            <ConfirmButton
              label="Save a backup"
              question={`The file ${spoiler === 'surely' ? 'holds' : 'may hold'} today’s answer, for anyone who reads it.`}
              yes="Save anyway"
              onConfirm={save}
            />
          ) : (
            <Button disabled={!backup} onDecide={save}>
              Save a backup
            </Button>
          )}
          <FileButton
            label="Restore a backup"
            accept=".json"
            onFile={(file) => run(() => actions.importGames(file).then(importReport), 'Restoring…')}
          />
        </div>
        {report}
      </div>
    </Group>
  );
}
