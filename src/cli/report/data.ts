import { guessCount } from '../../library/score.ts';
import { toJson } from '../text/style.ts';
import type { Report } from './report.ts';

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
