import type { VNode } from 'preact';
import { keepBoard } from '../../jobs/manual-board.ts';
import { answerKey, enteredGamesStore } from '../../storage/entered-games.ts';
import { type FinishedGame, gameKey, gamesStore } from '../../storage/games.ts';
import { isOver, type ManualState } from '../../storage/manual.ts';
import { pastAnswersStore } from '../../storage/past-answers.ts';
import { longDate } from '../../wording/numbers.ts';
import { localDate } from '../../wordle/dates.ts';
import { outcomeOf, wrongRows } from '../../wordle/position.ts';
import { useHost, useJob, useStored } from '../host.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import { useTask } from '../parts/use-task.tsx';
import { dated } from './edits.ts';
import type { Editor } from './use-board.ts';

interface KeepGameProps extends Pick<Editor, 'edit'> {
  game: FinishedGame;
  state: ManualState;
}

/**
 * A board entered by hand may be an experiment, so it joins History only on request. Its answer joins
 * the past answers only under a date that the player gave, and never in place of a known one.
 */
export function KeepGame({ game, state, edit }: KeepGameProps): VNode | null {
  const host = useHost();
  const games = useStored(gamesStore);
  const past = useStored(pastAnswersStore);
  const entered = useStored(enteredGamesStore);
  const key = gameKey(game);
  const { run, report } = useTask(key);
  const { rows, date } = game;
  const { id, dateConfirmed } = state;
  const answer = isOver(state) && outcomeOf(rows) === 'won' ? rows[rows.length - 1].word : undefined;
  const advice = useJob(isOver(state) && !answer ? { kind: 'analyse', position: game } : undefined);
  const isPossible = answer ? wrongRows(rows, answer).length === 0 : advice.result?.status === 'lost';
  const keptAs = entered?.byId[id]?.game;
  if (!games || !past) return null;
  if (!isPossible) {
    return keptAs && keptAs !== key ? (
      <p class="muted small">
        History keeps this game as it was, until the board is finished and its colours fit.
      </p>
    ) : null;
  }

  const stored = games.find((each) => gameKey(each) === key);
  const known = dateConfirmed ? past.find((each) => each.date === date) : undefined;
  const addsAnswer = answer !== undefined && dateConfirmed && !known;
  const hasAddedAnswer = known && known.answer === answer && entered?.own.includes(answerKey(known));
  // Today's answer may be stored, and nothing here may hint at it.
  const earlier = past.filter((each) => each.date < localDate());
  const itsDay = dateConfirmed ? undefined : earlier.findLast((each) => each.answer === answer);
  const isDisputed =
    dateConfirmed && answer && earlier.some((each) => each.date === date && each.answer !== answer);

  const keep = (): Promise<string> => keepBoard(host).then(() => (stored ? 'Saved.' : 'Added.'));

  function action(): string | undefined {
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
      {hasAddedAnswer && <p class="muted small">{known.answer.toUpperCase()} now counts as a past answer.</p>}
    </section>
  );
}
