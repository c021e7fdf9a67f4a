// How a player's games came out: at a glance, in full, and by first word.
import type { VNode } from 'preact';
import { LEAST_OPENINGS, openersOf, resultsOf } from '../../games/statistics.ts';
import { type Standing, weekOf } from '../../games/streaks.ts';
import type { FinishedGame, Totals } from '../../storage/games.ts';
import { LOST, wonIn } from '../../wording/ending.ts';
import { counted, listed, longDate, percent, whole } from '../../wording/numbers.ts';
import { localDate } from '../../wordle/dates.ts';
import { MAX_ROWS } from '../../wordle/position.ts';
import { useFirstFew } from '../parts/buttons.tsx';
import { Stats, Table } from '../parts/figures.tsx';
import { Bars } from './charts.tsx';

interface ResultsProps {
  games: readonly FinishedGame[];
  standing: Standing;
  /** The NYT's totals, if `standing` builds on them. */
  totals: Totals | null;
}

export function Headline({ games, standing: { played, won, current } }: ResultsProps): VNode {
  const average = resultsOf(games).averageWin?.toFixed(2) ?? '–';
  return (
    <div class="at-a-glance" data-testid="headline">
      <Stats
        figures={{
          'average win': average,
          won: played ? percent(won / played) : '–',
          'day streak': whole(current),
        }}
      />
    </div>
  );
}

export function FullRecord({ games, standing: { played, won, best, added }, totals }: ResultsProps): VNode {
  const fromArchive = games.filter(({ isArchive }) => isArchive).length;
  const { leftOut, ...week } = weekOf(games);
  const leads = Object.entries(week).flatMap(([lead, count]) => (count > 0 ? `${lead} in ${count}` : []));
  return (
    <section class="card stack" data-testid="record">
      <h3 class="eyebrow">Your record</h3>
      <Stats figures={{ played: whole(played), won: whole(won), 'best streak': whole(best) }} />
      {totals && (
        <p class="muted small" data-testid="totals">
          The NYT’s totals{totals.on !== localDate() && ` on ${longDate(totals.on)}`}
          {added > 0 && `, with ${counted(added, 'game')} since`}. Sidle has the rows of{' '}
          {counted(games.length, 'game')}
          {fromArchive > 0 && `, ${whole(fromArchive)} of them from the archive`}.
        </p>
      )}
      <Bars
        id="distribution"
        bars={resultsOf(games).spread.map((count, i) => [
          i < MAX_ROWS ? wonIn(i + 1) : LOST,
          count,
          whole(count),
        ])}
      />
      {leads.length > 0 && (
        <p class="small" data-testid="week">
          Against Sidle on the last seven days’ puzzles, you were {listed(leads)}.{' '}
          {leftOut > 0 && <span class="muted">Sidle has no score of its own for {whole(leftOut)} more.</span>}
        </p>
      )}
    </section>
  );
}

export function ByOpener({ games }: { games: readonly FinishedGame[] }): VNode | null {
  const [openers, more] = useFirstFew(openersOf(games, localDate()), 5);
  if (openers.length === 0) return null;
  const rows = openers.map(({ word, played, won, averageWin }) => [
    <span key={word} class="word">
      {word}
    </span>,
    whole(played),
    percent(won / played),
    averageWin?.toFixed(2) ?? '–',
  ]);
  return (
    <section class="card stack" data-testid="by-opener" tabIndex={-1}>
      <h3 class="eyebrow">By opener</h3>
      <Table head={['First word', 'Games', 'Won', 'Avg. win']} rows={rows} />
      {more}
      <p class="muted small">
        A word is listed from {LEAST_OPENINGS} games on. Over a few dozen, luck counts for more than the word.
      </p>
    </section>
  );
}
