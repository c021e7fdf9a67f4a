import type { ComponentChildren, VNode } from 'preact';
import type { RowRepair } from '../../storage/manual-edits.ts';
import { type Settings, shownUnasked } from '../../storage/settings.ts';
import type { HintStep } from '../../wording/ladder.ts';
import { outcomeOf, type Position, positionKey } from '../../wordle/position.ts';
import { Count, Ending } from '../hints/steps.tsx';
import { useHints } from '../hints/use-hints.ts';
import type { HelpReport } from '../history/help-shown.ts';
import { helpShown, useHelpNotes, useHelpReport } from '../history/help-shown.ts';
import { useHost, useJob } from '../host.ts';
import type { WordTarget } from '../parts/play-button.tsx';
import { Caption } from '../parts/tiles.tsx';
import { GameReview } from '../review/game-review.tsx';
import { Playing } from './playing.tsx';
import { Repairs } from './repairs.tsx';

interface CoachProps {
  position: Position;
  /** Of a lost game, if the player has given it. */
  answer?: string;
  /** The last row's colours are still being set, so that it is too soon to say that no word fits. */
  isColouring?: boolean;
  /** Stands beside the count. */
  board?: VNode;
  /** How much it shows before the player asks. */
  unasked: HintStep;
  /** Hears how much help is on show. Practice leaves it out, since help there is no help with a real game. */
  onHelp?: HelpReport;
  hintRequests?: number;
  target: WordTarget;
  /** The next row is being revealed, so this advice is about to go. */
  turning?: boolean;
  onRepair(repair: RowRepair): void;
  /** More things to do while the game is on. */
  tools?: ComponentChildren;
  reports?: ComponentChildren;
}

/** The props that a `Coach` takes for a real game, as opposed to practice. */
export function useCoaching(settings: Settings): Required<Pick<CoachProps, 'unasked' | 'onHelp'>> {
  return {
    unasked: shownUnasked(settings, useHost().isWebApp ? 'appShows' : 'panelShows'),
    onHelp: useHelpNotes(),
  };
}

/** All the help for one position, whether it was read from the game or entered by hand. */
export function Coach({
  position,
  answer,
  isColouring,
  board,
  unasked,
  onHelp,
  hintRequests,
  onRepair,
  reports,
  turning,
  ...rest
}: CoachProps): VNode {
  const { openOptions } = useHost();
  const key = positionKey(position);
  const { result, error } = useJob({ kind: 'analyse', position });
  const isTooSoon = isColouring && result?.status === 'impossible';
  const analysis = isTooSoon ? undefined : result;
  const hints = useHints({ position, standing: analysis, unasked, requests: hintRequests });
  useHelpReport(position, helpShown(hints, analysis), onHelp);

  // The scorecard has the board and the result.
  const isReviewed = outcomeOf(position.rows) !== 'playing' && analysis?.status !== 'impossible' && !error;

  function headline(): VNode | false {
    if (isTooSoon) return <p class="muted">Waiting for the colours of row {position.rows.length}.</p>;
    if (!analysis) return !error && <p class="count muted thinking">Thinking…</p>;
    if (analysis.status !== 'playing') return <Ending analysis={analysis} />;
    return hints.shows('count') && <Count analysis={analysis} />;
  }

  function body(): VNode | undefined {
    if (error) {
      return (
        <div class="note warning stack" data-testid="failed">
          <p role="alert">{error}</p>
          {board && (
            <button type="button" onClick={() => openOptions()}>
              Open the options
            </button>
          )}
        </div>
      );
    }
    if (!analysis) return undefined;
    if (analysis.status === 'playing')
      return <Playing key={key} analysis={analysis} hints={hints} onHelp={onHelp} {...rest} />;
    if (analysis.status === 'impossible') return <Repairs analysis={analysis} onRepair={onRepair} />;
    return <GameReview key={key} position={position} answer={answer} />;
  }

  return (
    <div
      class="stack wide"
      tabIndex={-1}
      data-testid="coach"
      aria-busy={turning}
      data-position={key}
      data-status={analysis?.status}
    >
      {!isReviewed && (
        <div class="summary">
          {board}
          <div class="stack">
            <Caption position={position} />
            <div aria-live="polite">{headline()}</div>
          </div>
        </div>
      )}
      {reports}
      {body()}
    </div>
  );
}
