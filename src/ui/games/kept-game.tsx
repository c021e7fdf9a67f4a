import { CalendarCheck, CalendarX, type IconNode, Pencil, Trash2, Undo2, User, Users, X } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isDateSettled } from '../../games/calendar.ts';
import {
  amendGame,
  dateGame,
  dropCorrection,
  editCorrection,
  ownGame,
  saveCorrection,
  startCorrection,
  undoCorrection,
} from '../../games/corrections.ts';
import { asFriends, positionIn, repaired } from '../../games/draft.ts';
import { fitsAnswer, isFromSite, questionsIn } from '../../games/game.ts';
import { deleteGames } from '../../games/history.ts';
import type { FinishedGame } from '../../storage/games.ts';
import { type Desk, deskOf, isCorrecting, type ManualState } from '../../storage/manual.ts';
import { dayOf } from '../../wording/numbers.ts';
import { Repairs } from '../advice/repairs.tsx';
import { useActions, useJob } from '../host.ts';
import { RowField, useDraftPhase } from '../manual/editor.tsx';
import { Questions } from '../manual/questions.tsx';
import { Misspellings, Rows } from '../manual/rows.tsx';
import { PuzzleFields } from '../manual/tools.tsx';
import { useDraft, useFitsAWord } from '../manual/use-draft.ts';
import { Button, ConfirmButton, IconButton } from '../parts/buttons.tsx';
import { Header, titleOf } from '../parts/header.tsx';
import { Icon } from '../parts/icon.tsx';
import { GameReview } from '../review/game-review.tsx';
import { GameQuestion, WhichDay } from './question.tsx';
import { useGameTask } from './use-game-task.ts';
import { useListedAnswers } from './use-past-answers.ts';

/** A kept game's draft. History has the game as it was until this is saved. */
function Correction({ id, desk }: { id: string; desk: Desk }): VNode {
  const actions = useActions({ editCorrection, saveCorrection, dropCorrection, undoCorrection });
  const editor = useDraft(desk.draft, (edit) => actions.editCorrection(id, edit));
  const { draft, edit } = editor;
  const { run, report } = useGameTask(id);
  const fitsAWord = useFitsAWord();
  const phase = useDraftPhase(draft);
  const { result } = useJob(
    phase === 'impossible' ? { kind: 'analyse', position: positionIn(draft) } : undefined,
  );
  return (
    <section class="stack manual" aria-label="Correcting a game" data-testid="correction" tabIndex={-1}>
      <Header title="Correct this game" />
      <Rows {...editor} />
      <Questions {...editor} />
      {result && <Repairs analysis={result} onRepair={(repair) => edit((now) => repaired(now, repair))} />}
      <RowField {...editor} blankLabel="Your words" />
      <PuzzleFields {...editor} date={draft.date} />
      <div class="actions">
        <Button class="primary" onClick={() => run(() => actions.saveCorrection(id, fitsAWord))}>
          Save the correction
        </Button>
        <Button onClick={() => run(() => actions.undoCorrection(id))}>Undo</Button>
        <Button onClick={() => run(() => actions.dropCorrection(id))}>Cancel</Button>
      </div>
      {editor.report}
      {report}
    </section>
  );
}

/** A game's day and mode, and whether it counts. A day that is only assumed is said to be so. */
function subtitleOf(game: FinishedGame, isAssumed: boolean): VNode {
  const { date, custom, hard, whose } = game;
  const day = custom ? `${custom} letters` : `${isAssumed ? 'Probably ' : ''}${dayOf(game)}`;
  const kept = date ? 'Kept in History.' : `Kept in History, but in no streak${custom ? ' or average' : ''}.`;
  const standing = { mine: kept, theirs: 'Someone else’s game: it is in none of your figures.', asked: '' };
  return (
    <p data-testid="keep-game">
      <span data-testid="position">{hard ? `${day}, hard mode.` : `${day}.`}</span>{' '}
      <span role="status">{standing[whose]}</span>
    </p>
  );
}

