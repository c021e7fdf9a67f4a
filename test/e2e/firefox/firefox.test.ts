import type { Page } from 'puppeteer-core';
import { GAME_URL } from '../../../scripts/stand-in/site.ts';
import { CURATED_WORDS } from '../../../src/solver/words/lists.ts';
import { localDate } from '../../../src/wordle/dates.ts';
import { rowFor, wordsThatFit } from '../../../src/wordle/position.ts';
import { useFirefox } from './firefox.ts';
import { playerOn } from './game.ts';
import { Sidebar } from './sidebar.ts';

const firefox = useFirefox();
let sidebar: Sidebar;
let page: Page;
const { overlayText, count, typed, played, play, reveal, openReview } = playerOn(() => page);

beforeEach(async () => {
  firefox.site.page.speed = 20;
  sidebar ??= await Sidebar.open(firefox);
});

afterEach(() => page?.close());

/** Each test has a puzzle of its own, since the game remembers what was played. */
async function openGame(date: string, answer: string) {
  firefox.site.answers.set(date, answer);
  page = await firefox.browser.newPage();
  page.setDefaultTimeout(100_000);
  await page.goto(GAME_URL.replace('index.html', date));
  await page.locator('[data-testid=Play]').click();
  await expect.poll(count).toBe(firefox.site.words.length);
}

test('nothing but the stand-in is in reach', async () => {
  page = await firefox.browser.newPage();
  await page.goto('http://elsewhere.invalid/').catch(() => {});
  expect(firefox.refused).toContain('http://elsewhere.invalid/');
});

test("wins a game by the overlay's hints, and the sidebar reviews it", async () => {
  await openGame('2024-01-01', 'abbey');
  await expect.poll(() => overlayText('panel-shortcut')).toMatch(/Shift\+K/);
  expect(await overlayText('open-panel')).toBeUndefined();

  const rows = [];
  while (rows.at(-1)?.word !== 'abbey') {
    await expect.poll(count).toBe(wordsThatFit(firefox.site.words, rows).length);
    const word = await reveal();
    await play(word);
    rows.push(rowFor(word, 'abbey'));
  }
  await expect.poll(() => sidebar.text('[data-status=won]')).toBeTruthy();
  await expect.poll(() => sidebar.text('[data-testid=review]')).toMatch(/skill/i);
  await sidebar.press('History');
  await expect.poll(() => sidebar.text('[data-testid=games]')).toContain('2024');
  await sidebar.press('Game');
});

test('"See my review" opens the review in a tab, which outlasts the game\'s', async () => {
  await openGame('2024-01-05', 'abbey');
  await play('crane');
  await play('abbey');
  await page.locator('dialog[open] button[aria-label=Close]').click();
  await expect.poll(() => overlayText('scores')).toMatch(/^Skill \d+ · Luck \d+ · Sidle took \d$/);
  const opened = await openReview();
  await page.close();
  page = opened;
  const review = () => page.evaluate(() => document.querySelector('[data-testid=review]')?.textContent);
  await expect.poll(review).toMatch(/crane.*abbey/is);
  expect(await page.evaluate(() => document.querySelector('nav').textContent)).toContain('History');
});

test('the sidebar types a suggestion, submits it only when asked, and judges a word', async () => {
  await openGame('2024-01-02', 'mound');
  await sidebar.press('Reveal best guess');
  await expect.poll(() => sidebar.text('[data-final=true] [data-testid=best-guess]')).toBeTruthy();
  const word = await sidebar.text('[data-testid=best-guess]');
  await sidebar.press(word);
  await expect.poll(typed).toBe(word);
  expect(await played()).toEqual([]);
  await sidebar.press(`Submit ${word}`);
  await expect.poll(played).toEqual([word]);

  await expect.poll(() => sidebar.text(`[data-position*="${word}="] [data-testid=count]`)).toBeTruthy();
  await sidebar.press('What if');
  await sidebar.fill('[data-testid=what-if] input', 'mound');
  await sidebar.press('Try it');
  await expect.poll(() => sidebar.text('[data-testid=verdict]')).toContain('can be the answer');
});

test("the shortcuts' letters are not typed into the game", async () => {
  await openGame('2024-01-04', 'mound');
  await expect.poll(() => overlayText('panel-shortcut')).toMatch(/Shift\+K/);
  await page.keyboard.down('Alt');
  await page.keyboard.down('Shift');
  await page.keyboard.press('J');
  await page.keyboard.up('Shift');
  await page.keyboard.up('Alt');
  await page.keyboard.type('mo');
  await expect.poll(typed).toMatch(/mo$/);
  expect(await typed()).toBe('mo');
});

test('"Play it for me" wins', async () => {
  await openGame('2024-01-03', 'vivid');
  await sidebar.press('Play it for me');
  await sidebar.press('Play to the end');
  await expect.poll(played).toContain('vivid');
});

test('manual entry works away from the game', async () => {
  page = await firefox.browser.newPage();
  await sidebar.press('Enter a board by hand');
  await sidebar.fill('[data-testid=row-input]', 'might=xgggg');
  await sidebar.press('Add');
  await sidebar.press('Reveal best guess');
  await sidebar.press('Show the words left');
  await expect.poll(() => sidebar.text('[data-testid=candidates]')).toMatch(/light/i);
  await sidebar.press('Game');
});

test('the options apply at once, and sync fetches only earlier answers', async () => {
  await openGame('2021-06-23', 'crane');
  const options = await firefox.openPage('options.html');
  await options.locator('::-p-text(Curated mode)').click();
  await options.locator('label::-p-text(Past answers)').click();
  await page.bringToFront();
  await expect.poll(count).toBe(CURATED_WORDS.length);
  await expect.poll(() => options.$eval('progress', (bar) => bar.value)).toBeGreaterThanOrEqual(31);
  await options.$eval('[data-testid=sync] button', (stop) => stop.click());
  expect(firefox.site.datesRequested().every((date) => date < localDate())).toBe(true);
});
