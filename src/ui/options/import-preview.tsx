import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { PastAnswersRead } from '../../formats/past-answers.ts';
import { type ImportPlan, importAnswers, planImport } from '../../games/past-answers.ts';
import { calendarEndStore, undatedAnswersStore } from '../../storage/past-answers.ts';
import { counted, longDate, whole } from '../../wording/numbers.ts';
import { addDays, localDate, puzzleNumber } from '../../wordle/dates.ts';
import { findShift, type Shift, shifted } from '../../wordle/shift.ts';
import { usePastAnswers } from '../games/use-past-answers.ts';
import { useActions, useStored } from '../host.ts';
import { Button, useFirstFew } from '../parts/buttons.tsx';
import { Check } from '../parts/check.tsx';
import type { Task } from '../parts/use-task.tsx';

/** The most days on which a list may differ from the stored answers, and agree on fewer, and still be taken. */
const MOST_SLIPS = 2;

function shiftSentence({ days, matches }: Shift): string {
  return matches > 0
    ? `This list runs ${counted(Math.abs(days), 'day')} ${days < 0 ? 'late' : 'early'}. Moved, it agrees with ${counted(matches, 'answer')} that Sidle knows.`
    : 'This list starts at number 1, but the first puzzle was number 0. If it begins with the very first puzzle, its answers are a day late.';
}

/** What an import did to the games whose assumed day it showed to be wrong. It may have ended a streak. */
function movedSentences(games: readonly { date?: string }[]): string[] {
  const undated = games.filter(({ date }) => !date).length;
  const fates = [
    [games.length - undated, 'moved to the right day'],
    [undated, 'can be given a date in History'],
  ] as const;
  return fates.flatMap(([count, fate]) =>
    count > 0 ? `${counted(count, 'game')} did not fit the day that Sidle had assumed, and ${fate}.` : [],
  );
}

function Counts({ plan, undated }: { plan: ImportPlan; undated: number }): VNode {
  const { span, future, early, known, conflicts } = plan;
  const dates =
    span && (span[0] === span[1] ? `for ${longDate(span[0])}` : `from ${span.map(longDate).join(' to ')}`);
  return (
    <ul>
      {dates && <li>Dated {dates}.</li>}
      {undated > 0 && <li>{whole(undated)} with no date.</li>}
      <li>
        {whole(plan.added.length + plan.undated.length)} new, {whole(known)} already stored,{' '}
        {whole(conflicts.length)} in conflict with what is stored.
      </li>
      {future > 0 && <li>{whole(future)} left out, as dated after today.</li>}
      {early > 0 && <li>{whole(early)} left out, as dated before the first puzzle.</li>}
    </ul>
  );
}

/** Hides all but figures, punctuation and a date's month, as any word may be an answer or a hint at one. */
const masked = (text: string): string =>
  text.replace(
    /\b((?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\.? \d)|[^ -@]/gu,
    (_, day) => day ?? '•',
  );

export const withQuotesMasked = (message: string): string => message.replace(/".*"/, masked);

/** The lines that look like entries come first. Any other may be a hint, so only its number is shown. */
function Skipped({ lines }: { lines: PastAnswersRead['skipped'] }): VNode {
  const [isOpen, setOpen] = useState(false);
  const faulty = lines.filter(({ problem }) => problem);
  const [shown, more] = useFirstFew([...faulty, ...lines.filter(({ problem }) => !problem)], 20);
  return (
    <>
      <p class={faulty.length > 0 ? 'doubt' : undefined}>
        {counted(lines.length, 'line')} skipped
        {faulty.length > 0 &&
          `, of which ${counted(faulty.length, 'looks like an answer', 'look like answers')} but could not be read`}
        .{' '}
        <Button class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? 'Hide skipped lines' : 'Show skipped lines'}
        </Button>
      </p>
      {isOpen && <p class="muted small">Their words are hidden, as one may spoil a puzzle.</p>}
      {isOpen && (
        <ul class="skipped small">
          {shown.map(({ line, text, problem }) => (
            <li key={`${line} ${text}`}>
              <span class="muted">Line {whole(line)}:</span>{' '}
              {problem ? `${masked(text.slice(0, 80))} (${withQuotesMasked(problem)})` : 'no answer'}
            </li>
          ))}
          {more && <li>{more}</li>}
        </ul>
      )}
    </>
  );
}

interface PreviewProps {
  read: PastAnswersRead;
  /** The file's name, or words for the paste. */
  source: string;
  task: Task;
  onClose(isImported: boolean): void;
}

