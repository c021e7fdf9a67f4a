import type { VNode } from 'preact';
import type { Mode, RankedOpener } from '../../coach/openers/table.ts';
import { spellOpener } from '../../formats/opener.ts';
import type { Leaders, OpenerReport } from '../../jobs/openers.ts';
import { counted, guessesInGames, percent, whole } from '../../wording/numbers.ts';
import { Table } from '../parts/figures.tsx';
import { Tiles } from '../parts/tiles.tsx';
import { MeaningButton, Word } from '../parts/words.tsx';
import { unlistedNote } from './favourite.tsx';

export const MODE_NAMES: Record<Mode, string> = { normal: 'Normal', hard: 'Hard mode' };

/** Each grade is for an opener that costs up to so many extra guesses a year. */
const GRADES: [number, string][] = [
  [10, 'is as good as openers get'],
  [30, 'is a strong opener'],
  [55, 'is a sound opener'],
  [100, 'costs you a little'],
  [Infinity, 'is a costly opener'],
];

function Cost({ standing, leaders, mode }: { standing: RankedOpener; leaders: Leaders; mode: Mode }): VNode {
  const [{ words, expectedGuesses }] = leaders.best[mode];
  const where = mode === 'hard' ? ' in hard mode' : '';
  if (standing.rank === 1) return <p>No everyday word takes fewer guesses{where}.</p>;
  const gap = standing.expectedGuesses - expectedGuesses;
  const best = (
    <>
      <Word word={words[0]} />, the best everyday opener{where}
    </>
  );
  if (gap <= leaders.margin[mode]) return <p>It is too close to call against {best}.</p>;
  return (
    <p>
      It costs you {guessesInGames(gap)}, compared with {best}.
    </p>
  );
}

interface VerdictProps {
  verdict: OpenerReport;
  leaders: Leaders;
  /** The mode that the sentences are about. The figures are given for both. */
  mode: Mode;
}

export function OpenerVerdict({ verdict, leaders, mode }: VerdictProps): VNode {
  const { normal, hard, inTable, unlisted } = verdict;
  const standing = verdict[mode];
  const [first, second] = standing.words;
  const grade = GRADES.find(([most]) => standing.extraPerYear <= most)?.[1];

  const figures: Record<string, (each: RankedOpener) => string> = {
    'Guesses a game': ({ expectedGuesses }) => expectedGuesses.toFixed(2),
    [`${inTable ? 'Rank' : 'Would rank'} among ${counted(leaders.count, 'everyday word')}`]: ({ rank }) =>
      whole(rank),
    'Extra guesses in a year of daily games': ({ extraPerYear }) => whole(Math.max(0, extraPerYear)),
  };
  return (
    <div class="stack card opener-verdict" data-testid="opener-verdict">
      {standing.words.map((word) => (
        <Tiles key={word} word={word} size="large" flips />
      ))}
      <div class="actions">
        <h3>
          {spellOpener(standing.words)} {grade}
        </h3>
        <MeaningButton word={first} />
      </div>
      <Cost standing={standing} leaders={leaders} mode={mode} />
      <details>
        <summary>The figures</summary>
        <Table
          class="opener-figures"
          head={['Estimates', MODE_NAMES.normal, MODE_NAMES.hard]}
          rows={Object.entries(figures).map(([name, figure]) => [name, figure(normal), figure(hard)])}
        />
      </details>
      {second && (
        <p class="muted small">
          <Word word={second} /> is counted whatever the first word shows. Hard mode allows it in{' '}
          {percent(hard.secondAllowed ?? 1)} of games, and Sidle’s choice stands in for the rest.
        </p>
      )}
      {unlisted.map((word) => (
        <p key={word} class="muted small">
          {unlistedNote(word)}
        </p>
      ))}
    </div>
  );
}
