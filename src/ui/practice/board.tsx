import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  checkGuess,
  endPractice,
  isDrill,
  movePractice,
  nextPosition,
  type PracticeMove,
  positionOf,
  tryAgain,
  withGuess,
} from '../../games/practice.ts';
import { finalResult } from '../../jobs/client.ts';
import type { PracticeSession, PracticeStart } from '../../storage/practice.ts';
import type { Settings } from '../../storage/settings.ts';
import { endingOf } from '../../wording/ending.ts';
import { lengthOf, MAX_ROWS, type Outcome } from '../../wordle/position.ts';
import { Coach } from '../advice/coach.tsx';
import { useActions, useHost, useJob } from '../host.ts';
import { useRemembered } from '../navigation.ts';
import { Button } from '../parts/buttons.tsx';
import { Header } from '../parts/header.tsx';
import { Celebration } from '../parts/motion.tsx';
import { Board } from '../parts/tiles.tsx';
import { useTask } from '../parts/use-task.tsx';
import { Word } from '../parts/words.tsx';
import { GuessCard, Mark, useGradedGuess } from './graded-guess.tsx';
import { Keyboard } from './keyboard.tsx';
import { useTyping } from './use-typing.ts';

/** A word with this chance is nearly always the one drawn, so a replay cannot promise another. */
const NEARLY_SURE = 0.9;

/** A game from the first row is celebrated if it is won in so few. A way out of a given position always is. */
const QUICK_WIN = 4;

function Invitation({ position, original }: PracticeStart): VNode {
  const { result } = useJob(original ? { kind: 'candidates', position, most: 1 } : undefined);
  const mayDiffer = result?.candidates.some(({ probability }) => probability < NEARLY_SURE);
  return (
    <p class="muted" data-testid="invitation">
      {position.rows.length > 0 ? 'What would you play next' : 'What would you open with'}
      {position.hard && ', in hard mode'}? {mayDiffer && 'The answer may differ this time.'}
    </p>
  );
}

/** In a replay of a lost game the hidden word may be the real answer, so it waits to be asked for. */
function Loss({ ending, hidden, seed }: { ending: string; hidden: string; seed: number }): VNode {
  const [asked, setAsked] = useRemembered('hidden word', false, String(seed));
  return (
    <div class="actions" tabIndex={-1}>
      <strong>{ending}.</strong>
      {asked ? (
        <p>
          The word was <Word word={hidden} />.
        </p>
      ) : (
        <Button data-focus onDecide={() => setAsked(true)}>
          Show the word
        </Button>
      )}
    </div>
  );
}

interface PracticeBoardProps {
  session: PracticeSession;
  phase: Outcome;
  settings: Settings;
  /** The offer to undo, if there is one. It lasts until the first guess. */
  undo?: VNode;
}

/** A board and keyboard like the game's, with a verdict on each guess. */
export function PracticeBoard({ session, phase, settings, undo }: PracticeBoardProps): VNode {
  const { jobs } = useHost();
  const actions = useActions({ movePractice });
  const { title, starts, index, seed, hidden, guesses } = session;
  const row = `${seed} ${guesses.length}`;
  const { run, report, failed, clear } = useTask(row);
  const start = starts[index];
  const position = positionOf(starts, session);
  const { rows } = position;
  const length = lengthOf(position);
  const isOpen = phase === 'playing';
  const hasNext = index < starts.length - 1;
  const latest = useGradedGuess(session, guesses.length);
  const [lastCard, ...earlierCards] = guesses
    .map((_, i) => (
      <GuessCard key={`${seed} ${i}`} session={session} number={i + 1} isWon={phase === 'won'} />
    ))
    .reverse();
  const board = useRef<HTMLElement>(null);

  /** Plays a guess as the game would, or rejects with the game's reason. The first guess draws the hidden word. */
  async function play(word: string): Promise<void> {
    checkGuess(position, word);
    const [{ unknown }, answer] = await Promise.all([
      finalResult(jobs, { kind: 'spelling', words: [word] }),
      hidden ?? finalResult(jobs, { kind: 'hidden-word', position, seed }).then((drawn) => drawn.word),
    ]);
    if (unknown.length > 0 && word !== answer)
      throw new Error(`${word.toUpperCase()} is not in the word list`);
    await actions.movePractice(session, withGuess(word, answer));
  }
  function guess(word: string): Promise<void> {
    const played = play(word);
    run(() => played);
    return played;
  }
  const { typed, press } = useTyping({ row, length, isOpen, board, onEdit: clear, onEnter: guess });

  // The button that began this try may be far below the board.
  const shown = useRef(seed);
  useLayoutEffect(() => {
    if (shown.current !== seed) board.current?.focus();
    shown.current = seed;
  }, [seed]);

  // A game that was already won when the screen opened has had its celebration.
  const watched = useRef<number>(undefined);
  if (isOpen) watched.current = seed;
  const isGood = phase === 'won' && (rows.length <= QUICK_WIN || start.position.rows.length > 0);

  const moveButton = (text: string, move: PracticeMove, style?: string, label?: string): VNode => (
    <Button
      key={text}
      class={style}
      aria-label={label}
      onDecide={() => run(() => actions.movePractice(session, move))}
    >
      {text}
    </Button>
  );
  const again = start.position.rows.length === 0 && !start.original ? 'New game' : 'Try it again';
  const onward = hasNext
    ? moveButton('Next position', nextPosition, 'primary')
    : isDrill(session) && moveButton('See how you did', endPractice, 'primary');

  return (
    <div class="halves practice-screen" data-testid="practice" tabIndex={-1}>
      <div class="stack practice-game">
        <Header
          title={title}
          subtitle={isDrill(session) && `${index + 1} of ${starts.length}`}
          beside={
            <>
              {isOpen && hasNext && moveButton('Next', nextPosition, 'quiet', 'Next position')}
              {moveButton('End', endPractice, 'quiet', isDrill(session) ? 'End the drill' : 'End practice')}
            </>
          }
        />
        <section ref={board} class="practice-board" aria-label="Practice board" tabIndex={-1} data-focus>
          <Board key={seed} rows={rows} typed={typed} height={MAX_ROWS} length={length} flips />
          {isGood && watched.current === seed && <Celebration />}
        </section>
        <div class="practice-status small">
          {report}
          <div aria-live="polite" hidden={failed}>
            {undo ?? (latest ? <Mark {...latest} /> : <Invitation {...start} />)}
          </div>
        </div>
        <div class="live practice-result" role="status">
          {phase === 'won' && <strong>{endingOf(rows)}.</strong>}
          {phase === 'lost' && hidden && <Loss ending={endingOf(rows)} hidden={hidden} seed={seed} />}
        </div>
        {isOpen ? (
          <Keyboard rows={rows} onKey={press} />
        ) : (
          <div class="actions fill">
            {onward}
            {moveButton(again, tryAgain, onward ? undefined : 'primary')}
          </div>
        )}
      </div>
      <div class="stack wide">
        {lastCard}
        {latest && isOpen && <div class="actions">{moveButton(again, tryAgain)}</div>}
        {isOpen && (
          <Coach
            key={seed}
            position={position}
            settings={settings}
            practice={seed}
            target={{ add: (word) => run(() => play(word).finally(() => board.current?.focus())) }}
            // A board that colours itself has no colour to mend.
            onRepair={() => {}}
          />
        )}
        {earlierCards}
      </div>
    </div>
  );
}
