import type { VNode } from 'preact';
import { deletePastAnswers, undoImport } from '../../games/past-answers.ts';
import { lastImportStore, undatedAnswersStore } from '../../storage/past-answers.ts';
import type { Settings } from '../../storage/settings.ts';
import { counted } from '../../wording/numbers.ts';
import { stillUndated } from '../../wordle/dates.ts';
import { usePastAnswers } from '../games/use-past-answers.ts';
import { useActions, useStored } from '../host.ts';
import { ConfirmButton, onSinglePress } from '../parts/buttons.tsx';
import { download } from '../parts/files.tsx';
import { useTask } from '../parts/use-task.tsx';
import { Group } from './fields.tsx';
import { ImportAnswers } from './import-answers.tsx';

/** Counts the answers and never lists them. */
export function PastAnswers({ settings, sync }: { settings: Settings; sync?: VNode }): VNode | null {
  const actions = useActions({ undoImport, deletePastAnswers });
  const [dated, storedUndated] = [usePastAnswers(), useStored(undatedAnswersStore)];
  const lastImport = useStored(lastImportStore);
  const task = useTask();
  if (!dated || !storedUndated) return null;
  const undated = stillUndated(Object.keys(storedUndated), dated);
  const count = dated.length + undated.length;
  const doing = (work: () => Promise<void>, done: string) => (): void =>
    task.run(() => work().then(() => done));

  const exportAnswers = async (): Promise<void> => {
    const { pastAnswersToCsv } = await import('../../formats/past-answers.ts');
    download('sidle-past-answers.csv', 'text/csv', pastAnswersToCsv(dated, undated));
  };

  return (
    <Group title="Past answers">
      {sync}
      <div class="stack">
        <p data-testid="past-answers">
          <strong>{counted(count, 'past answer')}</strong> stored, from {sync && 'sync, '}imports and games
          that you won.
          {undated.length > 0 &&
            ` ${counted(undated.length, 'has', 'have')} no date${sync ? ', which sync can fill in' : ''}.`}
          {!sync && count === 0 && ' Answers seldom repeat, so knowing the past ones sharpens the advice.'}
          {settings.pool === 'curated' && ' Curated mode does not use them.'}
          {settings.pool === 'all' && ' They are not used while all words count as equally likely.'}
        </p>
        <ImportAnswers task={task} />
        {task.report}
        {count > 0 && (
          <div class="actions">
            {lastImport && (
              <button
                type="button"
                {...onSinglePress(doing(actions.undoImport, 'The last import is undone.'))}
              >
                Undo the last import
              </button>
            )}
            <ConfirmButton
              label="Export CSV"
              question="The file lists every stored answer, so reading it spoils archive games."
              yes="Export anyway"
              onConfirm={() => task.run(exportAnswers)}
            />
            <ConfirmButton
              label="Delete answers"
              question={`This deletes every answer but those of your games in History${sync ? ', and turns sync off' : ''}.`}
              yes="Delete them"
              onConfirm={doing(actions.deletePastAnswers, 'Deleted the past answers.')}
            />
          </div>
        )}
      </div>
    </Group>
  );
}
