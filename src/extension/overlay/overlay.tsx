import { Minus, PanelRight, X } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isGoodResult } from '../../coach/review/headline.ts';
import type { Advice } from '../../coach/types.ts';
import type { JobState } from '../../jobs/protocol.ts';
import { HintCard } from '../../ui/hints/hint-card.tsx';
import { type HintActions, useHints, useNextHintShortcut } from '../../ui/hints/use-hints.ts';
import { Button } from '../../ui/parts/buttons.tsx';
import { Icon, Logo } from '../../ui/parts/icon.tsx';
import { Celebration } from '../../ui/parts/motion.tsx';
import { useReview } from '../../ui/review/use-review.ts';
import { themeAttributes } from '../../ui/theme.ts';
import type { HintStep } from '../../wording/ladder.ts';
import { type Position, positionKey } from '../../wordle/position.ts';
import type { TabCommand } from '../messages.ts';
import { AutoPlaying } from '../tab/auto-playing.tsx';
import type { TabSnapshot } from '../tab/snapshot.ts';
import { useTabCommands } from '../tab/use-tab-commands.ts';
import { BadgeFace } from './badge.tsx';
import type { Place, Places } from './placement.ts';
import { useAttention, useOpenPlace } from './use-place.ts';

/** A click must not take the focus, or the player's next Enter would press our button again. */
function leaveFocus(event: MouseEvent): void {
  event.preventDefault();
}

/**
 * For a player who has tabbed in. The game listens on `window`, so the keys that press a button stop
 * here; a letter means that they are back at the game, and so must their next Enter be.
 */
function shareKeys(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const presses = event.key === ' ' || event.key === 'Enter';
  if (presses && target.localName === 'button') event.stopPropagation();
  else if (/^([a-z]|backspace|escape)$/i.test(event.key) && !event.altKey) target.blur();
}

export interface OverlayProps {
  snapshot: TabSnapshot;
  /** The extension has gone, so that there is only a note to show. */
  isOutdated?: boolean;
  /** Dropped unless it is for the snapshot's position. */
  advice?: JobState<Advice>;
  unasked: HintStep;
  places: Places;
  /** Moves the overlay's element to the place that it has chosen, or hides it. */
  onPlace(place: Place | undefined): void;
  collapsed: boolean;
  onCollapse(collapsed: boolean): void;
  onCommand?(command: TabCommand): unknown;
  /** Absent where a page cannot open the panel; the shortcut is shown instead. */
  onOpenPanel?(): void;
  panelShortcut?: string;
  hintActions?: HintActions;
  onReview?(): void;
}

/** What the overlay says when it has no advice: in full, and on the badge. */
const NOTES = {
  waiting: ['Waiting for the board.', 'Sidle'],
  unreadable: ['Sidle cannot read this board. Enter it in the panel.', 'No advice'],
  failed: ['No advice for this board. The panel says why.', 'No advice'],
  outdated: ['Sidle was updated or turned off. Reload this tab.', 'Reload tab'],
};

function Cheer({ position }: { position: Position }): VNode | undefined | false {
  const { review } = useReview(position);
  return review && isGoodResult(review) && <Celebration />;
}

function PanelControl({ onOpenPanel, panelShortcut }: OverlayProps): VNode {
  if (!onOpenPanel) {
    return (
      <p class="shortcut muted" data-testid="panel-shortcut">
        Sidebar: {panelShortcut ? <kbd>{panelShortcut}</kbd> : 'use the toolbar button'}
      </p>
    );
  }
  const label = 'Open the panel';
  return (
    <Button
      class="quiet open"
      data-testid="open-panel"
      aria-label={label}
      title={label}
      onDecide={onOpenPanel}
    >
      <Icon of={PanelRight} />
    </Button>
  );
}

function statusOf({ snapshot: { game }, isOutdated, advice }: OverlayProps): keyof typeof NOTES | 'reading' {
  if (isOutdated) return 'outdated';
  if (game.kind !== 'board') return game.kind === 'unreadable' ? 'unreadable' : 'waiting';
  return advice?.error ? 'failed' : 'reading';
}

