import type { Browser, Page } from 'puppeteer-core';

const inOverlay = (id: string) => `sidle-overlay >>> [data-testid=${id}]`;

export async function tabOpenedBy(browser: Browser, action: () => Promise<void>): Promise<Page> {
  const before = await browser.pages();
  await action();
  const opened = async () => (await browser.pages()).find((each) => !before.includes(each));
  await expect.poll(opened).toBeDefined();
  return opened();
}

/** What a player does and sees in a game's tab. `page` gives the tab that the running test has open. */
export function playerOn(page: () => Page) {
  const overlayText = (id: string) => page().$$eval(inOverlay(id), ([found]) => found?.textContent);
  const counted = (what: string) =>
    page().$$eval(inOverlay('count'), ([found], name) => Number(found?.dataset[name]), what);

  const typed = () =>
    page().$$eval('#wordle-app-game [data-state=tbd]', (tiles) =>
      tiles.map((tile) => tile.textContent).join(''),
    );

  /** The words of the rows whose tiles have all turned. */
  const played = () =>
    page().$$eval(
      '#wordle-app-game [aria-label^="Row "]:not(:has([data-state=tbd], [data-state=empty], [data-animation^=flip]))',
      (rows) => rows.map((row) => row.textContent),
    );

  async function play(word: string) {
    await page().keyboard.type(word);
    await page().keyboard.press('Enter');
    await expect.poll(played).toContain(word);
  }

  /** Puppeteer's own waiting does not see changes inside a shadow root. */
  async function press(id: string) {
    await expect.poll(() => overlayText(id)).toBeTruthy();
    await page().locator(inOverlay(id)).click();
  }

  async function reveal(): Promise<string> {
    await press('reveal');
    await expect.poll(async () => (await overlayText('confirm')) ?? overlayText('best-guess')).toBeTruthy();
    if (await overlayText('confirm')) await press('confirm');
    await expect.poll(() => overlayText('best-guess')).toBeTruthy();
    return (await overlayText('best-guess')).toLowerCase();
  }

  /** Presses "See my review", and gives the tab that it opens. */
  const openReview = () => tabOpenedBy(page().browser(), () => press('see-review'));

  const [count, rowsCounted] = [() => counted('count'), () => counted('rows')];
  return { overlayText, count, rowsCounted, typed, played, play, reveal, openReview };
}
