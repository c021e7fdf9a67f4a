import type { Odds } from '../../../src/solver/odds/model.ts';
import { ACCEPTED_WORDS, isCurated } from '../../../src/solver/words/lists.ts';
import type { PastAnswer } from '../../../src/wordle/dates.ts';

/** Puzzles to forecast, each with all the answers before it. */
type Puzzles = (PastAnswer & { before: PastAnswer[] })[];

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

const meanOf = (losses: number[]): string =>
  (losses.reduce((sum, loss) => sum + loss, 0) / losses.length).toFixed(2);

/** The bits that it takes to name the answer among the `words`. */
function bitsFor(odds: Odds, words: readonly string[], { date, answer, before }: Puzzles[number]): number {
  const among = words.includes(answer) ? words : [...words, answer];
  return -Math.log2(odds(among, before, date)[among.indexOf(answer)]);
}

function logLoss(odds: Odds, puzzles: Puzzles, view: (typeof VIEWS)[string]): string {
  return meanOf(puzzles.map((each) => bitsFor(odds, ACCEPTED_WORDS, { ...each, before: view(each.before) })));
}

/** The log-loss on the days of a new outsider, among the outsiders still unplayed. */
function outsiderLoss(odds: Odds, puzzles: Puzzles): string {
  const losses = puzzles.flatMap((puzzle) => {
    const played = new Set(puzzle.before.map(({ answer }) => answer));
    const isNew = (word: string): boolean => !isCurated(word) && !played.has(word);
    return isNew(puzzle.answer) ? bitsFor(odds, ACCEPTED_WORDS.filter(isNew), puzzle) : [];
  });
  return losses.length > 0 ? meanOf(losses) : 'none came';
}

/** For each kind of word and each band of probability: the answers expected in it, and those that came. */
function calibration(odds: Odds, puzzles: Puzzles): string[] {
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

/** Markdown tables of log-loss and calibration, with a column for each of the `fits` under its name. */
export function report(fits: Record<string, Odds>, puzzles: Puzzles): string {
  const [titles, models] = [Object.keys(fits), Object.values(fits)];
  const losses = table(
    ['Past answers known', ...titles],
    [
      ...Object.entries(VIEWS).map(([name, view]) => [
        name,
        ...models.map((odds) => logLoss(odds, puzzles, view)),
      ]),
      [
        'every day, and that the answer is a new outsider',
        ...models.map((odds) => outsiderLoss(odds, puzzles)),
      ],
    ],
  );
  const groups = [
    'unplayed curated words',
    'outsiders',
    'repeats',
    ...BANDS.map((band) =>
      Number.isFinite(band) ? `down to 1 in ${band.toLocaleString('en')}` : 'rarer still',
    ),
  ];
  const columns = models.map((odds) => calibration(odds, puzzles));
  const counts = table(
    ['Answers expected / seen', ...titles],
    groups.map((group, i) => [group, ...columns.map((column) => column[i])]),
  );
  return `Log-loss in bits a puzzle\n\n${losses}\n\n${counts}`;
}