/** What an import would change, in counts and dates alone. */
export function ImportPreview({ read, source, task, onClose }: PreviewProps): VNode | null {
  const actions = useActions({ importAnswers });
  const [stored, storedUndated] = [usePastAnswers(), useStored(undatedAnswersStore)];
  const calendarEnd = useStored(calendarEndStore);
  const [wantsShift, setShifted] = useState<boolean>();
  const [replaces, setReplaces] = useState(false);
  const [endsYesterday, setEndsYesterday] = useState(false);
  const today = localDate();
  const undatedFrom = endsYesterday ? today : addDays(today, 1);
  const shift = useMemo(() => stored && findShift(read, stored), [read, stored]);
  const isShifted = wantsShift ?? Boolean(shift?.matches);
  const days = (isShifted && shift?.days) || 0;
  const plan = useMemo(
    () =>
      stored && storedUndated && planImport(days ? shifted(read, days) : read, stored, storedUndated, today),
    [read, days, stored, storedUndated, today],
  );
  if (!plan || !stored || calendarEnd === undefined) return null;
  const replaceable = plan.conflicts.filter(({ date }) => date > (calendarEnd ?? ''));
  const overruled = plan.conflicts.length - replaceable.length;
  const replaced = replaces ? replaceable : [];
  const agreed = read.dated.length - plan.added.length - plan.conflicts.length - plan.future - plan.early;
  const isDisproved = plan.conflicts.length - replaced.length > Math.max(agreed, MOST_SLIPS);
  const isTooLong = plan.undated.length > Math.max(0, puzzleNumber(today) + 1 - stored.length);
  const undated = isTooLong ? [] : plan.undated;
  const changes = isDisproved ? 0 : plan.added.length + undated.length + replaced.length;
  const confirm = async (): Promise<string> => {
    const moved = await actions.importAnswers([...plan.added, ...replaced], undated, undatedFrom);
    onClose(true);
    const added = `Added ${counted(changes - replaced.length, 'past answer')} from ${source}`;
    const andReplaced = replaced.length > 0 ? `, and replaced ${whole(replaced.length)} that differed` : '';
    return [`${added}${andReplaced}.`, ...movedSentences(moved)].join(' ');
  };
  return (
    <section
      class="import-preview stack"
      data-testid="import-preview"
      aria-label="Preview of the import"
      tabIndex={-1}
    >
      <p role="status">
        <strong>Found {counted(read.dated.length + read.undated.length, 'answer')}</strong> in {source}.
        Nothing has changed yet.
      </p>
      <Counts plan={plan} undated={read.undated.length} />
      {isDisproved && (
        <p class="doubt">
          On most days that it shares with your stored answers this list differs, so it is not imported.
        </p>
      )}
      {isTooLong && (
        <p class="doubt">
          It has more new words with no date than there are puzzles whose answer Sidle lacks, so they are left
          out.
        </p>
      )}
      {overruled > 0 && (
        <p class="doubt">
          {counted(overruled, 'answer differs', 'answers differ')} from the game’s own calendar, and will be
          left out.
        </p>
      )}
      {read.warnings.map((warning) => (
        <p key={warning} class="doubt">
          {warning}.
        </p>
      ))}
      {undated.length > 0 && (
        <div>
          <Check checked={endsYesterday} onChange={setEndsYesterday}>
            This list stops at yesterday
          </Check>
          <p class="muted small">
            {endsYesterday
              ? "The words with no date will count as played from today's puzzle on."
              : "Today's answer may be among the words with no date, so they will count from tomorrow."}
          </p>
        </div>
      )}
      {shift && (
        <div class="doubt stack">
          <p>{shiftSentence(shift)}</p>
          <Check checked={isShifted} onChange={setShifted}>
            Move them {counted(Math.abs(shift.days), 'day')} {shift.days < 0 ? 'earlier' : 'later'}
          </Check>
        </div>
      )}
      {replaceable.length > 0 && (
        <Check checked={replaces} onChange={setReplaces}>
          Replace the {counted(replaceable.length, 'stored answer')} in conflict
        </Check>
      )}
      {read.skipped.length > 0 && <Skipped lines={read.skipped} />}
      <div class="actions">
        {changes > 0 && (
          <Button class="primary" onDecide={() => task.run(confirm)}>
            Import {counted(changes, 'answer')}
          </Button>
        )}
        <Button onClick={() => onClose(false)}>{changes > 0 ? 'Cancel' : 'Close'}</Button>
      </div>
    </section>
  );
}
