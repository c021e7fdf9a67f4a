import type { ComponentChildren, VNode } from 'preact';
import type { RowRepair } from '../../games/draft.ts';
import { type Settings, shownUnasked } from '../../storage/settings.ts';
import { outcomeOf, type Position, positionKey } from '../../wordle/position.ts';
import { Count, Ending } from '../hints/steps.tsx';
import { useHints, useNextHintShortcut } from '../hints/use-hints.ts';
import { useHost, useJob } from '../host.ts';
import { Button } from '../parts/buttons.tsx';
import type { WordTarget } from '../parts/play-button.tsx';
import { Playing } from './playing.tsx';
import { Repairs } from './repairs.tsx';

interface CoachProps {
  position: Position;
  /** The last row's colours are still being set, so that it is too soon to say that no word fits. */
  isColouring?: boolean;
  /** Stands above the count. */
  board?: VNode;
  settings: Settings;
  /** The seed of a try in practice. Hints that came unasked would leave nothing to practise, so only the count does. */
  practice?: number;
  /** The board is the one on the game's page, whose overlay answers the shortcut for the next hint. */
  isOnPage?: boolean;
  target: WordTarget;
  onRepair(repair: RowRepair): void;
  /** What to show once the game is over. */
  review?: VNode;
  /** More things to do while the game is on. */
  tools?: ComponentChildren;
  reports?: ComponentChildren;
}

/** All the help for one position, whether it was read from the game or entered by hand. */
export function Coach(props: CoachProps): VNode {
  const { position, isColouring, board, settings, practice, target, tools } = props;
  const { openOptions, isWebApp } = useHost();
  const key = positionKey(position);
  const { result, error } = useJob({ kind: 'analyse', position });
  const isTooSoon = isColouring && result?.status === 'impossible';
  const analysis = isTooSoon ? undefined : result;
  const chosen = shownUnasked(settings, isWebApp ? 'appShows' : 'panelShows');
  const unasked = practice === undefined || chosen === 'nothing' ? chosen : 'count';
  const hints = useHints({ position, advice: analysis, unasked, practice });
  useNextHintShortcut(() => hints.climb(), !props.isOnPage && outcomeOf(position.rows) === 'playing');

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
          {board && <Button onClick={() => openOptions()}>Open the options</Button>}
        </div>
      );
    }
    if (!analysis) return undefined;
    if (analysis.status === 'playing')
      return <Playing key={key} analysis={analysis} hints={hints} target={target} tools={tools} />;
    // The colours on a friend's page are the game's own, so it is Sidle's list that falls short.
    const repairs = props.isOnPage && position.custom ? [] : analysis.repairs;
    if (analysis.status === 'impossible')
      return <Repairs analysis={{ ...analysis, repairs }} onRepair={props.onRepair} />;
    return props.review;
  }

  return (
    <div
      class="stack wide coach"
      tabIndex={-1}
      data-testid="coach"
      aria-busy={'turning' in target && target.turning}
      data-position={key}
      data-status={analysis?.status}
    >
      {!isReviewed && (
        <div class="summary">
          {board}
          <div aria-live="polite">{headline()}</div>
        </div>
      )}
      {props.reports}
      {body()}
    </div>
  );
}
