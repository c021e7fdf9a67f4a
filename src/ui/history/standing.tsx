import type { VNode } from 'preact';
import { standingOf, weekOf } from '../../games/streaks.ts';
import { type FinishedGame, totalsStore } from '../../storage/games.ts';
import { counted, listed, longDate, whole } from '../../wording/numbers.ts';
import { localDate } from '../../wordle/dates.ts';
import { useHost, useStored } from '../host.ts';
import { Stats } from '../parts/figures.tsx';

/** What a daily player looks for first: their totals and streaks, and the week beside Sidle. */
export function Standing({ games }: { games: readonly FinishedGame[] }): VNode | null {
  const totals = useStored(totalsStore);
  const { SyncStatus } = useHost();
  const status = SyncStatus ? <SyncStatus /> : null;
  if (totals === undefined) return null;
  if (!totals && games.length === 0) return status;
  const { played, won, current, best, added } = standingOf(games, totals);
  const fromArchive = games.filter(({ isArchive }) => isArchive).length;
  const { ahead, level, behind, leftOut } = weekOf(games);
  const results = [
    ahead > 0 && `beat Sidle in ${counted(ahead, 'game')}`,
    level > 0 && (ahead > 0 ? `drew ${level}` : `drew with Sidle in ${counted(level, 'game')}`),
    behind > 0 &&
      (ahead + level > 0
        ? `took longer in ${behind}`
        : `took longer than Sidle in ${counted(behind, 'game')}`),
  ].filter((each) => each !== false);
  return (
    <section class="stack" aria-label="Your record" data-testid="record">
      <Stats
        figures={{
          Played: whole(played),
          Won: whole(won),
          'Daily streak': whole(current),
          'Best streak': whole(best),
        }}
      />
      {totals && (
        <p class="muted small" data-testid="totals">
          The NYT’s totals{totals.on !== localDate() && ` on ${longDate(totals.on)}`}
          {added > 0 && `, with ${counted(added, 'game')} since`}. Sidle has the rows of{' '}
          {counted(games.length, 'game')}
          {fromArchive > 0 && `, ${whole(fromArchive)} of them from the archive`}.
        </p>
      )}
      {results.length > 0 && (
        <p data-testid="week">
          On the last seven days’ puzzles you {listed(results)}.{' '}
          {leftOut > 0 && <span class="muted">Sidle has no score of its own for {whole(leftOut)} more.</span>}
        </p>
      )}
      {status}
    </section>
  );
}
