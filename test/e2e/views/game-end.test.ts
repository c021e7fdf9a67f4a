import { expect, test } from 'vitest';
import { button, coachAt } from '../../../scripts/browser/panel.ts';
import type { FinishedGame } from '../../../src/storage/games.ts';
import { setSettings, snapshotOf, stored } from '../harness/inspect.ts';
import { drawn, faultsOn, sweep } from '../harness/on-top.ts';
import { useRig } from '../harness/use-rig.ts';

const rig = useRig();

const lastKept = async () => (await stored<FinishedGame[]>(rig(), 'games'))?.at(-1);

async function finished(answer: string, rows: string[]) {
  const game = await rig().openGame({ answer, rows });
  await game.closeDialog();
  return game;
}

test('one press in the overlay shows the review, whether the panel was closed or open on another screen', async () => {
  const game = await finished('shine', ['crate', 'solve', 'shine']);
  const scores = await game.overlay.getByTestId('scores').textContent();
  await expect.poll(async () => (await lastKept())?.skill).toBeDefined();
  const { skill, luck } = await lastKept();
  expect(scores).toMatch(
    new RegExp(`^Skill ${Math.round(skill)} · Luck ${Math.round(luck)} · Sidle took \\d$`),
  );

  const seeReview = () => game.overlay.getByTestId('see-review').click();
  let panel = await rig().openPanel(game);
  await button(panel, 'Learn').click();
  await seeReview();
  await panel.getByTestId('review').waitFor();
  await button(panel, 'Manual').click();
  await panel.getByTestId('row-input').waitFor();
  expect((await snapshotOf(rig(), game)).reviewWanted).toBe(false);
  await panel.close();
  panel = await rig().viewOpenedBy('sidepanel.html', seeReview);
  await panel.locator('[data-screen=game] [data-testid=review]').waitFor();
});

test('the popup scores a lost game, names no word and no result for Sidle, and opens the review', async () => {
  const game = await finished('taunt', ['crisp', 'blimp', 'dodge', 'daunt', 'gaunt', 'haunt']);
  const earlier = await rig().openPanel(game);
  await button(earlier, 'History').click();
  await earlier.getByTestId('games').waitFor();
  await earlier.close();
  const popup = await rig().openPopup(game);
  expect(await popup.getByTestId('scores').textContent()).toMatch(/^Skill \d+ · Luck \d+$/);
  expect((await popup.content()) + (await game.overlay.locator('aside').innerHTML())).not.toMatch(
    /[jtv]aunt/i,
  );
  // The popup closes itself, which may be before the click is reported done.
  const press = () =>
    popup
      .getByTestId('see-review')
      .click()
      .catch((error) => expect(popup.isClosed(), error.message).toBe(true));
  const panel = await rig().viewOpenedBy('sidepanel.html', press);
  await panel.locator('[data-screen=game] [data-testid=review]').waitFor();
});

test('the scores and the button fit every open shape, and an opened badge', async () => {
  const game = await finished('shine', ['crate', 'solve', 'shine']);
  await game.overlay.getByTestId('scores').waitFor();
  const sizes = { card: [1280, 800], bar: [412, 780], slim: [600, 650], block: [667, 375] };
  for (const [shape, size] of Object.entries(sizes)) {
    expect(await sweep(game.page, [size])).toEqual([]);
    expect(await game.overlay.getAttribute('data-shape')).toBe(shape);
    for (const id of ['scores', 'see-review'])
      expect(await game.overlay.getByTestId(id).isVisible()).toBe(true);
  }
  await game.page.setViewportSize({ width: 360, height: 640 });
  await game.overlay.getByTestId('badge').click();
  await game.overlay.getByTestId('scores').waitFor();
  expect((await faultsOn(game.page)).filter((fault) => !fault.endsWith('letter, empty'))).toEqual([]);
});

test('the scores and the button stay in the margin of the game’s statistics, which keep their keys', async () => {
  const game = await rig().openGame({ answer: 'shine', rows: ['crate', 'solve', 'shine'] });
  const { page, overlay } = game;
  const statistics = page.locator('#stats-dialog');
  await statistics.waitFor();
  await overlay.getByTestId('scores').waitFor();
  await expect.poll(() => faultsOn(page)).toEqual([]);
  for (const size of [
    [320, 568],
    [360, 640],
    [412, 780],
    [683, 650],
    [900, 650],
    [667, 375],
  ]) {
    expect(await sweep(page, [size])).toEqual([]);
    for (const id of ['scores', 'see-review'])
      expect(await overlay.getByTestId(id).isVisible(), `${size}`).toBe(true);
  }
  await page.setViewportSize({ width: 412, height: 600 });
  await statistics.locator('> div').evaluate((sheet) => sheet.scrollTo(0, 80));
  expect(await faultsOn(page, false)).toEqual([]);

  await page.setViewportSize({ width: 1280, height: 800 });
  const panel = await rig().viewOpenedBy('sidepanel.html', () => overlay.getByTestId('see-review').click());
  await panel.getByTestId('review').waitFor();
  await page.keyboard.press('Escape');
  await statistics.waitFor({ state: 'detached' });
  expect(await faultsOn(page)).toEqual([]);
});

test('during a game the statistics cover the hints', async () => {
  const { page, overlay } = await rig().openGame({ answer: 'shine', rows: ['crate'] });
  const { x, y } = await overlay.getByTestId('count').boundingBox();
  await page.getByRole('button', { name: 'Statistics' }).click();
  await page.waitForFunction('document.getAnimations().length === 0');
  await drawn(page);
  expect(await page.evaluate(`document.elementFromPoint(${x}, ${y}).closest('dialog')?.id`)).toBe(
    'stats-dialog',
  );
});

const INTO_A_TRAP = ['crane', 'dumpy', 'light'];

test('a trap that nobody asked about is not shown, and leaves the game unaided', async () => {
  await setSettings(rig(), { panelShows: 'count' });
  const game = await rig().openGame({ answer: 'tight' });
  const panel = await rig().openPanel(game);
  for (const word of [...INTO_A_TRAP, 'sight', 'tight']) {
    await game.count();
    await coachAt(panel, (await game.rows()).length);
    expect((await game.overlay.getByTestId('trap').count()) + (await panel.getByTestId('trap').count())).toBe(
      0,
    );
    await game.play(word);
  }
  await expect.poll(lastKept).toMatchObject({ help: 'count' });
});

test('"Coach me afterwards" keeps every view quiet until the game ends', async () => {
  await setSettings(rig(), { helpWhen: 'afterwards', overlayShows: 'guess', popupShows: 'guess' });
  const game = await rig().openGame({ answer: 'tight' });
  for (const word of INTO_A_TRAP) {
    await game.overlay.getByText('No hints unless you ask.').waitFor();
    await game.play(word);
  }
  const popup = await rig().openPopup(game);
  const expectQuiet = async (view) => {
    await view.getByText('No hints unless you ask.').waitFor();
    expect(await view.getByTestId(/count|trap|best-guess|candidates|fact/).count()).toBe(0);
  };
  await expectQuiet(popup);
  await popup.close();
  await expectQuiet(await rig().openPanel(game));
  await expectQuiet(game.overlay);
  await game.play('tight');
  await game.overlay.getByTestId('scores').waitFor();
  await expect.poll(lastKept).toMatchObject({ help: 'none' });
});