interface KeptGameProps {
  game: FinishedGame;
  games: readonly FinishedGame[];
  manual: ManualState;
  /** What Undo does once the game's own changes are all undone. */
  onUndo?(): void;
  /** Leads back to the list that the game was opened from, at a press or once it is deleted. */
  onClose?(): void;
  /** The first items of the header's menu. */
  children?: ComponentChildren;
}

/** A game of History, on the board or in History itself: its review, or its correction while one is open. */
export function KeptGame({ game, games, manual, onUndo, onClose, children }: KeptGameProps): VNode {
  const actions = useActions({ amendGame, dateGame, deleteGames, ownGame, startCorrection, undoCorrection });
  const { id, date, custom, whose } = game;
  const { run, report } = useGameTask(id);
  const listed = useListedAnswers().get(date);
  // The player who has just turned down the assumed day is asked for the right one in sight.
  const [turnedDown, setTurnedDown] = useState<string>();
  const desk = deskOf(manual, id);
  if (isCorrecting(desk)) return <Correction id={id} desk={desk} />;
  const question = questionsIn(games).find((each) => each.game === game);
  const undo = desk.undo.length > 0 ? () => run(() => actions.undoCorrection(id)) : onUndo;
  const isAssumed = Boolean(date) && !isDateSettled(game, listed);
  const asksDay = whose === 'mine' && !question && !custom;
  const whichDay = asksDay && !date && <WhichDay game={game} />;
  const item = (icon: IconNode, label: string, change: () => Promise<string>): VNode => (
    <Button onDecide={() => run(change)}>
      <Icon of={icon} /> {label}
    </Button>
  );
  const ownership =
    whose === 'mine'
      ? item(User, 'Not my game', () => actions.ownGame(id, 'theirs'))
      : item(User, custom ? 'It is mine' : 'Count it as mine', () => actions.ownGame(id, 'mine'));
  async function remove(): Promise<string> {
    await actions.deleteGames([id]);
    onClose?.();
    return id;
  }
  return (
    <>
      <Header
        title={titleOf(isAssumed ? { rows: [] } : game)}
        subtitle={subtitleOf(game, isAssumed)}
        beside={[
          undo && <IconButton key="undo" icon={Undo2} label="Undo last change" onClick={undo} />,
          onClose && <IconButton key="close" icon={X} label="All games" onClick={onClose} />,
        ]}
      >
        {children}
        {asksDay && isAssumed && (
          <>
            {item(CalendarCheck, `Yes, it was ${dayOf(game)}`, () => actions.dateGame(id, date))}
            {item(CalendarX, 'No, it was another day', () =>
              actions.dateGame(id, undefined).finally(() => setTurnedDown(id)),
            )}
          </>
        )}
        {turnedDown !== id && whichDay}
        {item(Pencil, 'Correct the words or the date', () => actions.startCorrection(id))}
        {!question && ownership}
        {asksDay &&
          !isFromSite(game) &&
          item(Users, 'It was a friend’s puzzle', () => actions.amendGame(id, asFriends))}
        <ConfirmButton
          label="Delete this game"
          icon={Trash2}
          question="It cannot be brought back."
          yes="Delete it"
          onConfirm={() => run(remove)}
        />
      </Header>
      {report}
      <div class="stack checks banner">
        {turnedDown === id && whichDay}
        {question && <GameQuestion key={id} {...question} />}
        {!question && listed && !fitsAnswer(game, listed) && (
          // The date is not refused, since a pasted list may be the one that is wrong.
          <p class="note warning">Sidle has another answer for {dayOf(game)}. Check the date.</p>
        )}
        {!isFromSite(game) && (
          <Misspellings rows={game.rows} edit={(edit) => run(() => actions.amendGame(id, edit))} />
        )}
      </div>
      <GameReview position={game} />
    </>
  );
}
