import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { gameFromFragment, type LinkedGame } from '../../formats/link.ts';
import { editBoard } from '../../games/desk.ts';
import { forLink, positionIn } from '../../games/draft.ts';
import { sharePuzzle } from '../../games/game.ts';
import { gamesStore } from '../../storage/games.ts';
import { type ManualState, manualStore } from '../../storage/manual.ts';
import { againstFriend } from '../../wording/ending.ts';
import { dayOf, longDate, whole } from '../../wording/numbers.ts';
import { puzzleNumber } from '../../wordle/dates.ts';
import { guessesIn, lengthOf, outcomeOf, type Position, puzzleOf } from '../../wordle/position.ts';
import { useActions, useJob, useStored } from '../host.ts';
import { currentPlace, go, useRemembered } from '../navigation.ts';
import { Button, ConfirmButton } from '../parts/buttons.tsx';
import { Header } from '../parts/header.tsx';
import { State } from '../parts/notices.tsx';
import { Board } from '../parts/tiles.tsx';
import { useTask } from '../parts/use-task.tsx';
import { ScoreBars, Side } from '../review/sides.tsx';

function gameOf(fragment: string): LinkedGame | Error {
  try {
    return gameFromFragment(fragment);
  } catch (error) {
    return error as Error;
  }
}

/** A game's date may be only assumed, so its answer must fit the other game too. A friend's puzzle has only its answer to go by. */
function isSamePuzzle(mine: Position, theirs: LinkedGame): boolean {
  const isShared = sharePuzzle(mine, theirs) ?? !theirs.custom;
  return puzzleOf(mine) === puzzleOf(theirs) && mine.rows.length > 0 && isShared;
}

interface GameCardProps {
  name: string;
  game: LinkedGame;
  /** Both boards have the same number of rows, so that their scores stand level. */
  height: number;
  open: boolean;
}

function GameCard({ name, game: { rows, hard, date, custom }, height, open }: GameCardProps): VNode {
  const isOver = outcomeOf(rows) !== 'playing';
  const { result, error } = useJob(
    isOver ? { kind: 'grade-game', position: { rows, hard, date, custom } } : undefined,
  );
  const notes = [error, !isOver && 'Still playing.', hard && 'Hard mode.'].filter(Boolean);
  return (
    <Side name={name} guesses={isOver ? guessesIn(rows) : undefined}>
      <Board rows={rows} height={height} hidesWords={!open} size="large" flips />
      {isOver && !error && <ScoreBars scores={result} />}
      {notes.length > 0 && <p class="muted small">{notes.join(' ')}</p>}
    </Side>
  );
}

interface SideBySideProps {
  fragment: string;
  theirs: LinkedGame;
  manual: ManualState;
}

function SideBySide({ fragment, theirs, manual }: SideBySideProps): VNode | null {
  const actions = useActions({ editBoard });
  const { run, report } = useTask();
  const games = useStored(gamesStore);
  const [open, setOpen] = useRemembered('words shown', false, fragment);
  if (!games) return null;
  const { date } = theirs;
  const { draft } = manual.board;
  const own = [...games.filter(({ whose }) => whose === 'mine'), { ...positionIn(draft), hard: draft.hard }];
  const mine = own.find((game) => isSamePuzzle(game, theirs));
  const enterOwn = (): Promise<void> =>
    actions.editBoard((now) => forLink(now, fragment, theirs)).then(() => go('manual'));
  const knowsAnswer = mine && outcomeOf(mine.rows) === 'won';
  const spoils = outcomeOf(theirs.rows) === 'won' ? 'give away' : 'may give away';
  const height = Math.max(theirs.rows.length, mine?.rows.length ?? 0);
  const number = date && puzzleNumber(date) >= 0 ? `, puzzle ${whole(puzzleNumber(date))}` : '';
  return (
    <section class="stack wide shared-game" data-testid="shared-game" tabIndex={-1}>
      <Header title="A friend’s game" subtitle={dayOf(theirs) + number} />
      <h2 class="verdict">{againstFriend(theirs.rows, mine?.rows)}</h2>
      <div class="sides">
        <GameCard name="Your friend" game={theirs} height={height} open={open} />
        {mine ? (
          <GameCard name="You" game={mine} height={height} open={open} />
        ) : (
          <Side name="You">
            <Board rows={[]} height={height} length={lengthOf(theirs)} size="large" />
            <p class="muted small">Your own game will stand here once Sidle has it.</p>
          </Side>
        )}
      </div>
      {!mine && (
        <Button class="primary" onClick={() => run(enterOwn)}>
          Enter your game
        </Button>
      )}
      {report}
      {open ? (
        <Button data-focus onClick={() => setOpen(false)}>
          Hide the words
        </Button>
      ) : (
        <ConfirmButton
          label="Show the words"
          question={
            knowsAnswer
              ? 'The words will give the answer away to anyone who can see your screen.'
              : `The words ${spoils} the answer of ${date ? longDate(date) : 'this puzzle'}.`
          }
          yes="Show them"
          onConfirm={() => setOpen(true)}
        />
      )}
    </section>
  );
}

/** The game of a link, as squares until the player asks for its words. Opening it stores nothing. */
export function SharedGame({ manual }: { manual: ManualState }): VNode {
  const place = currentPlace.value;
  const fragment = place?.item ?? '';
  const theirs = gameOf(fragment);
  if (!(theirs instanceof Error)) {
    return <SideBySide key={fragment} fragment={fragment} theirs={theirs} manual={manual} />;
  }
  return (
    <State id="bad-link" title="Sidle cannot open this link">
      <p role="alert">{theirs.message}</p>
      <p class="muted">Nothing of yours has changed.</p>
      <Button class="primary" onClick={() => go('manual')}>
        Go to your board
      </Button>
    </State>
  );
}

/** On the manual board, leads back to the last link that was opened, once a game is finished there. */
export function FriendsGame(): VNode | null {
  const place = currentPlace.value;
  const manual = useStored(manualStore);
  const [last, setLast] = useRemembered('last link', '');
  useEffect(() => {
    if (place?.screen === 'shared' && place.item) setLast(place.item);
  }, [place]);
  const theirs = gameOf(last);
  const mine = useStored(last && manual?.board.shows ? gamesStore : undefined)?.find(
    ({ id }) => id === manual?.board.shows,
  );
  if (place?.screen !== 'manual' || !mine || theirs instanceof Error) return null;
  if (!isSamePuzzle(mine, theirs))
    return <p class="note small banner">This is not the puzzle of your friend’s link.</p>;
  return (
    <Button class="banner" onClick={() => go('shared', last)}>
      See it beside your friend's
    </Button>
  );
}
