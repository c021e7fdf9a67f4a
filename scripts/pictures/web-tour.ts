import type { BrowserContextOptions, Page } from 'playwright-core';
import { gameToFragment } from '../../src/formats/link.ts';
import { addDays } from '../../src/wordle/dates.ts';
import { rowFor } from '../../src/wordle/position.ts';
import { bestSuggestion, button, enter, practise, setPuzzle, upload } from '../browser/panel.ts';
import { enterRows, type WebRig } from '../browser/web-rig.ts';
import { sampleExport } from '../sample-games.ts';
import { openerScreens } from './openers.ts';
import type { Visit } from './tour.ts';

/** Puzzle 1,364, so that the advice is the same on any day. */
const DATE = '2025-03-14';

const rowsOf = (...words: string[]) => words.map((word) => rowFor(word, words[words.length - 1]));

const PAST_GAMES = Array.from({ length: 12 }, (_, i) => ({
  date: addDays(DATE, i - 12),
  hard: false,
  rows: [
    rowsOf('stare', 'bound', 'found', 'hound', 'mound'),
    rowsOf('stare', 'cloud', 'study', 'dumpy'),
    rowsOf('stare', 'shine'),
  ][i % 3],
}));

async function aBoard(page: Page, visit: Visit): Promise<void> {
  await page.getByTestId('count').waitFor();
  await visit('first', page);
  await setPuzzle(page, { date: DATE });
  await enterRows(page, 'crate=xxxxg', 1);
  await enterRows(page, 'solve=gxxxg', 2);
  await page.getByTestId('next-hint').click();
  await page.getByTestId('fact').waitFor();
  await visit('hint', page);
  await page.getByTestId('reveal').click();
  await bestSuggestion(page, 2);
  await button(page, 'Show the words left').click();
  await visit('suggestions', page);
  await button(page, 'What if…').click();
  await enter(page, 'What if I play…', 'seize');
  await page.getByTestId('split').getByRole('button').nth(1).click();
  await visit('what-if', page);
  await enterRows(page, 'spine=ggggx', 3);
  await page.getByTestId('repairs').waitFor();
  await visit('impossible', page);
  await enterRows(page, 'Wordle 1,364 4/6 crate solve seize shine', 4);
  await page.getByTestId('review').waitFor();
  await visit('review', page);
  await button(page, 'Open all').click();
  await visit('row-by-row', page);
}

async function aLink(page: Page, visit: Visit): Promise<void> {
  const address = page.url();
  const rows = rowsOf('adieu', 'spite', 'swine', 'shine');
  await page.goto(`${address}#${gameToFragment({ date: DATE, hard: false, rows })}`);
  await button(page, 'Show the words').waitFor();
  await visit('link', page);
  await button(page, 'Show the words').click();
  await button(page, 'Show them').click();
  await page.getByText('Skill', { exact: true }).nth(1).waitFor();
  await visit('link-words', page);
  await page.goto(`${address}#g1-damaged`);
  await page.getByTestId('bad-link').waitFor();
  await visit('bad-link', page);
}

async function learning(page: Page, visit: Visit): Promise<void> {
  await button(page, 'Learn').click();
  await page.getByTestId('practice-choices').waitFor();
  await visit('practice-choices', page);
  await button(page, /^New game/).click();
  await practise(page, 'crane');
  await page.getByTestId('verdict').waitFor();
  await visit('practice', page);
  await button(page, 'End practice').click();
  await button(page, /^Traps/).click();
  await page.getByTestId('practice').getByTestId('practice-undo').waitFor();
  await visit('practice-drill', page);
  await practise(page, 'whelp');
  await page.getByTestId('verdict').waitFor();
  await button(page, 'End the drill').click();
  await page.getByText(/on your first guesses/).waitFor();
  await visit('practice-tally', page);
}

async function historyAndOptions(page: Page, visit: Visit): Promise<void> {
  await button(page, 'History').click();
  await visit('one-game', page);
  await upload(page, 'Import games', 'games.json', sampleExport(PAST_GAMES));
  await page.getByText('Where your guesses go').click();
  await page.getByTestId('grading').waitFor({ state: 'detached' });
  await visit('history', page);
  await button(page, /^Review /)
    .nth(1)
    .click();
  await page.getByTestId('review').waitFor();
  await visit('past-game', page);
  await button(page, 'Options').click();
  await page.getByLabel('Colours', { exact: true }).waitFor();
  await visit('options', page);
  await page.getByText('Advanced', { exact: true }).click();
  await visit('options-advanced', page);
  await page.getByLabel('Paste past answers').fill('2025-03-01 abbey\n2025-03-02 geese');
  await button(page, 'Preview').click();
  await page.getByTestId('import-preview').waitFor();
  await visit('past-answers', page);
}

/** Walks through every screen of the web app, for its accessibility test and its picture. */
export async function webTour(rig: WebRig, device: BrowserContextOptions, visit: Visit): Promise<void> {
  const page = await rig.open(await rig.newDevice(device));
  for (const scene of [aBoard, aLink, learning, openerScreens, historyAndOptions]) await scene(page, visit);
  await page.context().close();
}
