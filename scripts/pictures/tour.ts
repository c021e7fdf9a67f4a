import type { Page } from 'playwright-core';
import { inside } from '../browser/inside.ts';
import { addRows, bestSuggestion, button, coachAt, enter, upload } from '../browser/panel.ts';
import type { Rig } from '../browser/rig.ts';
import { pastingAndPractice } from './boards.ts';
import { openerScreens } from './openers.ts';
import { tourHistory } from './tour-review.ts';

/** Called on each screen. An overlay's `view` is the game's tab, and its name begins with `overlay`. */
export type Visit = (name: string, view: Page) => Promise<void>;

export interface Look {
  dark: boolean;
  highContrast?: boolean;
}

/** An archive game, so that its advice is the same on any day. */
const DATE = '2025-03-14';

async function aGame(rig: Rig, look: Look, visit: Visit): Promise<void> {
  const game = await rig.openGame({ ...look, date: DATE, answer: 'shine', start: false });
  const panel = await rig.openPanel(game);
  await panel.getByTestId('waiting').waitFor();
  await visit('waiting', panel);
  await game.start();
  await bestSuggestion(panel, 0);
  await visit('opening', panel);
  await button(panel, /^Hint when I ask/).click();
  await panel.getByTestId('help-question').waitFor({ state: 'detached' });
  await inside(rig, 'changeSettings', { panelShows: 'candidates' });
  await game.play('crate', 'solve');
  await bestSuggestion(panel, 2);
  await game.overlay.locator('[data-rows="2"]').waitFor();
  await visit('overlay-count', game.page);
  await visit('panel', panel);
  await game.overlay.getByTestId('next-hint').click();
  await game.overlay.getByTestId('next-hint').click();
  await game.overlay.getByTestId('next-hint').click();
  await game.overlay.getByTestId('letter').waitFor();
  await visit('overlay-nudges', game.page);
  await game.reveal();
  await game.overlay.locator('[data-final=true]').waitFor();
  await visit('overlay-guess', game.page);
  await panel.getByRole('option').first().click();
  await panel.getByTestId('chosen-meaning').filter({ hasNotText: 'Looking it up' }).waitFor();
  await visit('words-left', panel);
  await button(panel, 'What if…').click();
  await enter(panel, 'What if I play…', 'seize');
  await panel.getByTestId('split').getByRole('button').nth(1).click();
  await visit('what-if', panel);
  await button(panel, 'What if…').click();
  await (await bestSuggestion(panel, 2)).click();
  await button(panel, /^Submit/).waitFor();
  await button(panel, 'Play it for me').click();
  await visit('typing', panel);
  for (let i = 0; i < 5; i++) await game.page.keyboard.press('Backspace');
  await game.play('spine', 'shied');
  await (await coachAt(panel, 4)).getByTestId('reveal').click();
  await visit('ask-first', panel);
  await game.overlay.locator('[data-rows="4"]').waitFor();
  await game.overlay.getByTestId('confirm').waitFor();
  await visit('overlay-ask-first', game.page);
  await game.play('shine');
  await panel.getByTestId('review').waitFor();
  await visit('review', panel);
  await game.closeDialog();
  await game.overlay.getByTestId('scores').waitFor();
  await visit('overlay-scores', game.page);
  await button(panel, 'History').click();
  await tourHistory(panel, DATE, visit);
}

async function aLoss(rig: Rig, look: Look, visit: Visit): Promise<void> {
  const game = await rig.openGame({ ...look, date: DATE, answer: 'taunt', rows: ['crisp', 'daunt'] });
  const panel = await rig.openPanel(game);
  await bestSuggestion(panel, 2);
  await visit('trap', panel);
  await game.overlay.getByTestId('next-hint').click();
  await game.overlay.getByTestId('trap').waitFor();
  await visit('overlay-trap', game.page);
  await game.play('gaunt', 'haunt', 'jaunt', 'vaunt');
  await panel.getByTestId('review').waitFor();
  await visit('lost', panel);
  const popup = await rig.openPopup(game);
  await popup.getByTestId('scores').waitFor();
  await visit('popup-scores', popup);
  await popup.close();
}

