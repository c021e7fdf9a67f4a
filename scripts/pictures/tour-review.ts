import type { Page } from 'playwright-core';
import { addDays } from '../../src/wordle/dates.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { button, upload } from '../browser/panel.ts';
import { sampleExport } from '../sample-games.ts';

/** Made-up games of a player who is apt to reuse a letter that is ruled out. Each ends in its answer. */
const GUESSES = [
  'trace sound study dumpy',
  'trace slate plate',
  'trace bound found hound mound',
  'trace solid spelt spell',
  'trace moist guilt',
  'trace chain chalk',
  'trace lions shone shine',
  'trace brain grand grain',
  'trace sound music lucky',
  'trace trust trunk',
  'trace round proud',
  'trace salon canal cabin',
];

/** An export of those games, one a day up to the day before `date`. */
export function sampleGames(date: string): string {
  const games = GUESSES.map((guesses, i) => ({
    date: addDays(date, i - GUESSES.length),
    hard: false,
    rows: guesses.split(' ').map((word) => rowFor(word, guesses.slice(-5))),
  }));
  return sampleExport(games);
}

/** From History: its habits, and the review of a game that walked into a trap. */
export async function tourHistory(
  panel: Page,
  date: string,
  visit: (name: string, view: Page) => Promise<void>,
): Promise<void> {
  await upload(panel, 'Import games', 'games.json', sampleGames(date));
  await panel.getByText(/^Added/).waitFor();
  await panel.getByTestId('grading').waitFor({ state: 'detached' });
  await visit('history', panel);
  await visit('habits', panel);
  await button(panel, /^Show \d+ more/).click();
  await panel.getByRole('listitem').filter({ hasText: 'Won in 5' }).last().getByRole('button').click();
  await panel.getByTestId('review').waitFor();
  await visit('lesson', panel);
  await visit('review-row', panel);
  await button(panel, 'All games').click();
}
