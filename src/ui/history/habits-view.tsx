import type { VNode } from 'preact';
import { type Habits, habitsOf, LEAST_GAMES, startAt } from '../../coach/habits.ts';
import type { FinishedGame, GradedGame } from '../../storage/games.ts';
import { changeSettings, settingsStore } from '../../storage/settings.ts';
import { HABITS } from '../../wording/habits.ts';
import { counted, dayOf, guessesInGames, whole } from '../../wording/numbers.ts';
import { useActions, useStored } from '../host.ts';
import { go } from '../navigation.ts';
import { Bar } from '../parts/figures.tsx';
import { useTask } from '../parts/use-task.tsx';
import { PracticeButton } from '../practice/start.tsx';

const EXAMPLES = 3;
const DRILL_ROWS = 5;
/** In guesses a game. A cheaper opener is not worth a word. */
const COSTLY_OPENER = 0.1;

/** Opens a game's review. */
type Open = (game: FinishedGame) => void;

function Worst({ worst, games, onOpen }: Habits<GradedGame> & { onOpen: Open }): VNode {
  if (!worst) {
    return (
      <p class="nudge" data-testid="habit">
        No habit stands out: nothing costs you guesses again and again.
      </p>
    );
  }
  const { habit, cost, rows } = worst;
  const starts = rows.slice(0, DRILL_ROWS).map(startAt);
  return (
    <div class="nudge stack" data-testid="habit" data-habit={habit}>
      <h3>{HABITS[habit].tip}</h3>
      <p>
        This would have helped in {whole(rows.length)} of {counted(games, 'game')}. Not doing it costs you{' '}
        {guessesInGames(cost)}.
      </p>
      <ul aria-label="Examples">
        {rows.slice(0, EXAMPLES).map(({ game, index }) => (
          <li key={game.id}>
            <button type="button" class="link" onClick={() => onOpen(game)}>
              {dayOf(game)}, row {index + 1}
            </button>
          </li>
        ))}
      </ul>
      <div class="actions">
        <PracticeButton starts={starts} title={HABITS[habit].name} class="primary">
          Drill {starts.length} of these rows
        </PracticeButton>
      </div>
    </div>
  );
}

function Costs({ games, average, par, opener, habits, other, luck }: Habits<GradedGame>): VNode {
  const inAll = (perGame: number): number => Math.round(Math.abs(perGame) * games);
  const guesses = (perGame: number): string => counted(inAll(perGame), 'guess', 'guesses');
  const bars = [
    ...habits.map(({ habit, cost }) => ({ name: HABITS[habit].name, cost })),
    { name: 'Other choices', cost: other },
  ].filter(({ cost }) => inAll(cost) > 0);
  const most = Math.max(...bars.map(({ cost }) => cost), 0.1);
  return (
    <>
      <p class="small">
        Over your last {counted(games, 'game')} you took {average.toFixed(1)} guesses a game, a loss counting
        7. With best play after row 1, you could expect {(par + opener).toFixed(1)}.
        {bars.length > 0 && ' Over all those games, this is roughly what each habit cost you:'}
      </p>
      <ul class="habit-costs" data-testid="habit-costs">
        {bars.map(({ name, cost }) => (
          <li key={name}>
            <span>{name}</span>
            <Bar share={cost / most} />
            <span class="figure">{guesses(cost)}</span>
          </li>
        ))}
      </ul>
      <p class="muted small" data-testid="habit-luck">
        {inAll(luck) === 0
          ? 'Luck made no difference.'
          : `${luck > 0 ? 'Bad luck cost' : 'Good luck saved'} you about ${guesses(luck)}.`}
      </p>
    </>
  );
}

/** The one mention of the opener, until the player says that it stays. `word` is the latest one. */
function Opener({ cost, word }: { cost: number; word: string }): VNode | null {
  const actions = useActions({ changeSettings });
  const { run, report, failed } = useTask();
  if (useStored(settingsStore)?.openerIsRitual !== false || cost < COSTLY_OPENER) return null;
  return (
    <div class="stack" data-testid="habit-opener">
      <p class="small">A stronger opener would save you {guessesInGames(cost)}.</p>
      <div class="actions">
        <button type="button" onClick={() => go('openers', word)}>
          Compare openers
        </button>
        <button type="button" onClick={() => run(() => actions.changeSettings({ openerIsRitual: true }))}>
          It’s my ritual
        </button>
      </div>
      {failed && report}
    </div>
  );
}

export function HabitsView({ games, onOpen }: { games: readonly GradedGame[]; onOpen: Open }): VNode {
  const habits = habitsOf(games);
  return (
    <section class="stack" data-testid="habits">
      <h2>Where your guesses go</h2>
      {habits ? (
        <>
          <Worst {...habits} onOpen={onOpen} />
          <Costs {...habits} />
          <Opener cost={habits.opener} word={games[games.length - 1].rows[0].word} />
        </>
      ) : (
        <p class="muted">
          Too few games to tell. Sidle needs {LEAST_GAMES} graded games to see a habit, and has{' '}
          {games.length || 'none'} so far.
        </p>
      )}
    </section>
  );
}
