// What the two browsers' phone tests share: a build without the APIs that phones lack, and a game played by touch.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { findFaults } from '../harness/on-top.ts';

export const PHONE = { width: 360, height: 640 };

/** Runs before each script. Firefox for Android also refuses a new tab that names its opener. */
const PRELUDE = `for (const api of [globalThis.browser, globalThis.chrome]) {
  for (const name of ['commands', 'windows', 'sidePanel', 'sidebarAction'])
    if (api) Object.defineProperty(api, name, { value: undefined, configurable: true });
  const create = api?.tabs?.create;
  if (create) api.tabs.create = (tab, ...rest) => {
    if ('openerTabId' in tab) throw new Error('openerTabId is not supported');
    return create(tab, ...rest);
  };
}
`;

/** A copy of a build that has no shortcuts, windows or side panel. */
export function phoneBuild(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'sidle-phone-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  cpSync(new URL(`../../../.output/${name}`, import.meta.url), folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, file);
    if (file.endsWith('.js')) writeFileSync(path, PRELUDE + readFileSync(path, 'utf8'));
  }
  return folder;
}

/** A tab as either driver gives it. */
export interface Tab {
  evaluate(script: string): Promise<unknown>;
  touchscreen: { tap(x: number, y: number): Promise<void> };
  bringToFront(): Promise<void>;
}

/** The first visible match, in the page or the overlay, that has this text. */
const find = (selector: string, text = '') => `[document, document.querySelector('sidle-overlay')?.shadowRoot]
  .flatMap((root) => [...(root?.querySelectorAll(${JSON.stringify(selector)}) ?? [])])
  .find((each) => each.checkVisibility() && each.textContent.includes(${JSON.stringify(text)}))`;

export const id = (name: string) => `[data-testid=${name}]`;
export const textOf = (tab: Tab, selector: string) => tab.evaluate(`${find(selector)}?.textContent`);
export const rowsCounted = (tab: Tab) => tab.evaluate(`${find(id('count'))}?.dataset.rows`);

/** Taps an element once it has come to rest, and gives its size. */
export async function tap(tab: Tab, selector: string, text = ''): Promise<{ width: number; height: number }> {
  const resting = `(async () => {
    const measure = () => JSON.stringify(${find(selector, text)}?.getBoundingClientRect());
    ${find(selector, text)}?.scrollIntoView({ block: 'nearest' });
    const before = measure();
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return before === measure() ? before : undefined;
  })()`;
  let found: string;
  await expect
    .poll(async () => (found = (await tab.evaluate(resting)) as string), { message: selector + text })
    .toBeTruthy();
  const { x, y, width, height } = JSON.parse(found);
  await tab.touchscreen.tap(x + width / 2, y + height / 2);
  return { width, height };
}

async function tapWithThumb(game: Tab, selector: string, text = '') {
  const { width, height } = await tap(game, selector, text);
  expect(Math.min(width, height), selector + text).toBeGreaterThanOrEqual(44);
}

const faults = (game: Tab) => game.evaluate(`(${findFaults})(true)`) as Promise<string[]>;

/** Plays the first row on the game's keys, and the rest as the overlay reveals them. Gives the words played. */
export async function winByTouch(game: Tab, opener: string, answer: string): Promise<string[]> {
  await expect.poll(() => rowsCounted(game)).toBe('0');
  const hasTypeface = `[...document.fonts].some((face) => /Sidle/.test(face.family) && face.status === 'loaded')`;
  await expect.poll(() => game.evaluate(hasTypeface)).toBe(true);
  for (const key of `${opener}↵`) await tap(game, `[data-key="${key}"]`);
  const words = [opener];
  while (words.at(-1) !== answer) {
    await expect.poll(() => rowsCounted(game)).toBe(String(words.length));
    expect(await faults(game)).toEqual([]);
    await tap(game, id('badge'));
    await tapWithThumb(game, id('reveal'));
    const best = () => textOf(game, `${id('best-guess')}[data-final=true]`);
    await expect.poll(async () => (await textOf(game, id('confirm'))) ?? best()).toBeTruthy();
    if (await textOf(game, id('confirm'))) await tapWithThumb(game, id('confirm'));
    await expect.poll(best).toBeTruthy();
    words.push(String(await best()).toLowerCase());
    // Opened by a tap, it may lie over unused rows and the keys, but never over a played row.
    expect((await faults(game)).filter((fault) => /letter, (?!empty)|cuts off|outside/.test(fault))).toEqual(
      [],
    );
    await tapWithThumb(game, 'aside button', 'Type it');
    await tapWithThumb(game, 'aside button', 'Submit');
  }
  return words;
}

/** Opens the overlay if it is folded, and taps one of its buttons. */
export async function tapInOverlay(game: Tab, name: string) {
  await expect.poll(async () => (await textOf(game, id('badge'))) ?? textOf(game, id(name))).toBeDefined();
  if (await textOf(game, id('badge'))) await tap(game, id('badge'));
  await tapWithThumb(game, id(name));
}
