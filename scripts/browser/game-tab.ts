import type { Locator, Page } from 'playwright-core';
import type { Row } from '../../src/wordle/position.ts';

const TILES = '#wordle-app-game [data-testid=tile]';

/** A tab on the stand-in, driven as a player drives it. */
export class GameTab {
  readonly overlay: Locator;

  constructor(readonly page: Page) {
    this.overlay = page.locator('sidle-overlay');
  }

  /** Presses the welcome screen's button, and waits until the saved rows have flipped. */
  async start(): Promise<void> {
    await this.page.getByRole('button', { name: /^(Play|Continue|See Stats|Admire Puzzle)$/ }).click();
    await this.page.waitForFunction((tiles) => {
      const all = [...document.querySelectorAll<HTMLElement>(tiles)];
      return (
        all.length > 0 && all.every(({ dataset }) => dataset.state !== 'tbd' && dataset.animation === 'idle')
      );
    }, TILES);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.start();
  }

  /** Moves to another path without a page load, as the game's own links do. */
  async goTo(path: string): Promise<void> {
    await this.page.evaluate(
      (to) => (self as unknown as { goTo(path: string): Promise<void> }).goTo(to),
      path,
    );
  }

  /** Types and submits each word, and waits for its colours. */
  async play(...words: string[]): Promise<void> {
    for (const word of words) {
      const before = (await this.rows()).length;
      await this.page.keyboard.type(word);
      await this.page.keyboard.press('Enter');
      await this.waitForRows(before + 1);
    }
  }

  /** Waits until so many rows have finished flipping. */
  async waitForRows(count: number): Promise<void> {
    await this.page.waitForFunction(
      ([tiles, coloured, wanted]) =>
        document.querySelectorAll(tiles + coloured).length >=
        wanted * (document.querySelectorAll(tiles).length / 6 || 1),
      [
        TILES,
        '[data-animation=idle]:is([data-state=correct], [data-state=present], [data-state=absent])',
        count,
      ] as const,
      { polling: 20 },
    );
  }

  /** The revealed rows, read without Sidle's reader. */
  async rows(): Promise<Row[]> {
    const tiles = await this.page.$$eval(TILES, (all) =>
      all.map((tile) => [tile.textContent, tile.dataset.state]),
    );
    const codes: Record<string, string> = { correct: 'g', present: 'y', absent: 'x' };
    const columns = tiles.length / 6;
    return Array.from({ length: 6 }, (_, row) => tiles.slice(row * columns, (row + 1) * columns))
      .map((row) => ({
        word: row.map(([letter]) => letter).join(''),
        colours: row.map(([, state]) => codes[state ?? ''] ?? '').join(''),
      }))
      .filter(({ colours }) => colours !== '' && colours.length === columns);
  }

  /** The letters that have no colour yet. */
  async typed(): Promise<string> {
    return (await this.page.locator(`${TILES}[data-state=tbd]`).allTextContents()).join('');
  }

  /** The overlay's count of words left, once it shows one for as many rows as the board has. */
  async count(rows?: number): Promise<number> {
    const shown = this.overlay.locator(
      `[data-testid=count][data-rows="${rows ?? (await this.rows()).length}"]`,
    );
    return Number(await shown.getAttribute('data-count'));
  }

  /** Reveals the overlay's final best guess, confirming if it asks. */
  async reveal(): Promise<string> {
    const word = this.overlay.locator('[data-testid=best-guess][data-final=true]');
    const confirm = this.overlay.getByTestId('confirm');
    await this.overlay.getByTestId('reveal').click();
    await word.or(confirm).waitFor();
    if (await confirm.isVisible()) await confirm.click();
    return (await word.textContent()) ?? '';
  }

  async closeDialog(): Promise<void> {
    await this.page.locator('dialog[open] button[aria-label=Close]').click();
  }
}
