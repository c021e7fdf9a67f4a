import type { VNode } from 'preact';
import { LEAST_TREND_GAMES, trendOf } from '../../games/statistics.ts';
import type { GradedGame } from '../../storage/games.ts';
import { counted, longDate, whole } from '../../wording/numbers.ts';
import { localDate } from '../../wordle/dates.ts';
import { Bar } from '../parts/figures.tsx';

/** A bar chart. Each bar has its name, its size and what is written after it. */
export function Bars({ id, bars }: { id: string; bars: [VNode | string, number, string][] }): VNode {
  const most = Math.max(...bars.map(([, size]) => size));
  return (
    <ul class="bars small" data-testid={id}>
      {bars.map(([name, size, figure], i) => (
        <li key={i}>
          <span>{name}</span>
          <Bar share={size / most} />
          <span class="figure">{figure}</span>
        </li>
      ))}
    </ul>
  );
}

/** The chart's height stands for at least this many points of skill, so that a wobble is not drawn as a climb. */
const LEAST_RANGE = 15;

/** Such as " since 5 Mar 2024", from the day that a game was played, or nothing if no day is known. */
function since({ playedAt, date }: GradedGame): string {
  const day = playedAt ? localDate(new Date(playedAt)) : date;
  return day ? ` since ${longDate(day)}` : '';
}

export function SkillChart({ games }: { games: readonly GradedGame[] }): VNode {
  const { points, span, isClear, isKnown } = trendOf(games.map(({ skill }) => skill));
  const [first, last] = [points[0], points[points.length - 1]];
  const [low, high] = [Math.min(...points), Math.max(...points)];
  const y = (skill: number): number => 0.5 - (skill - (low + high) / 2) / Math.max(high - low, LEAST_RANGE);
  return (
    <section class="card skill-chart" data-testid="skill-chart">
      <h3 class="eyebrow">Skill over time</h3>
      <strong>
        {isClear ? `${whole(first)} → ${whole(last)}` : `${whole(last)} ${isKnown ? 'lately' : 'so far'}`}
      </strong>
      {isKnown && (
        <svg
          viewBox={`0 0 ${points.length - 1} 1`}
          preserveAspectRatio="none"
          role="img"
          aria-label={`Skill ran between ${whole(low)} and ${whole(high)}`}
        >
          <polyline points={points.map((skill, i) => `${i},${y(skill)}`).join(' ')} />
        </svg>
      )}
      <p class="muted small">
        {isKnown
          ? `${isClear ? (last > first ? 'Up' : 'Down') : 'No clear change'}${since(games[0])}, comparing your first and last ${span} graded games.`
          : `The average of ${counted(span, 'graded game')}. It takes ${LEAST_TREND_GAMES} to see a trend.`}
      </p>
    </section>
  );
}
