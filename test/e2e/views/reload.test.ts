import { expect, test } from 'vitest';
import { button, coachAt, enter } from '../../../scripts/browser/panel.ts';
import { useRig } from '../harness/use-rig.ts';

const rig = useRig();

test("the panel's screen and what-if survive another tab, and being loaded afresh as in Edge", async () => {
  const game = await rig().openGame({ answer: 'shine', rows: ['crate'] });
  let panel = await rig().openPanel(game);
  await coachAt(panel, 1);
  await button(panel, 'What if…').click();
  await enter(panel, 'What if I play…', 'seize');
  await panel.getByTestId('split').waitFor();

  await (await rig().context.newPage()).bringToFront();
  await panel.getByTestId('no-game').waitFor();
  await game.page.bringToFront();
  await panel.getByTestId('split').waitFor();

  await button(panel, 'History').click();
  await panel.getByTestId('no-games').waitFor();
  const placeSaved = (screen: string) =>
    expect
      .poll(async () => JSON.stringify(await panel.evaluate('chrome.storage.session.get()')))
      .toContain(`"screen":"${screen}"`);
  await placeSaved('history');
  await panel.close();
  panel = await rig().openPanel(game);
  await panel.getByTestId('no-games').waitFor();
  await button(panel, 'Game').click();
  await placeSaved('game');
  await panel.reload();
  await panel.getByTestId('split').waitFor();
  expect(await panel.getByLabel('What if I play…').inputValue()).toBe('seize');
});
