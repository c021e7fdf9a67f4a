import type { VNode } from 'preact';
import type { Database } from '../../storage/database.ts';
import { type FinishedGame, gameKey, gamesStore, keepGame } from '../../storage/games.ts';
import { type ManualEntry, manualStore } from '../../storage/manual.ts';
import { addPastAnswers, pastAnswersStore } from '../../storage/past-answers.ts';
import { longDate } from '../../wording/numbers.ts';
import { localDate } from '../../wordle/dates.ts';
import { outcomeOf, wrongRows } from '../../wordle/position.ts';
import { useHost, useJob, useStored } from '../host.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import { useTask } from '../parts/use-task.tsx';
import { dated } from './edits.ts';
import type { Edit } from './rows.tsx';

/** Gives a kept game the board's hard mode. Its grade was for the other mode, so History grades it again. */
export async function keepHardMode(db: Database, game: FinishedGame): Promise<void> {
  const differs = (each: FinishedGame): boolean => each.hard !== game.hard && gameKey(each) === gameKey(game);
  const ungraded = ({ skill: _, luck: __, grade: ___, ...rest }: FinishedGame): FinishedGame => rest;
  await db.update(gamesStore, (games) =>
    games.some(differs)
      ? games.map((each) => (differs(each) ? { ...ungraded(each), hard: game.hard } : each))
      : games,
  );
}

/** Takes back what the board added under a date that has since been corrected. */
async function takeBack(db: Database, kept: NonNullable<ManualEntry['kept']>): Promise<void> {
  await db.update(gamesStore, (games) => games.filter((game) => gameKey(game) !== gameKey(kept)));
  if (!kept.addedAnswer) return;
  await db.update(pastAnswersStore, (known) =>
    known.filter(({ date, answer }) => date !== kept.date || answer !== kept.rows.at(-1)?.word),
  );
}

interface KeepGameProps {
  game: FinishedGame;
  entry: ManualEntry;
  edit: Edit;
}

/**
 * A board entered by hand may be an experiment, so it joins History only on request. Its answer joins
 * the past answers only under a date that the player gave, and never in place of a known one.
 */
export function KeepGame({ game, entry: { kept, dateConfirmed }, edit }: KeepGameProps): VNode | null {
  const { db } = useHost();
  const games = useStored(gamesStore);
  const past = useStored(pastAnswersStore);
  const key = gameKey(game);
  const { run, report } = useTask(key);
  const { rows, date } = game;
  const answer = outcomeOf(rows) === 'won' ? rows[rows.length - 1].word : undefined;
  const advice = useJob(answer ? undefined : { kind: 'analyse', position: game });
  const isPossible = answer ? wrongRows(rows, answer).length === 0 : advice.result?.status === 'lost';
  if (!games || !past || !isPossible) return null;

  const stored = games.find((each) => gameKey(each) === key);
  const wasKeptHere = kept && gameKey({ ...kept, date }) === key;
  const misfiled = wasKeptHere && kept.date !== date && games.some((each) => gameKey(each) === gameKey(kept));
  const addsAnswer = answer !== undefined && dateConfirmed && !past.some((each) => each.date === date);
  // Today's answer may be stored, and nothing here may hint at it.
  const earlier = past.filter((each) => each.date < localDate());
  const itsDay = dateConfirmed ? undefined : earlier.findLast((each) => each.answer === answer);
  const isDisputed =
    dateConfirmed && answer && earlier.some((each) => each.date === date && each.answer !== answer);

  async function keep(): Promise<string> {
    const isNew = await keepGame(db, game, 'asked');
    await keepHardMode(db, game);
    if (misfiled) await takeBack(db, kept);
    if (addsAnswer) await addPastAnswers(db, [{ date, answer }]);
    // A game that came from the game's own page is not the board's to move.
    if (isNew || (wasKeptHere && addsAnswer))
      await db.update(manualStore, (now) => ({ ...now, kept: { rows, date, addedAnswer: addsAnswer } }));
    const done = misfiled ? 'Moved.' : isNew ? 'Added.' : 'Saved.';
    return addsAnswer ? `${done} ${answer.toUpperCase()} now counts as a past answer.` : done;
  }

  function action(): string | undefined {
    if (misfiled) return `Move it to ${longDate(date)} in History`;
    if (!stored) return 'Add this game to History';
    if (stored.hard !== game.hard) return 'Update its hard mode in History';
    return addsAnswer ? 'Add its answer to the past answers' : undefined;
  }

  const label = action();
  return (
    <section class="stack" aria-label="Keeping this game" data-testid="keep-game" tabIndex={-1}>
      {!dateConfirmed && (
        <p class="small">
          {itsDay
            ? `${itsDay.answer.toUpperCase()} was the answer on ${longDate(itsDay.date)}. Was that your puzzle?`
            : `Was this the puzzle of ${longDate(date)}? If not, change the puzzle date.`}{' '}
          <button type="button" class="link" onClick={() => edit((now) => dated(now, itsDay?.date ?? date))}>
            {itsDay ? 'Use that date' : 'Yes, it was'}
          </button>
        </p>
      )}
      {isDisputed && (
        <p class="note warning small">Sidle has another answer for {longDate(date)}. Check the date.</p>
      )}
      <div class="actions">
        {label ? (
          <button type="button" data-focus {...onSinglePress(() => run(keep))}>
            {label}
          </button>
        ) : (
          <p class="muted">This game is in History.</p>
        )}
        {report}
      </div>
    </section>
  );
}
