import { expect, test } from 'vitest';
import { button } from '../../../scripts/browser/panel.ts';
import { Rig } from '../../../scripts/browser/rig.ts';

test('installing opens one screen that asks when to help, with Sidle’s shortcuts and that a game tab needs a reload', async ({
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
  await options.getByLabel('Overlay').waitFor();
  await welcome.bringToFront();
  await button(welcome, /^Coach me afterwards/).click();
  await options.getByRole('button', { name: /^Coach me afterwards/, pressed: true }).waitFor();
  expect(await options.getByLabel('Overlay').count()).toBe(0);
  expect(rig.errors).toEqual([]);
});