async function aNarrowWindow(rig: Rig, look: Look, visit: Visit): Promise<void> {
  const viewport = { width: 412, height: 780 };
  const game = await rig.openGame({ ...look, date: DATE, answer: 'shine', rows: ['crate'], viewport });
  await game.count(1);
  await game.overlay.getByTestId('next-hint').click();
  await visit('overlay-bar', game.page);
  await game.page.setViewportSize({ width: 360, height: 640 });
  await game.overlay.getByTestId('badge').waitFor();
  await visit('overlay-badge', game.page);
  await game.overlay.getByTestId('badge').click();
  await visit('overlay-opened', game.page);
  await game.page.setViewportSize(viewport);
  await game.reveal();
  await visit('overlay-bar-guess', game.page);
  await game.overlay.getByTestId('collapse').click();
  await button(game.overlay, 'Show Sidle').waitFor();
  await visit('overlay-collapsed', game.page);
}

async function anUnreadableBoard(rig: Rig, look: Look, visit: Visit): Promise<void> {
  const game = await rig.openGame({ ...look, date: DATE, answer: 'shine', rows: ['crate'] });
  const popup = await rig.openPopup(game);
  await popup.getByTestId('reveal').click();
  await popup.locator('[data-final=true]').waitFor();
  await visit('popup', popup);
  await popup.close();
  const panel = await rig.openPanel(game);
  await game.page
    .locator('[aria-label="Row 3"] [data-testid=tile]')
    .first()
    .evaluate((tile) => tile.remove());
  await panel.getByText('See the report').click();
  await visit('unreadable', panel);
  await visit('overlay-unreadable', game.page);
}

async function awayFromTheGame(rig: Rig, { dark }: Look, visit: Visit): Promise<void> {
  const lit = async (opening: Promise<Page>): Promise<Page> => {
    const view = await opening;
    await view.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
    await view.locator(`html[data-theme=${dark ? 'dark' : 'light'}]`).waitFor();
    return view;
  };
  // These two pages are shown as a new player has them.
  await (await rig.extensionPage()).evaluate('chrome.storage.local.remove("settings")');
  const welcome = await lit(rig.openPage('welcome.html'));
  await welcome.locator('kbd').first().waitFor();
  await visit('welcome', welcome);
  const options = await lit(rig.openOptions());
  await options.getByRole('switch', { name: 'My games' }).waitFor();
  await visit('options', options);
  await options.getByText('Advanced', { exact: true }).click();
  await visit('options-advanced', options);
  await upload(
    options,
    'Import a file',
    'answers.txt',
    'All answers\nWordle 1 ABBEY\nWordle 2 GEESE\nWordle 3 MOUN\n',
  );
  await options.getByTestId('import-preview').waitFor();
  await visit('import-preview', options);
  await button(options, 'Import 2 answers').click();
  await options.getByText(/^Added/).waitFor();
  await visit('past-answers', options);
  const popup = await lit(rig.openPopup(options));
  await popup.getByTestId('no-game').waitFor();
  await visit('popup-away', popup);
  await popup.close();
  const panel = await lit(rig.openPanel(options));
  await panel.getByTestId('no-game').waitFor();
  await visit('no-game', panel);
  await button(panel, 'Manual').click();
  await addRows(panel, 'crane=xxyxy', 'split=xxyxy');
  await bestSuggestion(panel, 2);
  await visit('manual', panel);
  await addRows(panel, 'metal=xgggx');
  await panel.getByTestId('repairs').waitFor();
  await visit('impossible', panel);
  await options.evaluate('chrome.storage.local.set({ games: "damaged" })');
  await button(panel, 'History').click();
  await panel.getByTestId('notice').waitFor();
  await visit('notice', panel);
}

async function anOpener(rig: Rig, look: Look, visit: Visit): Promise<void> {
  const panel = await rig.openPanel(await rig.openGame({ ...look, date: DATE, answer: 'shine' }));
  await openerScreens(panel, visit);
  await visit(
    'opener-sheet-tab',
    await rig.viewOpenedBy('opener-sheet.html', () => button(panel, 'Print').click()),
  );
}

/** Walks through every screen, for the accessibility tests and for the user guide's pictures. */
export async function tour(rig: Rig, look: Look, visit: Visit): Promise<void> {
  for (const scene of [
    aGame,
    aLoss,
    aNarrowWindow,
    anUnreadableBoard,
    pastingAndPractice,
    anOpener,
    awayFromTheGame,
  ]) {
    await rig.reset();
    await rig.showSuggestionsInPanel();
    await scene(rig, look, visit);
  }
}
