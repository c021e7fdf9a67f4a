import type { GameTab } from '../../browser/game-tab.ts';

/** Milliseconds from the last tile's colour until the overlay holds a word. */
export interface Latency {
  first: number;
  final: number;
}

/** A quick typist's pace. */
const KEY_MS = 100;
const TILES = "document.querySelectorAll('#wordle-app-game [data-testid=tile]')";

// Text rather than a function, to which the TypeScript loader would add helpers that the page lacks.
const stopwatch = (row: number, length: number): string => `self.latency = new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error('No final hint for row ${row} within a minute')), 60000);
  const tile = ${TILES}[${row * length - 1}];
  const overlay = document.querySelector('sidle-overlay').shadowRoot;
  let coloured, first;
  // An observer of ours might run after Sidle's, and so start the clock late.
  const set = (dataset, name, value) => {
    if (name === 'state' && !['empty', 'tbd'].includes(value)) coloured ??= performance.now();
    return Reflect.set(dataset, name, value);
  };
  Object.defineProperty(tile, 'dataset', { value: new Proxy(tile.dataset, { set }) });
  const observer = new MutationObserver(() => {
    const word = overlay.querySelector('[data-testid=best-guess]');
    if (!word || !overlay.querySelector('[data-testid=count][data-rows="${row}"]')) return;
    first ??= performance.now() - coloured;
    if (word.dataset.final !== 'true') return;
    observer.disconnect();
    resolve({ first, final: performance.now() - coloured });
  });
  observer.observe(overlay, { subtree: true, childList: true, attributes: true });
}); null`;

/** Plays the word as row number `row`. The overlay must be set to show its best guess unasked. */
export async function timeRow({ page }: GameTab, word: string, row: number): Promise<Latency> {
  await page.evaluate(stopwatch(row, word.length));
  await page.keyboard.type(word, { delay: KEY_MS });
  await page.keyboard.press('Enter');
  const latency = (await page.evaluate('self.latency')) as Latency;
  if (Number.isNaN(latency.first)) throw new Error("The last tile's colour was not seen");
  return latency;
}
