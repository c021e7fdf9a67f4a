import { Plus } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { boardOfToday, editBoard, undoBoard } from '../../games/desk.ts';
import { added, cleared, isBlank, positionIn, repaired } from '../../games/draft.ts';
import { gamesStore } from '../../storage/games.ts';
import {
  type Desk,
  type Draft,
  deskOf,
  isCorrecting,
  lastStep,
  type ManualState,
} from '../../storage/manual.ts';
import { isHard, type Settings } from '../../storage/settings.ts';
import { addDays, localDate } from '../../wordle/dates.ts';
import { Coach } from '../advice/coach.tsx';
import { FirstQuestion } from '../hints/when-to-help.tsx';
import { useActions, useStored, useWatch } from '../host.ts';
import { useRemembered } from '../navigation.ts';
import { Button } from '../parts/buttons.tsx';
import { Icon } from '../parts/icon.tsx';
import { onDemand } from '../parts/on-demand.tsx';
import { useTask } from '../parts/use-task.tsx';
import { PictureButton } from '../pictures/pictures.tsx';
import { BoardHeader } from './board-header.tsx';
import { RowField, useDraftPhase } from './editor.tsx';
import { Questions } from './questions.tsx';
import { Rows } from './rows.tsx';
import { PuzzleFields } from './tools.tsx';
import { useDraft, useFitsAWord } from './use-draft.ts';

export const KeptGame = onDemand(async () => (await import('../games/kept-game.tsx')).KeptGame);

/** Tiles pass through wrong colours on their way to the right ones, so a board is judged once the presses have rested. */
const PRESSES_REST_MS = 1500;

/** Whether the last row is still being coloured: it was typed without colours, and no press has rested since. */
function useColouring({ rows, pending }: Draft): boolean {
  const [words, colours] = [rows.map(({ word }) => word).join(), rows.map((row) => row.colours).join()];
  const started = useMemo(() => colours, [words]);
  const [rested, setRested] = useRemembered('rested colours', '', words);
  useEffect(() => {
    if (colours === started) return;
    const timer = setTimeout(() => setRested(colours), PRESSES_REST_MS);
    return () => clearTimeout(timer);
  }, [words, colours]);
  return pending !== null && rested !== colours;
}

/** Today's board. A page may live from one day to the next, so the day is checked whenever the player comes back to it. */
function useBoardOfToday(manual: ManualState): Desk {
  const returnedAt = useWatch<number>((listener, signal) => {
    for (const type of ['visibilitychange', 'focus'])
      addEventListener(type, () => listener(Date.now()), { signal });
  });
  return useMemo(() => boardOfToday(manual), [manual, returnedAt]);
}

/** A game that comes by picture or by hand. While it is on, this is its editor; once it is kept, its review. */
export function Manual({ stored, settings }: { stored: ManualState; settings: Settings }): VNode {
  const actions = useActions({ editBoard, undoBoard });
  const board = useBoardOfToday(stored);
  const options = { fitsAWord: useFitsAWord(), isOnShow: board === stored.board };
  const editor = useDraft(board.draft, (edit) => actions.editBoard(edit, options));
  const { draft, edit } = editor;
  const { run, report } = useTask();
  const undo = (): void => run(() => actions.undoBoard(options.isOnShow));
  const isColouring = useColouring(draft);
  const games = useStored(board.shows ? gamesStore : undefined);
  const game = games?.find(({ id }) => id === board.shows);
  const draftPhase = useDraftPhase(draft);
  // The store reports a save a moment after it ends. The last review must not come back in between.
  const isAhead = editor.isSaving || (isBlank(board.draft) && !isBlank(draft));
  const phase = board.shows && !isAhead && (game || !games) ? 'kept' : draftPhase;
  const date = draft.date ?? localDate();

  // The review starts at the top, wherever the editor had been scrolled to.
  const isKept = phase === 'kept';
  const wasKept = useRef(isKept);
  useLayoutEffect(() => {
    if (isKept !== wasKept.current) scrollTo(0, 0);
    // An on-screen keyboard would hide the review.
    if (isKept && matchMedia('(pointer: coarse)').matches)
      document.querySelector<HTMLElement>('textarea:focus')?.blur();
    wasKept.current = isKept;
  }, [isKept]);

  const last = lastStep(board);
  const isAfterYesterday = localDate(new Date(stored.editedAt)) === addDays(localDate(), -1);
  const picture = <PictureButton label="Read a screenshot" testId="picture-input" isIconOnly />;
  const leavesReview = isKept ? 'another-game' : undefined;
  const newBoard = (
    <Button data-testid={leavesReview} onClick={() => edit(cleared)}>
      <Icon of={Plus} />
      New board
    </Button>
  );
  // An edit that changes nothing still keeps a finished draft, and leaves a review.
  const onward = (label: string): VNode => (
    <Button
      class={isKept ? undefined : 'primary'}
      data-testid={leavesReview}
      onClick={() => edit((now) => ({ ...now }))}
    >
      {label}
    </Button>
  );
  const kept = isKept && game && games && (
    <KeptGame key="kept" game={game} games={games} manual={stored} onUndo={last && undo}>
      {isBlank(draft) && newBoard}
    </KeptGame>
  );
  // A correction has a field of its own.
  if (kept && isCorrecting(deskOf(stored, game.id))) return kept;
  const position = { ...positionIn(draft), hard: isHard(settings, draft.hard) };
  const hasNextRow = phase === 'blank' || phase === 'playing';
  return (
    <>
      {kept}
      {!isKept && (
        <BoardHeader key="header" position={position} isBlank={phase === 'blank'} onUndo={last && undo}>
          {phase !== 'blank' && newBoard}
          <PuzzleFields {...editor} date={date} settings={settings} />
        </BoardHeader>
      )}
      <section
        key="board"
        class={isKept ? 'stack after-review' : 'stack manual'}
        aria-label="Your board"
        data-testid="manual"
        data-phase={phase}
        tabIndex={-1}
      >
        {!isKept && phase !== 'blank' && <Rows {...editor} />}
        {!isKept && <Questions {...editor} />}
        {phase === 'finished' && !editor.isSaving && onward('Keep it, and see the review')}
        {isKept && !isBlank(draft) ? (
          <div class="actions">
            {onward('Back to the game under way')}
            {picture}
          </div>
        ) : (
          <RowField
            {...editor}
            blankLabel={isKept ? 'Another game' : 'Or type your words'}
            isOnBoard={hasNextRow}
            lead={
              phase === 'blank' && (
                <PictureButton label="Read a screenshot" testId="picture-input" class="primary" />
              )
            }
          >
            {isKept && picture}
          </RowField>
        )}
        {phase === 'blank' && last && (last.shows || !isBlank(last.draft)) && (
          <Button class="link" data-testid="last-board" onDecide={undo}>
            Back to {isAfterYesterday ? 'yesterday’s' : 'the last'} board
          </Button>
        )}
        {editor.report}
        {report}
      </section>
      {(phase === 'blank' || phase === 'playing' || phase === 'impossible') && (
        <Coach
          key="coach"
          position={position}
          settings={settings}
          isColouring={isColouring}
          target={{ add: (word) => edit((now) => added(now, { word })) }}
          onRepair={(repair) => edit((now) => repaired(now, repair))}
        />
      )}
      {phase === 'playing' && <FirstQuestion settings={settings} />}
    </>
  );
}
