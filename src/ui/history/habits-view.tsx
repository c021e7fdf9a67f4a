import type { VNode } from 'preact';
import { type Habits, habitsOf, LEAST_GAMES, startAt } from '../../coach/habits.ts';
import type { GradedGame } from '../../storage/games.ts';
import { changeSettings, settingsStore } from '../../storage/settings.ts';
import { HABITS } from '../../wording/habits.ts';
import { counted, guessesInGames, whole } from '../../wording/numbers.ts';
import { useActions, useStored } from '../host.ts';
import { go, useRemembered } from '../navigation.ts';
import { Button } from '../parts/buttons.tsx';
import { useTask } from '../parts/use-task.tsx';
import { PracticeButton } from '../practice/start.tsx';
import { Bars } from './charts.tsx';
import { GameItem } from './game-lists.tsx';

const EXAMPLES = 3;
const DRILL_ROWS = 5;
/** In guesses a game. A cheaper opener is not worth a word. */
const COSTLY_OPENER = 0.1;

function Worst({ worst, games }: Habits<GradedGame>): VNode {
  if (!worst)
    return <p data-testid="habit">No habit stands out: nothing costs you guesses again and again.</p>;
  const { habit, cost, rows } = worst;
  const starts = rows.slice(0, DRILL_ROWS).map(startAt);
  return (
    <div class="stack" data-testid="habit" data-habit={habit}>
      <p>
        <strong>{HABITS[habit].name}</strong> cost you {guessesInGames(cost)}. {HABITS[habit].tip}.
      </p>
      <p class="muted small">
        It showed in {whole(rows.length)} of your last {counted(games, 'graded game')}, most of all here:
      </p>
      <ul class="shelf small" aria-label="Examples">
        {rows.slice(0, EXAMPLES).map(({ game, index }) => (
          <GameItem key={game.id} game={game} name={`Row ${index + 1} of`} facts={`row ${index + 1}`} />
        ))}
      </ul>
      <PracticeButton starts={starts} title={HABITS[habit].name} class="primary">
        Drill {starts.length} of these rows
      </PracticeButton>
    </div>
  );
}

/** Every habit that cost a guess, each a way to its own drill. */
function Costs({ games, average, par, opener, habits, other, luck }: Habits<GradedGame>): VNode {
  const [isOpen, setOpen] = useRemembered('habits-open', false);
  const inAll = (perGame: number): number => Math.round(Math.abs(perGame) * games);
  const guesses = (perGame: number): string => counted(inAll(perGame), 'guess', 'guesses');
  const drills = habits.map(({ habit, cost, rows }) => {
    const [{ name }, starts] = [HABITS[habit], rows.slice(0, DRILL_ROWS).map(startAt)];
    return {
      cost,
      name: (
        <PracticeButton starts={starts} title={name} class="link">
          {name}
        </PracticeButton>
      ),
    };
  });
  const costs = [...drills, { name: 'Other choices', cost: other }].filter(({ cost }) => inAll(cost) > 0);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Where your guesses go</summary>
      <p class="small">
        Over your last {counted(games, 'game')} you took {average.toFixed(1)} guesses a game, a loss counting
        7. With best play after row 1, you could expect {(par + opener).toFixed(1)}.
        {costs.length > 0 && ' This is roughly what each habit cost you in all. Choose one to drill it.'}
      </p>
      <Bars id="habit-costs" bars={costs.map(({ name, cost }) => [name, cost, guesses(cost)])} />
      <p class="muted small" data-testid="habit-luck">
        {inAll(luck) === 0
          ? 'Luck made no difference.'
          : `${luck > 0 ? 'Bad luck cost' : 'Good luck saved'} you about ${guesses(luck)}.`}
      </p>
    </details>
  );
}

/** The one mention of the opener, until the player says that it stays. `word` is the latest one. */
function Opener({ cost, word }: { cost: number; word: string }): VNode | null {
  const actions = useActions({ changeSettings });
  const { run, report, failed } = useTask();
  if (useStored(settingsStore)?.openerIsRitual !== false || cost < COSTLY_OPENER) return null;
  return (
    <div class="actions small" data-testid="habit-opener">
      <p>A stronger opener would save you {guessesInGames(cost)}.</p>
      <Button onClick={() => go('openers', word)}>Compare openers</Button>
      <Button onClick={() => run(() => actions.changeSettings({ openerIsRitual: true }))}>
        It’s my ritual
      </Button>
      {failed && report}
    </div>
  );
}

export function HabitsView({ games }: { games: readonly GradedGame[] }): VNode {
  const habits = habitsOf(games);
  return (
    <section class="card tinted stack" data-testid="habits" tabIndex={-1}>
      <h3 class="eyebrow">{habits?.worst ? 'Your costliest habit' : 'Your habits'}</h3>
      {habits ? (
        <>
          <Worst {...habits} />
          <Costs {...habits} />
          <Opener cost={habits.opener} word={games[games.length - 1].rows[0].word} />
        </>
      ) : (
        <p>
          Too few games to tell. Sidle needs {LEAST_GAMES} graded games to see a habit, and has{' '}
          {games.length || 'none'} so far.
        </p>
      )}
    </section>
  );
}
