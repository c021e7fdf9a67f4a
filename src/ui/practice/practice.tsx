import { ChevronRight } from 'lucide';
import type { VNode } from 'preact';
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
import { customFor } from '../../wordle/position.ts';
import { WORD_LENGTHS, type WordLength } from '../../wordle/word.ts';
import { useActions, useHost, useStored } from '../host.ts';
import { Button } from '../parts/buttons.tsx';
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

function PracticeOffers({ state, settings }: { state: PracticeState; settings: Settings }): VNode {
  const { jobs } = useHost();
  const actions = useActions({ startPractice, startWorstRows, choosePractice });
  const games = useStored(gamesStore);
  const worst = useMemo(() => worstRows((games ?? []).filter(isCounted).filter(isGraded)), [games]);
  const { run, report } = useTask();
  const hard = isHard(settings, state.hard);
  const { letters } = state;
  const custom = customFor(letters);
  const { word, family } = SAMPLES[letters];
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
  const hasWorst = worst.length > 0;
  const offers = [
    {
      name: 'New game',
      tiles: [word, 'gyxgyxg'.slice(0, letters)],
      text: 'A fresh word, as often as you like.',
      choose: () =>
        run(() => actions.startPractice('Practice game', [{ position: { rows: [], hard, custom } }])),
    },
    {
      name: 'Traps',
      tiles: [family, 'x'.padEnd(letters, 'g')],
      text: hard ? 'Steer clear of look-alikes before they close in.' : 'Find the way out of look-alikes.',
      choose: () => run(traps, 'Looking for traps…'),
    },
    {
      name: 'Your worst rows',
      tiles: ['again', hasWorst ? 'xxyxx' : ''],
      text: hasWorst ? 'Another try at the guesses that cost you most.' : 'None yet. They come from History.',
      choose: hasWorst ? () => run(() => actions.startWorstRows(worst)) : undefined,
    },
  ];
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
        <Undo state={state} />
        <fieldset class="lengths" aria-label="Length">
          <span class="muted">Letters in a word</span>
          {WORD_LENGTHS.map((length) => (
            <Button
              key={length}
              aria-label={`${length} letters`}
              aria-pressed={length === letters}
              onClick={() => run(() => actions.choosePractice({ letters: length }))}
            >
              {length}
            </Button>
          ))}
        </fieldset>
        {offers.map(({ name, tiles, text, choose }) => (
          <Button
            key={name}
            class="card practice-choice"
            aria-disabled={!choose}
            data-focus
            onDecide={() => choose?.()}
          >
            <Tiles key={tiles[0]} word={tiles[0]} colours={tiles[1]} flips />
            {name} <span class="muted small">{text}</span>
            {choose && <Icon of={ChevronRight} />}
          </Button>
        ))}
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
function Undo({ state: { undo, session } }: { state: PracticeState }): VNode | undefined {
  const actions = useActions({ undoPractice });
  const { run, report } = useTask();
  const left = undo.at(-1);
  if (!left) return undefined;
  return (
    <div class="heading practice-undo note small" data-testid="practice-undo">
      <span>{whatWasLeft(left, session)}</span>
      {report}
      <Button class="link" onDecide={() => run(actions.undoPractice)}>
        Undo
      </Button>
    </div>
  );
}

/** The ways to start, until there is a session, and then that session's phase. */
export function Practice({ settings }: { settings: Settings }): VNode {
  const state = useStored(practiceStore);
  if (!state) return <div />;
  const { session } = state;
  if (!session) return <PracticeOffers state={state} settings={settings} />;
  const undo = state.undo.length > 0 ? <Undo state={state} /> : undefined;
  const phase = phaseOf(session);
  if (phase === 'tally') return <Tally session={session} undo={undo} />;
  return <PracticeBoard session={session} phase={phase} settings={settings} undo={undo} />;
}
