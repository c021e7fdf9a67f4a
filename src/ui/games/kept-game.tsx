import type { VNode } from 'preact';
import {
  amendGame,
  dropCorrection,
  editCorrection,
  saveCorrection,
  startCorrection,
  undoCorrection,
} from '../../games/corrections.ts';
import { repaired } from '../../games/draft.ts';
import { isFromSite, questionsIn } from '../../games/game.ts';
import type { FinishedGame } from '../../storage/games.ts';
import { type Desk, deskOf, isCorrecting, type ManualState } from '../../storage/manual.ts';
import { Repairs } from '../advice/repairs.tsx';
import { useActions, useJob } from '../host.ts';
import { RowField, useDraftPhase } from '../manual/editor.tsx';
import { Questions } from '../manual/questions.tsx';
import { Misspellings, Rows } from '../manual/rows.tsx';
import { PuzzleFields } from '../manual/tools.tsx';
import { useDraft, useFitsAWord } from '../manual/use-draft.ts';
import { GameReview } from '../review/game-review.tsx';
import { DateWarning, GameNotes } from './notes.tsx';
import { GameQuestion } from './question.tsx';
import { useGameTask } from './use-game-task.ts';

/** A kept game's draft. History has the game as it was until this is saved. */
function Correction({ id, desk }: { id: string; desk: Desk }): VNode {
  const actions = useActions({ editCorrection, saveCorrection, dropCorrection, undoCorrection });
  const editor = useDraft(desk.draft, (edit) => actions.editCorrection(id, edit));
  const { draft, edit } = editor;
  const { run, report } = useGameTask(id);
  const fitsAWord = useFitsAWord();
  const phase = useDraftPhase(draft);
  const { result } = useJob(
    phase === 'impossible' ? { kind: 'analyse', position: { rows: draft.rows } } : undefined,
  );
  return (
    <section class="stack manual" aria-label="Correcting a game" data-testid="correction" tabIndex={-1}>
      <h2>Correct this game</h2>
      <Rows {...editor} />
      <Questions {...editor} />
      {result && <Repairs analysis={result} onRepair={(repair) => edit((now) => repaired(now, repair))} />}
      <RowField {...editor} blankLabel="Your words" />
      <PuzzleFields {...editor} date={draft.date} />
      <div class="actions">
        <button
          type="button"
          class="primary"
          onClick={() => run(() => actions.saveCorrection(id, fitsAWord))}
        >
          Save the correction
        </button>
        <button type="button" onClick={() => run(() => actions.undoCorrection(id))}>
          Undo
        </button>
        <button type="button" onClick={() => run(() => actions.dropCorrection(id))}>
          Cancel
        </button>
      </div>
      {editor.report}
      {report}
    </section>
  );
}

interface KeptGameProps {
  game: FinishedGame;
  games: readonly FinishedGame[];
  manual: ManualState;
  /** What Undo does once the game's own changes are all undone. */
  onUndo?(): void;
}

/** A game of History, on the board or in History itself: its review, or its correction while one is open. */
export function KeptGame({ game, games, manual, onUndo }: KeptGameProps): VNode {
  const actions = useActions({ amendGame, startCorrection, undoCorrection });
  const { id } = game;
  const { run, report } = useGameTask(id);
  const desk = deskOf(manual, id);
  if (isCorrecting(desk)) return <Correction id={id} desk={desk} />;
  const question = questionsIn(games).find((each) => each.game === game);
  const undo = desk.undo.length > 0 ? () => run(() => actions.undoCorrection(id)) : onUndo;
  return (
    <>
      <div class="stack checks banner">
        {question && <GameQuestion key={id} {...question} />}
        {!question && <DateWarning game={game} />}
        {!isFromSite(game) && (
          <Misspellings rows={game.rows} edit={(edit) => run(() => actions.amendGame(id, edit))} />
        )}
      </div>
      <GameReview position={game} />
      <section
        class="stack after-review"
        aria-label="Keeping this game"
        data-testid="keep-game"
        tabIndex={-1}
      >
        {!question && <GameNotes key={id} game={game} />}
        <div class="actions">
          <button type="button" onClick={() => run(() => actions.startCorrection(id))}>
            Correct the words or the date
          </button>
          {undo && (
            <button type="button" onClick={undo}>
              Undo last change
            </button>
          )}
        </div>
        {report}
      </section>
    </>
  );
}
