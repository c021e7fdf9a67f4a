import type { VNode } from 'preact';
import type { FinishedGame } from '../../bridge/finished-games.ts';
import { MAX_ROWS, outcomeOf } from '../../wordle/position.ts';
import { Bar } from '../parts/bar.tsx';
import { Stats } from '../parts/stats.tsx';
import { counted, percent, whole } from '../wording.ts';

export function Distribution({ games }: { games: readonly FinishedGame[] }): VNode {
  const wins = games.filter(({ rows }) => outcomeOf(rows) === 'won').map(({ rows }) => rows.length);
  const bars = Array.from({ length: MAX_ROWS }, (_, i) => ({
    name: String(i + 1),
    label: `Won in ${i + 1}`,
    count: wins.filter((rows) => rows === i + 1).length,
  }));
  bars.push({ name: 'Lost', label: 'Lost', count: games.length - wins.length });
  const most = Math.max(...bars.map(({ count }) => count));
  const average =
    wins.length > 0 ? (wins.reduce((sum, rows) => sum + rows, 0) / wins.length).toFixed(2) : '–';
  return (
    <section class="stack" data-testid="distribution">
      <Stats
        figures={{
          Played: whole(games.length),
          Won: percent(wins.length / games.length),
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
