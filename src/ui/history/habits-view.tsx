import type { VNode } from 'preact';
import { HABITS, type Habit, type Habits, habitsOf, LEAST_GAMES, type Slip } from '../../coach/habits.ts';
import type { FinishedGame, GradedGame } from '../../storage/games.ts';
import { counted, dayOf, guessesInGames, whole } from '../../wording/numbers.ts';
import { useNavigation } from '../navigation.ts';
import { Bar } from '../parts/figures.tsx';
import { PracticeButton } from '../practice/start.tsx';

const WORDING: Record<Habit, { name: string; headline: string; advice: string }> = {
  opener: {
    name: 'Your opener',
    headline: 'Open with a stronger word',
    advice: 'Five different common letters, about three of them consonants, tell you the most.',
  },
  'ignored-clue': {
    name: 'Ignored clues',
    headline: 'Check each word against the board',
    advice: 'You play words that an earlier row has ruled out. Check the rows above before you enter one.',
  },
  trap: {
    name: 'Traps',
    headline: 'Stop guessing look-alikes one by one',
    advice:
      'When many words differ by a letter or two, pick a word that tests several of those letters at once.',
  },
  'unlikely-word': {
    name: 'Unlikely words',
    headline: 'Try the plainest word first',
    advice: 'Plurals, past tenses in -ED and rare words often fit, but are seldom the answer.',
  },
  'needless-probe': {
    name: 'Needless tests',
    headline: 'Go for the win sooner',
    advice:
      'You keep testing letters when only a few words fit. One of those may win, and a miss still tells you a lot.',
  },
  other: {
    name: 'Other choices',
    headline: 'Pick words that tell you more',
    advice: 'Before you guess, find two or three words that fit, and play one that tells them apart.',
  },
};

const EXAMPLES = 3;
const DRILL_ROWS = 5;

/** Opens a game's review. */
type Open = (game: FinishedGame) => void;

function Remedy({ habit, slips }: { habit: Habit; slips: Slip<GradedGame>[] }): VNode {
  const { go } = useNavigation();
  const starts = slips
    .slice(0, habit === 'opener' ? 1 : DRILL_ROWS)
    .map(({ game: { rows, hard, date }, index }) => ({
      position: { rows: rows.slice(0, index), hard, date },
      original: rows[index].word,
    }));
  return (
    <div class="actions">
      <PracticeButton starts={starts} title={WORDING[habit].name} class="primary">
        {starts.length > 1 ? `Drill ${starts.length} of these rows` : 'Try another opener'}
      </PracticeButton>
      {habit === 'opener' && (
        <button type="button" onClick={() => go('openers', starts[0].original)}>
          Compare openers
        </button>
      )}
    </div>
  );
}

function Worst({
  habits: { worst, costs, games },
  onOpen,
}: {
  habits: Habits<GradedGame>;
  onOpen: Open;
}): VNode {
  if (!worst) {
    return (
      <p class="nudge" data-testid="habit">
        No habit stands out: nothing costs you guesses again and again.
      </p>
    );
  }
  const { habit, slips } = worst;
  return (
    <div class="nudge stack" data-testid="habit" data-habit={habit}>
      <h3>{WORDING[habit].headline}</h3>
      <p>
        {WORDING[habit].advice} This showed in {whole(slips.length)} of {counted(games, 'game')}, and costs
        you {guessesInGames(costs[habit])}.
      </p>
      <ul aria-label="Examples">
        {slips.slice(0, EXAMPLES).map(({ game, index }) => (
          <li key={game.id}>
            <button type="button" class="link" onClick={() => onOpen(game)}>
              {dayOf(game)}, row {index + 1}
            </button>
          </li>
        ))}
      </ul>
      <Remedy habit={habit} slips={slips} />
    </div>
  );
}

function Costs({ habits: { games, average, par, costs, luck } }: { habits: Habits<GradedGame> }): VNode {
  const most = Math.max(...Object.values(costs), 0.1);
  const inAll = (perGame: number): number => Math.round(Math.abs(perGame) * games);
  const guesses = (perGame: number): string => counted(inAll(perGame), 'guess', 'guesses');
  return (
    <>
      <p class="small">
        Over your last {counted(games, 'game')} you took {average.toFixed(1)} guesses a game, a loss counting
        7. Best play expects {par.toFixed(1)}. Over all those games, this is roughly what each habit cost you:
      </p>
      <ul class="habit-costs" data-testid="habit-costs">
        {HABITS.map((habit) => (
          <li key={habit}>
            <span>{WORDING[habit].name}</span>
            <Bar share={inAll(costs[habit]) === 0 ? 0 : costs[habit] / most} />
            <span class="figure">{guesses(costs[habit])}</span>
          </li>
        ))}
      </ul>
      <p class="muted small" data-testid="habit-luck">
        {inAll(luck) === 0
          ? 'Luck made no difference.'
          : `Apart from these, ${luck > 0 ? 'bad luck cost' : 'good luck saved'} you about ${guesses(luck)}.`}
      </p>
    </>
  );
}

export function HabitsView({ games, onOpen }: { games: readonly GradedGame[]; onOpen: Open }): VNode {
  const habits = habitsOf(games);
  return (
    <section class="stack" data-testid="habits">
      <h2>Where your guesses go</h2>
      {habits ? (
        <>
          <Worst habits={habits} onOpen={onOpen} />
          <Costs habits={habits} />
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
