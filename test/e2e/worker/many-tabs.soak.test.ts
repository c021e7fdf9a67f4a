import { inContentScript, inside } from '../../../scripts/browser/inside.ts';
import { addDays } from '../../../src/wordle/dates.ts';
import { sending } from '../harness/inspect.ts';
import { useRig } from '../harness/use-rig.ts';
import { expectedHint, expectOnlyOwnCounts, positionOf, recordCounts, shownHint } from './expected.ts';

const rig = useRig();
const DATE = '2024-05-05';

test('ten tabs each get the advice for their own game, and the panel follows the one in front', async () => {
  await inside(rig(), 'changeSettings', { overlayShows: 'guess' });
  const answers = ['abbey', 'shore', 'light', 'mound', 'cigar', 'vivid', 'tepid', 'flock', 'nasty', 'queen'];
  const tabs = [];
  for (const [i, answer] of answers.entries()) {
    const date = addDays(DATE, i);
    const game = await rig().openGame({ answer, date });
    await game.count();
    await recordCounts(game);
    tabs.push({ game, answer, date });
  }
  await Promise.all(tabs.map(({ game }) => game.play('crane')));
  for (const tab of tabs) {
    tab.hint = expectedHint(positionOf(tab.answer, ['crane'], tab.date));
    await expect.poll(() => shownHint(tab.game)).toEqual(tab.hint);
    await expectOnlyOwnCounts(tab.game, tab.answer, ['crane'], tab.date);
  }

  const panel = await rig().openPanel(tabs[0].game);
  for (const { game, hint } of tabs) {
    await game.page.bringToFront();
    await expect.poll(() => panel.getByTestId('count').getAttribute('data-count')).toBe(String(hint.count));
  }
});

test('ten tabs and a page that write at once lose nothing', async () => {
  const dates = Array.from({ length: 30 }, (_, i) => addDays(DATE, i));
  const tabs = [];
  for (let i = 0; i < 10; i++) tabs.push(await rig().openGame({ date: DATE }));
  for (const tab of tabs) await tab.count();
  const won = (date) => ({ type: 'game-finished', game: positionOf('abbey', ['abbey'], date) });
  await Promise.all([
    ...tabs.map(({ page }, i) => inContentScript(rig(), page, sending(won(dates[i])))),
    ...dates.slice(10).map((date) => inside(rig(), 'addPastAnswers', [{ date, answer: 'abbey' }])),
  ]);
  const stored = [...(await inside(rig(), 'gamesStore')), ...(await inside(rig(), 'pastAnswersStore'))];
  expect(stored.map(({ date }) => date).sort()).toEqual(dates);
});
