import { type Benchmark, guessCount } from '../../library/benchmark.ts';
import { counted, percent, whole } from '../../wording/numbers.ts';
import { columns, padCells, printable, prose, style, table, toJson } from '../text/terminal.ts';
import { OUTCOMES, type Report } from './report.ts';

const HEADER = ['Strategy', 'Average', 'Total', ...OUTCOMES, 'Seconds'];
const LONGEST_BAR = 40;
const LOSS_NOTE = 'A lost game counts 7.';

function cellsOf({ strategy, average, total, distribution, seconds }: Benchmark): string[] {
  return [
    printable(strategy),
    average.toFixed(3),
    whole(total),
    ...distribution.map(whole),
    seconds.toFixed(1),
  ];
}

function histogram({ distribution, games }: Benchmark): string[] {
  const most = Math.max(...distribution);
  const rows = distribution.map((count, i) => {
    const bar = '█'.repeat(Math.round((LONGEST_BAR * count) / most)) || (count > 0 ? '▏' : '');
    const paint = i === OUTCOMES.length - 1 ? style.red : style.green;
    return [OUTCOMES[i], whole(count), percent(count / games, 1), bar && paint(bar)];
  });
  return columns(rows, 'rrrl');
}

function verdict({ strategy, average, total, fails, seconds }: Benchmark): string {
  const headline = style.bold(`${printable(strategy)}: ${average.toFixed(3)} guesses a game`);
  return `${headline}, ${fails ? whole(fails) : 'none'} lost; ${counted(total, 'guess', 'guesses')} in ${seconds.toFixed(1)} s.`;
}

export function toParagraphs({ title, notes, results, comparison }: Report): string[][] {
  const body = comparison
    ? [table(HEADER, results.map(cellsOf))]
    : [histogram(results[0]), [verdict(results[0])]];
  const all = results.some(({ fails }) => fails > 0) ? [LOSS_NOTE, ...notes] : notes;
  return [prose(title), ...body, prose(all).map(style.dim)];
}

export function toMarkdown({ results }: Report): string {
  const escaped = results.map((each) => cellsOf(each).map((cell) => cell.replace(/[\\|*_`<>[\]&]/g, '\\$&')));
  const [header, ...rows] = padCells([HEADER, ...escaped]);
  const rule = header.map(({ length }, i) =>
    i === 0 ? '-'.repeat(length) : `${'-'.repeat(Math.max(1, length - 1))}:`,
  );
  return [header, rule, ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');
}

async function toCsv(fields: string[], data: unknown[][]): Promise<string> {
  const { default: Papa } = await import('papaparse');
  return `${Papa.unparse({ fields, data }, { newline: '\n', escapeFormulae: true })}\n`;
}

export function toResultsJson({ results, comparison }: Report): string {
  const scores = results.map(({ played: _, ...score }) => score);
  return toJson(comparison ? { results: scores } : scores[0]);
}

export function toResultsCsv({ results }: Report): Promise<string> {
  const wins = [1, 2, 3, 4, 5, 6].map((guesses) => `won_in_${guesses}`);
  return toCsv(
    ['strategy', 'games', 'total', 'average', ...wins, 'fails', 'seconds'],
    results.map(({ strategy, games, total, average, distribution, seconds }) => [
      strategy,
      games,
      total,
      average.toFixed(4),
      ...distribution,
      seconds.toFixed(3),
    ]),
  );
}

export function toPerWordCsv({ results, comparison }: Report): Promise<string> {
  const rows = results.flatMap(({ strategy, played }) =>
    played.map((game) => [
      game.answer,
      guessCount(game),
      game.guesses.join(' '),
      ...(comparison ? [strategy] : []),
    ]),
  );
  return toCsv(['word', 'guesses', 'path', ...(comparison ? ['strategy'] : [])], rows);
}
