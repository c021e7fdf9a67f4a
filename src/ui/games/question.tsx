// The one question about a game that its puzzle has no room for.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { amendGame, dateGame, moveRival, ownGame, replaceRival } from '../../games/corrections.ts';
import { asFriends } from '../../games/draft.ts';
import { isFromSite, outranks, type Question, questionsIn, sharePuzzle } from '../../games/game.ts';
import { deleteGames } from '../../games/history.ts';
import { type FinishedGame, gamesStore } from '../../storage/games.ts';
import { counted, dayOf } from '../../wording/numbers.ts';
import { addDays, FIRST_PUZZLE_DATE, localDate } from '../../wordle/dates.ts';
import { useActions, useStored } from '../host.ts';
import { go } from '../navigation.ts';
import { Button } from '../parts/buttons.tsx';
import { Board } from '../parts/tiles.tsx';
import { useGameTask } from './use-game-task.ts';

/** Asks which day's puzzle a game was. The browser refuses a day that had none. */
export function WhichDay({ game: { id, date } }: { game: FinishedGame }): VNode {
  const actions = useActions({ dateGame });
  const { run, report } = useGameTask(id);
  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const day = String(new FormData(event.currentTarget).get('day'));
    run(() => actions.dateGame(id, day));
  }
  return (
    <form class="actions puzzle-fields" onSubmit={submit}>
      <label class="check">
        Puzzle date
        <input type="date" name="day" required min={FIRST_PUZZLE_DATE} max={localDate()} />
      </label>
      <button type="submit">Use this day</button>
      <Button onClick={() => run(() => actions.dateGame(id, addDays(localDate(), -1)))}>Yesterday</Button>
      {date && (
        <Button onClick={() => run(() => actions.dateGame(id, undefined))}>I don’t know the day</Button>
      )}
      {report}
    </form>
  );
}

function sentenceOf({ game, rival }: Question): string {
  const day = dayOf(game);
  if (rival && isFromSite(rival)) {
    const where = rival.source === 'page' ? 'The game’s page showed' : 'Your NYT account has';
    const which = game.source === 'account' ? 'this one, from your NYT account' : 'this one';
    return `${where} another game of yours for ${day}. What is ${which}?`;
  }
  const differs = rival && sharePuzzle(game, rival) === false ? ', with another answer' : '';
  if (rival) return `You already have a game for ${day}${differs}. What is this one?`;
  return (game.date ?? '') > localDate()
    ? `This is the puzzle of ${day}, which is not out here yet. Whose game is it?`
    : `Is this your own game of ${day}?`;
}

/** Shows colours only, since in History the words would spoil that puzzle for an onlooker. */
export function GameQuestion({ children, ...question }: Question & { children?: ComponentChildren }): VNode {
  const { game, rival } = question;
  const { id } = game;
  const actions = useActions({ amendGame, replaceRival, moveRival, ownGame, deleteGames });
  const { run, report } = useGameTask(id);
  const [asksDay, setAsksDay] = useState(false);
  const answer = (label: string, change: () => Promise<string>): VNode => (
    <Button onDecide={() => run(change)}>{label}</Button>
  );
  return (
    <div class="note warning stack" data-testid="game-question" tabIndex={-1}>
      <p role="alert">
        <strong>{sentenceOf(question)}</strong> {game.whose === 'asked' && 'It is not counted until you say.'}
      </p>
      <div class="rivals small">
        {Object.entries({ 'This one': game, Yours: rival }).map(
          ([name, each]) =>
            each && (
              <div key={name}>
                {name}
                <Board rows={each.rows} size="tiny" hidesWords />
              </div>
            ),
        )}
        {children}
      </div>
      <div class="choices">
        {rival && outranks(rival, game)
          ? answer('A slip: delete it', () => actions.deleteGames([id]).then(() => id))
          : answer(rival ? 'Replace mine' : 'Mine', () => actions.replaceRival(id))}
        <Button aria-expanded={asksDay} onClick={() => setAsksDay(!asksDay)}>
          Another day
        </Button>
        {answer('Someone else’s', () => actions.ownGame(id, 'theirs'))}
        {!isFromSite(game) && answer('A friend’s puzzle', () => actions.amendGame(id, asFriends))}
        {rival?.isDateKnown === false &&
          sharePuzzle(game, rival) === false &&
          answer('Mine, and the other is another day’s', () => actions.moveRival(id))}
      </div>
      {asksDay && <WhichDay game={game} />}
      {report}
    </div>
  );
}

/** The first of the questions that History has, or of those about one day. */
export function OpenQuestions({ date }: { date?: string }): VNode | undefined {
  const all = questionsIn(useStored(gamesStore) ?? []);
  const [first, ...more] = all.filter(({ game }) => !date || game.date === date);
  if (!first) return undefined;
  return (
    <div class="stack banner" tabIndex={-1}>
      <GameQuestion key={first.game.id} {...first}>
        <Button class="link" onClick={() => go('history', first.game.id)}>
          See its words
        </Button>
      </GameQuestion>
      {more.length > 0 && <p class="muted small">Then {counted(more.length, 'more game')} to ask about.</p>}
    </div>
  );
}
