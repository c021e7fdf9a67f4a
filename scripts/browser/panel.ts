import type { Locator, Page } from 'playwright-core';

/** The manual board's rows, in its editor or on its scorecard. */
export const BOARD_ROWS = '.editable-row, [data-testid=score-row]';

export function button(view: Page | Locator, name: string | RegExp): Locator {
  return view.getByRole('button', { name, exact: true });
}

/** Opens the menu at the top of the screen, unless it is open. */
export async function openMenu(view: Page): Promise<Locator> {
  const menu = view.getByTestId('menu');
  if ((await menu.getAttribute('open')) === null) await menu.locator('> summary').click();
  return menu;
}

export async function chooseFromMenu(view: Page, name: string | RegExp): Promise<void> {
  await button(await openMenu(view), name).click();
}

/** Gives the manual board its date or its mode, and closes the menu again. */
export async function setPuzzle(
  view: Page,
  { date, hard }: { date?: string; hard?: boolean },
): Promise<void> {
  const menu = await openMenu(view);
  if (date) await menu.getByLabel('Puzzle date').fill(date);
  if (hard !== undefined) await menu.getByLabel('Hard mode').setChecked(hard);
  await view.keyboard.press('Escape');
}

/** The panel's advice, once it is for a board of so many rows. */
export async function coachAt(panel: Page, rows: number): Promise<Locator> {
  const coach = panel.getByTestId('coach').filter({ has: panel.locator(`[data-rows="${rows}"]`) });
  await coach.waitFor();
  return coach;
}

/** The first suggestion for a board of so many rows, once the search is over; says yes if it is asked. */
export async function bestSuggestion(panel: Page, rows: number): Promise<Locator> {
  const coach = await coachAt(panel, rows);
  const best = coach.locator('[data-final=true] [data-word]').first();
  const confirm = coach.getByTestId('confirm');
  if (await coach.getByTestId('reveal').isVisible()) {
    await coach.getByTestId('reveal').click();
    await best.or(confirm).waitFor();
    if (await confirm.isVisible()) await confirm.click();
  }
  await best.waitFor();
  return best;
}

export async function enter(view: Page, label: string | RegExp, text: string): Promise<void> {
  const field = view.getByRole('textbox', { name: label });
  await field.fill(text);
  await field.press('Enter');
}

export async function addRows(panel: Page, ...rows: string[]): Promise<void> {
  for (const row of rows) {
    const count = await panel.locator(BOARD_ROWS).count();
    await enter(panel, /^Word for row|^Or type/, row);
    await panel.locator(BOARD_ROWS).nth(count).waitFor();
  }
}

export function upload(view: Page, label: string, name: string, text: string): Promise<void> {
  return view
    .getByLabel(`${label}: file`)
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

/** Types a word and Enter on the practice board. */
export async function practise(view: Page, word: string): Promise<void> {
  await view.getByRole('region', { name: 'Keyboard' }).waitFor();
  await view.keyboard.type(word);
  await view.keyboard.press('Enter');
}

/** History's games played and won, its current streak and its best. */
export async function standingIn(panel: Page): Promise<number[]> {
  const texts = await panel.locator('[data-testid=headline] dd, [data-testid=record] dd').allTextContents();
  const [, , current, played, won, best] = texts.map((text) => Number(text.replace(',', '')));
  return [played, won, current, best];
}
