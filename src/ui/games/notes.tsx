import type { VNode } from 'preact';
import { isDateSettled } from '../../games/calendar.ts';
import { amendGame, dateGame, ownGame } from '../../games/corrections.ts';
import { asFriends } from '../../games/draft.ts';
import { fitsAnswer, isFromSite } from '../../games/game.ts';
import type { FinishedGame } from '../../storage/games.ts';
import { dayOf } from '../../wording/numbers.ts';
import { useActions } from '../host.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import { WhichDay } from './question.tsx';
import { useGameTask } from './use-game-task.ts';
import { useListedAnswers } from './use-past-answers.ts';

/** Says whether a kept game counts, and asks for its day while that is only assumed. */
export function GameNotes({ game }: { game: FinishedGame }): VNode {
  const { id, date, whose } = game;
  const actions = useActions({ amendGame, dateGame, ownGame });
  const { run, report } = useGameTask(id);
  const listed = useListedAnswers().get(date);
  const isMine = whose === 'mine';
  if (isMine && game.custom)
    return (
      <p class="small" role="status">
        Kept in History, with friends’ puzzles. It is in no streak or average.
      </p>
    );
  return (
    <div class="stack small">
      <p role="status">
        {isMine ? 'Kept in History.' : 'Someone else’s game: it is in none of your figures.'}{' '}
        <button
          type="button"
          class="link"
          {...onSinglePress(() => run(() => actions.ownGame(id, isMine ? 'theirs' : 'mine')))}
        >
          {isMine ? 'Not my game' : game.custom ? 'It is mine' : 'Count it as mine'}
        </button>
      </p>
      {isMine && !date && <p>Sidle does not know which day’s puzzle it was, so it is in no streak.</p>}
      {isMine && date && !isDateSettled(game, listed) && (
        <p data-testid="assumed-date">
          Was it the puzzle of {dayOf(game)}?<br />
          <button type="button" class="link" onClick={() => run(() => actions.dateGame(id, date))}>
            Yes
          </button>
          {' · '}
          <button
            type="button"
            class="link"
            {...onSinglePress(() => run(() => actions.dateGame(id, undefined)))}
          >
            No
          </button>
        </p>
      )}
      {isMine && !date && <WhichDay game={game} />}
      {isMine && !isFromSite(game) && (
        <button
          type="button"
          class="link"
          {...onSinglePress(() => run(() => actions.amendGame(id, asFriends)))}
        >
          It was a friend’s puzzle
        </button>
      )}
      {report}
    </div>
  );
}

/** Warns of a date that the past answers contradict. It is not refused, since a pasted list may be the one that is wrong. */
export function DateWarning({ game }: { game: FinishedGame }): VNode | undefined {
  const listed = useListedAnswers().get(game.date);
  if (!listed || fitsAnswer(game, listed)) return undefined;
  return <p class="note warning">Sidle has another answer for {dayOf(game)}. Check the date.</p>;
}
