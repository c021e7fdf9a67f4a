import type { Odds } from '../../../src/solver/odds/model.ts';
import { ACCEPTED_WORDS, isCurated } from '../../../src/solver/words/lists.ts';
import type { PastAnswer } from '../../../src/wordle/dates.ts';

/** Puzzles to forecast, each with all the answers before it. */
export interface Period {
  title: string;
  puzzles: (PastAnswer & { before: PastAnswer[] })[];
}

/** What a player might know of the past. */
const VIEWS: Record<string, (before: PastAnswer[]) => PastAnswer[]> = {
  'every day': (before) => before,
  'all but the last 180 days': (before) => before.slice(0, -180),
  'every other day': (before) => before.filter((_, day) => day % 2 === 0),
  'the last 100 days': (before) => before.slice(-100),
  'yesterday alone': (before) => before.slice(-1),
  nothing: () => [],
};

/** Lower ends, as "one in so many". */
const BANDS = [500, 1000, 2000, 10_000, 100_000, Number.POSITIVE_INFINITY];

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function logLoss(odds: Odds, { puzzles }: Period, view: (typeof VIEWS)[string]): string {
  const losses = puzzles.map(({ date, answer, before }) => {
    const words = ACCEPTED_WORDS.includes(answer) ? ACCEPTED_WORDS : [...ACCEPTED_WORDS, answer];
    return -Math.log2(odds(words, view(before), date)[words.indexOf(answer)]);
  });
  return (losses.reduce((sum, loss) => sum + loss, 0) / losses.length).toFixed(2);
}

/** For each kind of word and each band of probability: the answers expected in it, and those that came. */
function calibration(odds: Odds, { puzzles }: Period): string[] {
  const groups = Array.from({ length: 3 + BANDS.length }, () => ({ expected: 0, seen: 0 }));
  for (const { date, answer, before } of puzzles) {
    const played = new Set(before.map((past) => past.answer));
    for (const [i, chance] of odds(ACCEPTED_WORDS, before, date).entries()) {
      const word = ACCEPTED_WORDS[i];
      const kind = played.has(word) ? 2 : Number(!isCurated(word));
      for (const group of [kind, 3 + BANDS.findIndex((band) => chance >= 1 / band)]) {
        groups[group].expected += chance;
        groups[group].seen += Number(word === answer);
      }
    }
  }
  return groups.map(({ expected, seen }) => `${expected.toFixed(1)} / ${seen}`);
}

/** Markdown tables of log-loss and calibration. */
export function report(odds: Odds, periods: readonly Period[]): string {
  const losses = table(
    ['Past answers known', ...periods.map(({ title }) => title)],
    Object.entries(VIEWS).map(([name, view]) => [
      name,
      ...periods.map((period) => logLoss(odds, period, view)),
    ]),
  );
  const groups = [
    'unplayed curated words',
    'outsiders',
    'repeats',
    ...BANDS.map((band) =>
      Number.isFinite(band) ? `down to 1 in ${band.toLocaleString('en')}` : 'rarer still',
    ),
  ];
  const columns = periods.map((period) => calibration(odds, period));
  const counts = table(
    ['Answers expected / seen', ...periods.map(({ title }) => title)],
    groups.map((group, i) => [group, ...columns.map((column) => column[i])]),
  );
  return `Log-loss in bits a puzzle\n\n${losses}\n\n${counts}`;
}
