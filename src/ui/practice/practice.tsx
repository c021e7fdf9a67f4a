import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { worstRows } from '../../coach/habits.ts';
import { isCounted } from '../../games/game.ts';
import {
  DRILL_LENGTH,
  freshSeed,
  isDrill,
  phaseOf,
  setPracticeHard,
  startPractice,
  startWorstRows,
  undoPractice,
} from '../../games/practice.ts';
import { finalResult } from '../../jobs/client.ts';
import { gamesStore, isGraded } from '../../storage/games.ts';
import { type PracticeSession, type PracticeState, practiceStore } from '../../storage/practice.ts';
import { isHard, type Settings } from '../../storage/settings.ts';
import { useActions, useHost, useStored } from '../host.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import { HardModeSwitch } from '../parts/hard-mode-switch.tsx';
import { useTask } from '../parts/use-task.tsx';
import { PracticeBoard } from './board.tsx';
import { Tally } from './tally.tsx';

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

function PracticeOffers({
  state,
  settings,
  undo,
}: {
  state: PracticeState;
  settings: Settings;
  undo?: VNode;
}): VNode {
  const { jobs } = useHost();
  const actions = useActions({ startPractice, startWorstRows, setPracticeHard });
  const games = useStored(gamesStore);
  const worst = useMemo(() => worstRows((games ?? []).filter(isCounted).filter(isGraded)), [games]);
  const { run, report } = useTask();
  const hard = isHard(settings, state.hard);
  const newGame = (): Promise<void> =>
    actions.startPractice('Practice game', [{ position: { rows: [], hard } }]);
  async function traps(): Promise<void> {
    const { positions } = await finalResult(jobs, {
      kind: 'traps',
      count: DRILL_LENGTH,
      hard,
      seed: freshSeed(),
    });
    const starts = positions.map((position) => ({ position }));
    await actions.startPractice(hard ? 'Traps ahead' : 'Traps', starts);
  }
  return (
    <section class="stack practice-page" data-testid="practice-choices">
      <h2>A verdict on every guess</h2>
      {undo}
      <PracticeOffer name="New game" onChoose={() => run(newGame)}>
        A fresh word, as often as you like.
      </PracticeOffer>
      <PracticeOffer name="Traps" onChoose={() => run(traps, 'Looking for traps…')}>
        {hard
          ? 'Steer clear of look-alikes such as _IGHT, a row before they close in.'
          : 'Find the way out of look-alikes such as _IGHT.'}
      </PracticeOffer>
      <PracticeOffer
        name="Your worst rows"
        onChoose={worst.length > 0 ? () => run(() => actions.startWorstRows(worst)) : undefined}
      >
        {worst.length > 0
          ? 'Another try at the guesses that cost you the most.'
          : 'None yet. They come from the reviewed games in History.'}
      </PracticeOffer>
      <HardModeSwitch
        settings={settings}
        chosen={state.hard}
        onChange={(next) => run(() => actions.setPracticeHard(next))}
      />
      {report}
      <p class="muted small">Practice counts for nothing in History, and leaves the day's puzzle alone.</p>
    </section>
  );
}

function whatWasLeft(left: PracticeSession, now: PracticeSession | null): string {
  if (!isDrill(left)) return 'You left a game unfinished.';
  const goesOn = now && !now.ended && JSON.stringify(now.starts) === JSON.stringify(left.starts);
  if (!goesOn) return 'You left a drill unfinished.';
  if (now.index === left.index) return 'You started this one over.';
  return `You ${left.guesses.length > 0 ? 'moved on from' : 'skipped'} position ${left.index + 1}.`;
}

/** The way back to what was last left unfinished. */
function Undo({ text }: { text: string }): VNode {
  const actions = useActions({ undoPractice });
  const { run, report } = useTask();
  return (
    <div class="practice-undo note small" data-testid="practice-undo">
      <span>{text}</span>
      <button type="button" class="link" {...onSinglePress(() => run(actions.undoPractice))}>
        Undo
      </button>
      {report}
    </div>
  );
}

/** The ways to start, until there is a session, and then that session's phase. */
export function Practice({ settings }: { settings: Settings }): VNode {
  const state = useStored(practiceStore);
  if (!state) return <div />;
  const { session } = state;
  const left = state.undo.at(-1);
  const undo = left && <Undo text={whatWasLeft(left, session)} />;
  if (!session) return <PracticeOffers state={state} settings={settings} undo={undo} />;
  const phase = phaseOf(session);
  if (phase === 'tally') return <Tally session={session} undo={undo} />;
  return <PracticeBoard session={session} phase={phase} settings={settings} undo={undo} />;
}