export function Overlay(props: OverlayProps): VNode {
  const { snapshot, places, collapsed, onCollapse } = props;
  const { game, autoPlay } = snapshot;
  const status = statusOf(props);
  const board = game.kind === 'board' && !props.isOutdated ? game : undefined;
  const position = board?.position;
  const row = position ? positionKey(position) : '';
  const result = props.advice?.result;
  const analysis = result && positionKey(result.position) === row ? result : undefined;
  const { send, typing, text: failure } = useTabCommands(board, (command) => props.onCommand?.(command));

  const element = useRef<HTMLElement>(null);
  const [attended, setAttended] = useAttention(row);
  const remark = failure || (board && autoPlay.note);
  const subject = [row, status, analysis !== undefined, autoPlay.running, remark].join();
  const open = useOpenPlace(places, subject, element, { collapsed, attended });
  const roomy = open !== undefined && places.roomy.includes(open);
  const stopped = Boolean(board && autoPlay.note);
  // The logo alone could not say that Sidle is playing, or that it has stopped.
  const place = open ?? (collapsed && !autoPlay.running && !stopped ? places.dot : places.badge);
  const folded = !open;
  const hints = useHints({
    position,
    advice: analysis,
    unasked: props.unasked,
    actions: props.hintActions,
    helpSeen(shown) {
      if (autoPlay.running) return 'auto-play';
      // Folded, the overlay shows the count at most.
      return !folded || shown === 'none' ? shown : collapsed ? 'none' : 'count';
    },
  });
  const shape = place?.shape ?? 'dot';
  useLayoutEffect(() => props.onPlace(place));

  // A game that was over when the page opened has had its celebration.
  const watched = useRef(false);
  watched.current ||= analysis?.status === 'playing' && analysis.position.rows.length > 0;

  useNextHintShortcut(() => {
    // A question that is out of sight is shown, and answered only by the next press.
    if (position && !(folded && hints.question)) hints.climb();
    setAttended(true);
    if (collapsed) onCollapse(false);
  });

  const stop = (): void => send({ type: 'stop-auto-play' });

  function toggle(): void {
    setAttended(folded);
    if (collapsed || roomy) onCollapse(!collapsed);
  }

  function body(): VNode {
    if (status !== 'reading') {
      return (
        <p class="state" role="status" data-testid={status}>
          {NOTES[status][0]}
        </p>
      );
    }
    if (autoPlay.running) return <AutoPlaying game={board} onStop={stop} />;
    return (
      <HintCard
        analysis={analysis}
        hints={hints}
        typing={typing}
        brief={shape !== 'card'}
        leadsWith="hint"
        onReview={props.onReview}
      />
    );
  }

  const stops = folded && autoPlay.running;
  const label = stops ? 'Stop auto-play' : folded ? 'Show Sidle' : roomy ? 'Collapse Sidle' : 'Close Sidle';
  const isBadge = folded && shape !== 'dot';
  return (
    <aside
      ref={element}
      class={`overlay ${shape}${folded ? ' folded' : roomy ? '' : ' opened'}`}
      aria-label="Sidle"
      lang="en"
      {...themeAttributes(snapshot.theme)}
      onMouseDown={leaveFocus}
      onKeyDown={shareKeys}
      onClickCapture={() => folded || setAttended(true)}
    >
      {!folded && (
        <>
          <p class="brand">
            <Logo />
            <span>Sidle</span>
          </p>
          {body()}
          {remark && (
            <p class={failure ? 'state remark failure' : 'state remark'} role="alert" data-testid="remark">
              {remark}
            </p>
          )}
          {status !== 'outdated' && <PanelControl {...props} />}
        </>
      )}
      {watched.current && analysis?.status === 'won' && <Cheer position={analysis.position} />}
      <Button
        class="quiet toggle"
        data-testid={stops ? 'stop' : folded && !collapsed ? 'badge' : 'collapse'}
        aria-label={isBadge ? undefined : label}
        aria-expanded={stops ? undefined : !folded}
        title={label}
        onDecide={stops ? stop : toggle}
      >
        {isBadge ? (
          <BadgeFace
            text={
              stops
                ? 'Stop playing'
                : collapsed
                  ? 'Stopped'
                  : status === 'reading'
                    ? undefined
                    : NOTES[status][1]
            }
            analysis={hints.shows('count') || analysis?.status !== 'playing' ? analysis : undefined}
            stopped={stopped}
          />
        ) : folded ? (
          <Logo />
        ) : (
          <Icon of={roomy ? Minus : X} />
        )}
      </Button>
    </aside>
  );
}
