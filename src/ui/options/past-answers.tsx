import type { VNode } from 'preact';
import { deletePastAnswers } from '../../games/past-answers.ts';
import { calendarEndStore, undatedAnswersStore } from '../../storage/past-answers.ts';
import type { Settings } from '../../storage/settings.ts';
import { counted, longDate } from '../../wording/numbers.ts';
import { stillUndated } from '../../wordle/dates.ts';
import { usePastAnswers } from '../games/use-past-answers.ts';
import { useActions, useHost, useStored } from '../host.ts';
import { ConfirmButton } from '../parts/buttons.tsx';
import { download } from '../parts/files.tsx';
import { useTask } from '../parts/use-task.tsx';
import { Group, Switch } from './fields.tsx';

/** Counts the answers and never lists them. */
export function PastAnswers({ settings, sync }: { settings: Settings; sync?: VNode }): VNode | null {
  const { isWebApp } = useHost();
  const actions = useActions({ deletePastAnswers });
  const [dated, storedUndated] = [usePastAnswers(), useStored(undatedAnswersStore)];
  const calendarEnd = useStored(calendarEndStore);
  const task = useTask();
  if (!dated || !storedUndated) return null;
  const undated = stillUndated(Object.keys(storedUndated), dated);
  const count = dated.length + undated.length;
  const feed = sync ? 'fetching' : isWebApp && settings.appCalendar === 'on' && 'the calendar';

  const exportAnswers = async (): Promise<void> => {
    const { pastAnswersToCsv } = await import('../../formats/past-answers.ts');
    download('sidle-past-answers.csv', 'text/csv', pastAnswersToCsv(dated, undated));
  };

  return (
    <Group title={sync ? 'Past answers and your games' : 'Past answers'}>
      {sync}
      {isWebApp && (
        <Switch
          label="Use the calendar"
          note="Takes past answers from this site, never today’s. They sharpen the advice and date your screenshots."
          setting="appCalendar"
          on="on"
          off="off"
        />
      )}
      <div class="stack">
        <p class="small" data-testid="past-answers">
          <strong>{counted(count, 'past answer')}</strong> stored, from {sync && 'the game’s site, '}
          {calendarEnd && 'the calendar, '}imports and games that you won on a day that Sidle is sure of.
          {undated.length > 0 &&
            ` ${counted(undated.length, 'has', 'have')} no date${sync ? ', which fetching can fill in' : ''}.`}
          {calendarEnd && ` The calendar runs to ${longDate(calendarEnd)}.`}
          {isWebApp &&
            feed &&
            calendarEnd === null &&
            ' No calendar has come yet. You can paste a list under Advanced.'}
          {settings.pool === 'curated' && ' Curated mode does not use them.'}
          {settings.pool === 'all' && ' They are not used while all words count as equally likely.'}
        </p>
        {task.report}
        {count > 0 && (
          <div class="actions small">
            <ConfirmButton
              label="Export CSV"
              question="The file lists every stored answer, so reading it spoils archive games."
              yes="Export anyway"
              onConfirm={() => task.run(exportAnswers)}
            />
            <ConfirmButton
              label="Delete answers"
              question={`This deletes every answer but those of your games in History${feed ? `, and turns ${feed} off` : ''}.`}
              yes="Delete them"
              onConfirm={() =>
                task.run(() => actions.deletePastAnswers().then(() => 'Deleted the past answers.'))
              }
            />
          </div>
        )}
      </div>
    </Group>
  );
}
