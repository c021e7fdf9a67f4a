import type { VNode } from 'preact';
import type { FinishedGame, GradedGame } from '../../storage/games.ts';
import { LOST, wonIn } from '../../wording/ending.ts';
import { counted, longDate, percent, whole } from '../../wording/numbers.ts';
import { localDate } from '../../wordle/dates.ts';
import { MAX_ROWS, outcomeOf } from '../../wordle/position.ts';
import { Bar, Stats } from '../parts/figures.tsx';

export function Distribution({ games }: { games: readonly FinishedGame[] }): VNode {
  const wins = games.filter(({ rows }) => outcomeOf(rows) === 'won').map(({ rows }) => rows.length);
  const bars = Array.from({ length: MAX_ROWS }, (_, i) => ({
    name: String(i + 1),
    label: wonIn(i + 1),
    count: wins.filter((rows) => rows === i + 1).length,
  }));
  bars.push({ name: LOST, label: LOST, count: games.length - wins.length });
  const most = Math.max(...bars.map(({ count }) => count));
  const average =
    wins.length > 0 ? (wins.reduce((sum, rows) => sum + rows, 0) / wins.length).toFixed(2) : '–';
  return (
    <section class="stack" data-testid="distribution">
      <Stats
        figures={{
          Games: whole(games.length),
          'Win rate': percent(wins.length / games.length),
          'Average win': average,
        }}
      />
      <h2>Guesses</h2>
      <div class="distribution">
        {bars.map(({ name, label, count }) => (
          <div key={name} role="img" aria-label={`${label}: ${counted(count, 'game')}`}>
            <span>{name}</span>
            <Bar share={count / most} />
            <span class="figure">{whole(count)}</span>
          </div>
        ))}
      </div>
    </section>
  );
}

const WIDTH = 300;
const HEIGHT = 100;
const LEFT = 28;
const MARGIN = 8;
/** Beyond this many games their dots would merge, and the line says enough. */
const MAX_DOTS = 60;
const TREND_GAMES = 7;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A dot for each game, and a line for the mean of the last few. */
export function SkillChart({ games }: { games: readonly GradedGame[] }): VNode | null {
  const scored = games.map(({ date, playedAt, seenOn, skill }) => ({
    date: playedAt ? localDate(new Date(playedAt)) : (date ?? seenOn ?? localDate()),
    skill,
  }));
  if (scored.length === 0) return null;
  const skills = scored.map(({ skill }) => skill);
  const trend = skills.map((_, i) => mean(skills.slice(Math.max(0, i + 1 - TREND_GAMES), i + 1)));
  const last = scored.length - 1;
  const x = (i: number): number => LEFT + MARGIN + (last ? i / last : 0.5) * (WIDTH - LEFT - 2 * MARGIN);
  const y = (skill: number): number => MARGIN + (1 - skill / 100) * (HEIGHT - 2 * MARGIN);
  const label = `Skill over ${counted(scored.length, 'game')}: ${whole(mean(skills))} on average, ${whole(trend[last])} lately`;
  return (
    <section class="stack" data-testid="skill-chart">
      <div class="heading">
        <h2>Skill over time</h2>
        <p class="muted small">{whole(trend[last])} lately</p>
      </div>
      <svg class="skill-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        {[0, 50, 100].map((level) => (
          <g key={level}>
            <line x1={LEFT} x2={WIDTH} y1={y(level)} y2={y(level)} />
            <text x={LEFT - 5} y={y(level) + 4}>
              {level}
            </text>
          </g>
        ))}
        {scored.length <= MAX_DOTS &&
          skills.map((skill, i) => <circle key={i} cx={x(i)} cy={y(skill)} r={2.5} />)}
        <polyline points={trend.map((skill, i) => `${x(i).toFixed(1)},${y(skill).toFixed(1)}`).join(' ')} />
      </svg>
      <p class="muted small">
        {longDate(scored[0].date)}
        {last > 0 && ` to ${longDate(scored[last].date)}. The line is the mean of the last few games.`}
      </p>
    </section>
  );
}
