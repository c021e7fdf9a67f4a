import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { worstRows } from '../../coach/habits.ts';
import { isCounted } from '../../games/game.ts';
import { gamesStore, isGraded } from '../../storage/games.ts';
import { practiceStore } from '../../storage/practice.ts';
import { isHard, type Settings } from '../../storage/settings.ts';
import { useHost, useStored } from '../host.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import { HardModeSwitch } from '../parts/hard-mode-switch.tsx';
import { useTask } from '../parts/use-task.tsx';
import { startNewGame, startTraps, startWorstRows } from './actions.ts';
import { PracticeBoard } from './board.tsx';
import { Tally } from './tally.tsx';
import { Undo } from './undo.tsx';

interface PracticeOfferProps {
  name: string;
  /** Absent when there is nothing of this kind to practise. */
  onChoose?(): void;
  children: ComponentChildren;
}

function PracticeOffer({ name, onChoose, children }: PracticeOfferProps): VNode {
  return (
    <button
      type="button"
      class="practice-choice"
      aria-disabled={!onChoose}
      data-focus
      {...onSinglePress(() => onChoose?.())}
    >
      {name} <span class="muted small">{children}</span>
    </button>
  );
}

interface PracticeOffersProps {
  chosenHard: boolean;
  settings: Settings;
  children: ComponentChildren;
}

function PracticeOffers({ chosenHard, settings, children }: PracticeOffersProps): VNode {
  const host = useHost();
  const { db } = host;
  const games = useStored(gamesStore);
  const worst = useMemo(() => worstRows((games ?? []).filter(isCounted).filter(isGraded)), [games]);
  const { run, report } = useTask();
  const hard = isHard(settings, chosenHard);
  return (
    <section class="stack practice-page" data-testid="practice-choices">
      <h2>A verdict on every guess</h2>
      {children}
      <PracticeOffer name="New game" onChoose={() => run(() => startNewGame(db, hard))}>
        A fresh word, as often as you like.
      </PracticeOffer>
      <PracticeOffer name="Traps" onChoose={() => run(() => startTraps(host, hard), 'Looking for traps…')}>
        {hard
          ? 'Steer clear of look-alikes such as _IGHT, a row before they close in.'
          : 'Find the way out of look-alikes such as _IGHT.'}
      </PracticeOffer>
      <PracticeOffer
        name="Your worst rows"
        onChoose={worst.length > 0 ? () => run(() => startWorstRows(db, worst)) : undefined}
      >
        {worst.length > 0
          ? 'Another try at the guesses that cost you the most.'
          : 'None yet. They come from the reviewed games in History.'}
      </PracticeOffer>
      <HardModeSwitch
        settings={settings}
        chosen={chosenHard}
        onChange={(next) => run(() => db.update(practiceStore, (state) => ({ ...state, hard: next })))}
      />
      {report}
      <p class="muted small">Practice counts for nothing in History, and leaves the day's puzzle alone.</p>
    </section>
  );
}

/** The practice board, a drill's tally, or the ways to start one. */
export function Practice({ settings }: { settings: Settings }): VNode {
  const state = useStored(practiceStore);
  if (!state) return <div />;
  const { session, hard } = state;
  const undo = state.undo.length > 0 ? <Undo {...state} /> : undefined;
  if (session?.ended) return <Tally session={session}>{undo}</Tally>;
  if (session) return <PracticeBoard session={session} settings={settings} undo={undo} />;
  return (
    <PracticeOffers chosenHard={hard} settings={settings}>
      {undo}
    </PracticeOffers>
  );
}
