import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Advice } from '../../coach/types.ts';
import type { Theme } from '../../storage/schemas.ts';
import { HintCard } from '../../ui/hints/hint-card.tsx';
import {
  type HintActions,
  helpShown,
  useHelpNote,
  useHints,
  useNextHintShortcut,
} from '../../ui/hints/use-hints.ts';
import { onSinglePress } from '../../ui/parts/buttons.tsx';
import { Icon, Logo } from '../../ui/parts/icon.tsx';
import { themeAttributes } from '../../ui/theme.ts';
import type { HintStep } from '../../wording/ladder.ts';
import { type Position, positionKey } from '../../wordle/position.ts';
import { autoPlayStatus, type BoardGame } from '../tab/snapshot.ts';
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
  status: 'waiting' | 'reading' | 'unreadable' | 'failed' | 'outdated';
  position?: Position;
  /** Dropped unless it is for `position`. */
  analysis?: Advice;
  theme: Theme;
  unasked: HintStep;
  places: Places;
  /** Moves the overlay's element to the place that it has chosen, or hides it. */
  onPlace(place: Place | undefined): void;
  collapsed: boolean;
  onCollapse(collapsed: boolean): void;
  /** The letters in the game's current row. */
  typed?: string;
  /** They have been submitted, and their tiles are turning. */
  turning?: boolean;
  blockedBy?: BoardGame['blockedBy'];
  /** Why the last word could not be typed or submitted. */
  failure?: string;
  onType?(word: string): void;
  onSubmit?(word: string): void;
  /** Absent where a page cannot open the panel; the shortcut is shown instead. */
  onOpenPanel?(): void;
  panelShortcut?: string;
  hintActions?: HintActions;
  onReview?(): void;
  autoPlaying?: boolean;
  /** Why auto-play last stopped short. */
  whyStopped?: string;
  onStop?(): void;
}

const NOTES = {
  waiting: 'Waiting for the board.',
  unreadable: 'Sidle cannot read this board. Enter it in the panel.',
  failed: 'No advice for this board. The panel says why.',
  outdated: 'Sidle was updated or turned off. Reload this tab.',
};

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
    <button
      type="button"
      class="quiet open"
      data-testid="open-panel"
      aria-label={label}
      title={label}
      {...onSinglePress(onOpenPanel)}
    >
      <Icon name="panel" />
    </button>
  );
}

export function Overlay(props: OverlayProps): VNode {
  const { status, position, places, collapsed, onCollapse, onType, onSubmit } = props;
  const current =
    position && props.analysis && positionKey(props.analysis.position) === positionKey(position);
  const analysis = current ? props.analysis : undefined;
  const hints = useHints({ position, advice: analysis, unasked: props.unasked, actions: props.hintActions });
  const typing = onType &&
    onSubmit && { typed: props.typed ?? '', turning: props.turning, type: onType, submit: onSubmit };

  const row = position ? positionKey(position) : '';
  const element = useRef<HTMLElement>(null);
  const [attended, setAttended] = useAttention(row);
  const remark = props.failure ?? props.whyStopped;
  const subject = [row, status, analysis !== undefined, props.autoPlaying, remark].join();
  const open = useOpenPlace(places, subject, element, { collapsed, attended });
  const roomy = open !== undefined && places.roomy.includes(open);
  const place = open ?? (collapsed ? places.dot : places.badge);
  const folded = !open;
  const shown = helpShown(hints, analysis);
  // Folded, the overlay shows the count at most.
  const help = !folded || shown === 'none' ? shown : collapsed ? 'none' : 'count';
  useHelpNote(hints, props.autoPlaying ? 'auto-play' : help);
  const shape = place?.shape ?? 'dot';
  useLayoutEffect(() => props.onPlace(place));

  useNextHintShortcut(() => {
    // A question that is out of sight is shown, and answered only by the next press.
    if (position && !(folded && hints.question)) hints.climb();
    setAttended(true);
    if (collapsed) onCollapse(false);
  });

  function toggle(): void {
    setAttended(folded);
    if (collapsed || roomy) onCollapse(!collapsed);
  }

  function body(): VNode {
    if (status !== 'reading') {
      return (
        <p class="state" role="status" data-testid={status}>
          {NOTES[status]}
        </p>
      );
    }
    if (!props.autoPlaying)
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
    const [doing, next] = autoPlayStatus(props.blockedBy);
    return (
      <div class="hint-card">
        <p class="state" role="status">
          <strong>{doing}.</strong> {next}
        </p>
        <button type="button" class="primary" data-testid="stop" onClick={props.onStop}>
          Stop
        </button>
      </div>
    );
  }

  const label = folded ? 'Show Sidle' : roomy ? 'Collapse Sidle' : 'Close Sidle';
  const isBadge = folded && shape !== 'dot';
  return (
    <aside
      ref={element}
      class={`overlay ${shape}${folded ? ' folded' : roomy ? '' : ' opened'}`}
      aria-label="Sidle"
      lang="en"
      {...themeAttributes(props.theme)}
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
            <p
              class={props.failure ? 'state remark failure' : 'state remark'}
              role="alert"
              data-testid="remark"
            >
              {remark}
            </p>
          )}
          {status !== 'outdated' && <PanelControl {...props} />}
        </>
      )}
      <button
        type="button"
        class="quiet toggle"
        data-testid={folded && !collapsed ? 'badge' : 'collapse'}
        aria-label={isBadge ? undefined : label}
        aria-expanded={!folded}
        title={label}
        {...onSinglePress(toggle)}
      >
        {isBadge ? (
          <BadgeFace
            status={props.autoPlaying ? (props.blockedBy ? 'paused' : 'playing') : status}
            analysis={hints.shows('count') || analysis?.status !== 'playing' ? analysis : undefined}
            stopped={props.whyStopped !== undefined}
          />
        ) : folded ? (
          <Logo />
        ) : (
          <Icon name={roomy ? 'minus' : 'close'} />
        )}
      </button>
    </aside>
  );
}
