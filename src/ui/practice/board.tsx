import type { VNode } from 'preact';
import {
  type PracticeSession,
  type PracticeState,
  positionOf,
  practiceStore,
  tryAt,
} from '../../storage/practice.ts';
import type { Settings } from '../../storage/settings.ts';
import { MAX_ROWS, outcomeOf, type Row } from '../../wordle/position.ts';
import { Coach, useCoaching } from '../advice/coach.tsx';
import { useHintRequests } from '../hints/use-hints.ts';
import { useHost } from '../host.ts';
import { useKept } from '../navigation.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import { Board } from '../parts/tiles.tsx';
import { useTask } from '../parts/use-task.tsx';
import { WordForm } from '../parts/word-form.tsx';
import { Word } from '../parts/words.tsx';
import { play } from './actions.ts';
import { GradedGuess } from './graded-guess.tsx';

const KEYBOARD = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

/** What is known of each letter, as the game's own keyboard shows it. */
function Letters({ rows }: { rows: readonly Row[] }): VNode {
  const got = (letter: string, colour: string): boolean =>
    rows.some(({ word, colours }) => [...word].some((each, i) => each === letter && colours[i] === colour));
  const colourOf = (letter: string): string | undefined =>
    ['g', 'y', 'x'].find((colour) => got(letter, colour));
  const untried = [...KEYBOARD.join('')].filter((letter) => !colourOf(letter)).sort();
  return (
    <div class="letters" role="img" aria-label={`Letters not yet tried: ${untried.join(', ').toUpperCase()}`}>
      {KEYBOARD.map((keys) => (
        <div key={keys}>
          {[...keys].map((letter) => (
            <span key={letter} class="tile" data-colour={colourOf(letter)}>
              {letter}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

/** In a replay of a lost game the hidden word may be the real answer, so it waits to be asked for. */
function Loss({ hidden, seed }: { hidden: string; seed: number }): VNode {
  const [asked, setAsked] = useKept('hidden word', false, String(seed));
  return (
    <div class="actions" tabIndex={-1}>
      <strong>Out of rows.</strong>
      {asked ? (
        <p>
          The word was <Word word={hidden} />.
        </p>
      ) : (
        <button type="button" data-focus {...onSinglePress(() => setAsked(true))}>
          Show the word
        </button>
      )}
    </div>
  );
}

/** A board that colours itself, with a verdict on each guess. */
export function PracticeBoard({
  session,
  settings,
}: {
  session: PracticeSession;
  settings: Settings;
}): VNode {
  const host = useHost();
  const { unasked } = useCoaching(settings);
  const hintRequests = useHintRequests();
  const { title, starts, index, seed, hidden, guesses } = session;
  const { run, report } = useTask(`${seed} ${guesses.length}`);
  const { position: given, original } = starts[index];
  const position = positionOf(session);
  const { rows } = position;
  const outcome = outcomeOf(rows);
  const isFreshGame = given.rows.length === 0 && !original;
  const hasNext = index < starts.length - 1;
  const turnTo = (next: PracticeState['session']): void =>
    run(() => host.db.update(practiceStore, (state) => ({ ...state, session: next })));
  const verdicts = hidden
    ? guesses.map((_, i) => (
        <GradedGuess
          key={`${seed} ${i}`}
          position={{ ...position, rows: rows.slice(0, given.rows.length + i + 1) }}
          hidden={hidden}
          original={i === 0 ? original : undefined}
          isWon={outcome === 'won'}
        />
      ))
    : [];

  return (
    <>
      <section class="stack practice" aria-label="Practice board" data-testid="practice" tabIndex={-1}>
        <div class="heading">
          <h2>{title}</h2>
          {starts.length > 1 && (
            <span class="badge">
              {index + 1} of {starts.length}
            </span>
          )}
          <button type="button" class="link" {...onSinglePress(() => turnTo(null))}>
            {starts.length > 1 ? 'End the drill' : 'End practice'}
          </button>
        </div>
        {guesses.length === 0 && (
          <p class="muted small">
            {given.rows.length > 0
              ? 'Sidle has hidden a word that fits these rows. What would you play?'
              : 'Sidle has hidden a word. What would you open with?'}
            {original && ' It is drawn afresh, so knowing the real answer is no help.'}
          </p>
        )}
        <div class="practice-board">
          <Board rows={rows} height={MAX_ROWS} />
          <Letters rows={rows} />
        </div>
        {outcome === 'playing' && (
          <WordForm
            key={seed}
            label={`Your guess for row ${rows.length + 1}`}
            action="Guess"
            testId="practice-input"
            draftFor={String(seed)}
            clears
            onText={(text) => play(host, session, text)}
          />
        )}
        <div class="live" role="status">
          {outcome === 'won' && <strong>Solved in {rows.length}.</strong>}
          {outcome === 'lost' && hidden && <Loss hidden={hidden} seed={seed} />}
        </div>
        <div class="actions">
          {hasNext && (
            <button
              type="button"
              class={guesses.length > 0 ? 'primary' : ''}
              data-focus
              {...onSinglePress(() => turnTo(tryAt(session, index + 1)))}
            >
              Next position
            </button>
          )}
          {guesses.length > 0 && (
            <button
              type="button"
              class={outcome !== 'playing' && !hasNext ? 'primary' : ''}
              data-focus
              {...onSinglePress(() => turnTo(tryAt(session, index)))}
            >
              {isFreshGame ? 'New game' : 'Try it again'}
            </button>
          )}
        </div>
        {report}
        <div class="live" aria-live="polite">
          {verdicts.at(-1)}
        </div>
      </section>
      {outcome === 'playing' && (
        <Coach
          key={seed}
          position={position}
          // Advice that came unasked would leave nothing to practise.
          unasked={unasked === 'nothing' ? unasked : 'count'}
          hintRequests={hintRequests}
          target={{ add: (word) => run(() => play(host, session, word)) }}
          // A board that colours itself has no colour to mend.
          onRepair={() => {}}
        />
      )}
      {verdicts.length > 1 && (
        <section class="stack" aria-label="Earlier guesses">
          {verdicts.slice(0, -1).reverse()}
        </section>
      )}
    </>
  );
}
