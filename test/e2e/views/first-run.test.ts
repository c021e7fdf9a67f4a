import { expect, test } from 'vitest';
import { inside } from '../../../scripts/browser/inside.ts';
import { button, standingIn } from '../../../scripts/browser/panel.ts';
import { Rig } from '../../../scripts/browser/rig.ts';
import { totalsOf } from '../../../scripts/stand-in/account.ts';
import { localDate } from '../../../src/wordle/dates.ts';
import { accountWith, expectedLines, linesOf } from '../../extension/sync/accounts.ts';
import { knowAllBut } from '../harness/synced.ts';

test('installing opens one screen that asks when to help, and whose Start brings the account’s games', async ({
  onTestFinished,
}) => {
  const rig = await Rig.launch();
  onTestFinished(() => rig.close());
  const welcome = await rig.viewOpenedBy('welcome.html', async () => {});
  await welcome.getByText('Reload that tab').waitFor();
  await expect
    .poll(() => welcome.locator('kbd').allTextContents())
    .toEqual([expect.stringMatching(/J$/), expect.stringMatching(/K$/)]);
  const options = await rig.viewOpenedBy('options.html', () => button(welcome, /opener/).click());
  await options.getByLabel('Overlay').waitFor({ state: 'attached' });
  await welcome.bringToFront();
  await button(welcome, /^Coach me afterwards/).click();
  await options.getByRole('button', { name: /^Coach me afterwards/, pressed: true }).waitFor();
  expect(await options.getByLabel('Overlay').count()).toBe(0);

  const { site } = rig;
  site.today = localDate();
  site.account = accountWith(site, 3, site.today);
  await knowAllBut(rig, 20);
  const game = await rig.openGame();
  await game.overlay.getByTestId('reveal').waitFor();
  expect(site.calls()).toEqual([]);
  await welcome.getByTestId('start').click();
  const panel = await rig.openPanel(game);
  await button(panel, 'History').click();
  await panel.getByText('Sidle has the rows of 3 games.').waitFor();
  const { played, won, current, best } = totalsOf(site.account, (date) => site.answerOn(date), site.today);
  expect(await standingIn(panel)).toEqual([played, won, current, best]);
  expect(linesOf(await inside(rig, 'gamesStore'))).toEqual(expectedLines(site));
  expect(site.datesRequested().filter((date) => date >= site.today)).toEqual([]);
  expect(rig.errors).toEqual([]);
});
