import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { LEAST_GAMES } from '../../coach/habits.ts';
import { isCounted } from '../../games/game.ts';
import { type Filter, filtered } from '../../games/statistics.ts';
import { standingOf } from '../../games/streaks.ts';
import { finalResult } from '../../jobs/client.ts';
import { gamesToGrade, gradeGames } from '../../jobs/grading.ts';
import { type FinishedGame, isGraded, type Totals } from '../../storage/games.ts';
import { counted, whole } from '../../wording/numbers.ts';
import { positionKey } from '../../wordle/position.ts';
import { useActions, useHost, useWatch } from '../host.ts';
import { useRemembered } from '../navigation.ts';
import { Button } from '../parts/buttons.tsx';
import { MonthCalendar } from './calendar.tsx';
import { SkillChart } from './charts.tsx';
import { FIRST_GAMES, GameList, TopGames } from './game-lists.tsx';
import { HabitsView } from './habits-view.tsx';
import { ByOpener, FullRecord, Headline } from './results.tsx';

/** Has the games that lack a grade graded while it is on screen, and says how many are left. */
function Grading({ all }: { all: readonly FinishedGame[] }): VNode | null {
  const { jobs } = useHost();
  const actions = useActions({ gradeGames });
  const waiting = useMemo(() => gamesToGrade(all).map(positionKey), [all]);
  // Grading restarts only when a new game joins those waiting, not when one of them gets its grade.
  const known = useMemo(() => new Set<string>(), []);
  for (const key of waiting) known.add(key);
  const gaveUp = useWatch<boolean>(
    (listener, signal) => {
      if (waiting.length > 0)
        actions
          .gradeGames((request) => finalResult(jobs, request, signal), signal)
          .then((ok) => listener(!ok));
    },
    `${known.size} ${waiting.length > 0}`,
  );
  if (waiting.length === 0) return null;
  const games = counted(waiting.length, 'game');
  return (
    <p class="muted small thinking" data-testid="grading">
      {gaveUp
        ? `Sidle could not grade ${games}, so skill and habits leave ${waiting.length > 1 ? 'them' : 'it'} out.`
        : `Grading ${games} in the background. Skill and habits fill in as it goes.`}
    </p>
  );
}

const FILTERS = [
  { by: 'mode', value: 'normal', label: 'Normal', counts: 'in normal mode' },
  { by: 'mode', value: 'hard', label: 'Hard', counts: 'in hard mode' },
  { by: 'help', value: 'unaided', label: 'Unaided', counts: 'with no more help than the count of words' },
  { by: 'help', value: 'helped', label: 'Helped', counts: 'with more help than the count of words' },
] as const;

/** All of History's figures and lists, for the games that pass its filters. */
export function Overview({ all, ...props }: { all: readonly FinishedGame[]; totals: Totals | null }): VNode {
  const [filter, setFilter] = useRemembered<Filter>('filter', {});
  const chosen = FILTERS.filter(({ by, value }) => filter[by] === value);
  const [own, shown] = [all.filter(isCounted), filtered(all, filter)];
  const games = shown.filter(isCounted);
  const graded = games.filter(isGraded);
  const unknown = filtered(own, { mode: filter.mode }).filter(({ help }) => filter.help && !help).length;
  // The NYT's totals cannot be split by mode or help.
  const totals = chosen.length > 0 ? null : props.totals;
  const results = { games, totals, standing: standingOf(games, totals) };
  const [daily, friends] = [shown.filter(({ custom }) => !custom), shown.filter(({ custom }) => custom)];
  const unplaced = daily.slice(0, -FIRST_GAMES).filter((game) => !game.date || !isCounted(game));
  return (
    <div class="overview">
      <div class="stack wide">
        <Headline {...results} />
        <fieldset class="filters small" aria-label="Count only these games">
          {FILTERS.map(({ by, value, label }) => (
            <Button
              key={value}
              aria-pressed={filter[by] === value}
              onClick={() => setFilter({ ...filter, [by]: filter[by] === value ? undefined : value })}
            >
              {label}
            </Button>
          ))}
        </fieldset>
        <p class="muted small live" role="status" data-testid="counted">
          {chosen.length > 0 &&
            `Counting ${whole(games.length)} of your ${counted(own.length, 'game')}: those played ${chosen.map(({ counts }) => counts).join(', ')}.`}
          {unknown > 0 && ` It leaves out ${counted(unknown, 'game')} whose help Sidle did not record.`}
        </p>
        <MonthCalendar games={games} />
        <Grading all={all} />
        {graded.length > 0 && <SkillChart games={graded} />}
        {games.length > 0 && <HabitsView games={graded} />}
        <ByOpener games={games} />
      </div>
      <div class="stack wide">
        {results.standing.played > 0 && <FullRecord {...results} />}
        {graded.length >= LEAST_GAMES && <TopGames title="Best played" score="skill" games={graded} />}
        {graded.length >= LEAST_GAMES && <TopGames title="Luckiest" score="luck" games={graded} />}
        <GameList id="games" title="Latest games" games={daily} />
        <GameList id="friends-games" title="Friends’ puzzles" games={friends} />
        <GameList id="unplaced" title="Older games not on the calendar" games={unplaced} />
      </div>
    </div>
  );
}
