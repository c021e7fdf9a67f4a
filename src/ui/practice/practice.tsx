import { ChevronRight } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { worstRows } from '../../coach/habits.ts';
import { isCounted } from '../../games/game.ts';
import {
  choosePractice,
  DRILL_LENGTH,
  freshSeed,
  isDrill,
  phaseOf,
  startPractice,
  startWorstRows,
  undoPractice,
} from '../../games/practice.ts';
import { finalResult } from '../../jobs/client.ts';
import { gamesStore, isGraded } from '../../storage/games.ts';
import { type PracticeSession, type PracticeState, practiceStore } from '../../storage/practice.ts';
import { isHard, type Settings } from '../../storage/settings.ts';
import { customFor, type Row } from '../../wordle/position.ts';
import { WORD_LENGTHS, type WordLength } from '../../wordle/word.ts';
import { useActions, useHost, useStored } from '../host.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import { HardModeSwitch } from '../parts/hard-mode-switch.tsx';
import { Header } from '../parts/header.tsx';
import { Icon } from '../parts/icon.tsx';
import { Tiles } from '../parts/tiles.tsx';
import { useTask } from '../parts/use-task.tsx';
import { PracticeBoard } from './board.tsx';
import { Tally } from './tally.tsx';

/** For each length, a word to stand for a new game, and a family of look-alikes. */
const SAMPLES: Record<WordLength, { word: string; family: string }> = {
  4: { word: 'play', family: '?ake' },
  5: { word: 'learn', family: '?ight' },
  6: { word: 'puzzle', family: '?atter' },
  7: { word: 'letters', family: '?umbled' },
};

interface PracticeOfferProps {
  name: string;
  tiles: Row;
  /** Absent when there is nothing of this kind to practise. */
  onChoose?(): void;
  children: ComponentChildren;
}

function PracticeOffer({ name, tiles, onChoose, children }: PracticeOfferProps): VNode {
  return (
    <button
      type="button"
      class="card practice-choice"
      aria-disabled={!onChoose}
      data-focus
      {...onSinglePress(() => onChoose?.())}
    >
      <Tiles key={tiles.word} {...tiles} flips />
      {name} <span class="muted small">{children}</span>
      {onChoose && <Icon of={ChevronRight} />}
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
  const actions = useActions({ startPractice, startWorstRows, choosePractice });
  const games = useStored(gamesStore);
  const worst = useMemo(() => worstRows((games ?? []).filter(isCounted).filter(isGraded)), [games]);
  const { run, report } = useTask();
  const hard = isHard(settings, state.hard);
  const { letters } = state;
  const custom = customFor(letters);
  const { word, family } = SAMPLES[letters];
  const newGame = (): Promise<void> =>
    actions.startPractice('Practice game', [{ position: { rows: [], hard, custom } }]);
  async function traps(): Promise<void> {
    const { positions } = await finalResult(jobs, {
      kind: 'traps',
      count: DRILL_LENGTH,
      hard,
      custom,
      seed: freshSeed(),
    });
    const starts = positions.map((position) => ({ position }));
    await actions.startPractice(hard ? 'Traps ahead' : 'Traps', starts);
  }
  const mode = (
    <HardModeSwitch
      settings={settings}
      chosen={state.hard}
      onChange={(next) => run(() => actions.choosePractice({ hard: next }))}
    />
  );
  return (
    <>
      <Header title="Learn" subtitle="A verdict on every guess" beside={mode} />
      <section class="stack wide" data-testid="practice-choices">
        {undo}
        <fieldset class="lengths" aria-label="Length">
          <span class="muted">Letters in a word</span>
          {WORD_LENGTHS.map((length) => (
            <button
              key={length}
              type="button"
              aria-label={`${length} letters`}
              aria-pressed={length === letters}
              onClick={() => run(() => actions.choosePractice({ letters: length }))}
            >
              {length}
            </button>
          ))}
        </fieldset>
        <div class="practice-offers">
          <PracticeOffer
            name="New game"
            tiles={{ word, colours: 'gyxgyxg'.slice(0, letters) }}
            onChoose={() => run(newGame)}
          >
            A fresh word, as often as you like.
          </PracticeOffer>
          <PracticeOffer
            name="Traps"
            tiles={{ word: family, colours: 'x'.padEnd(letters, 'g') }}
            onChoose={() => run(traps, 'Looking for traps…')}
          >
            {hard ? 'Steer clear of look-alikes before they close in.' : 'Find the way out of look-alikes.'}
          </PracticeOffer>
          <PracticeOffer
            name="Your worst rows"
            tiles={{ word: 'again', colours: worst.length > 0 ? 'xxyxx' : '' }}
            onChoose={worst.length > 0 ? () => run(() => actions.startWorstRows(worst)) : undefined}
          >
            {worst.length > 0
              ? 'Another try at the guesses that cost you most.'
              : 'None yet. They come from your games in History.'}
          </PracticeOffer>
        </div>
        {report}
        <p class="muted small">Practice counts for nothing in History, and leaves the day’s puzzle alone.</p>
      </section>
    </>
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
