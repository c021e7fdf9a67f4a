import { clientsPage } from '../../../scripts/browser/inside.ts';
import { useRig } from '../harness/use-rig.ts';

const rig = useRig();

const rowsIn = (panel) => panel.getByTestId('count').getAttribute('data-rows');

test('a view follows its tab through a reload, away from the game and back', async () => {
  const page = await clientsPage(rig());
  await page.evaluate(() => {
    sidle.watchActiveTab((tab) => Object.assign(self, { tab }), new AbortController().signal);
  });
  const seen = () =>
    page.evaluate(() => tab.snapshot?.game.position?.rows.length ?? tab.snapshot?.game.kind ?? tab.kind);

  const game = await rig().openGame({ answer: 'abbey', start: false });
  await expect.poll(seen).toBe('waiting');
  await game.start();
  await game.play('crane');
  await expect.poll(seen).toBe(1);
  await game.page.reload();
  await expect.poll(seen).toBe('waiting');
  await game.start();
  await expect.poll(seen).toBe(1);
  await game.page.goto('https://www.nytimes.com/section/world');
  await expect.poll(seen).toBe('no-game');
  await game.page.goBack({ waitUntil: 'commit' });
  await expect.poll(seen).toBeOneOf([1, 'waiting']);
  await game.page.close();
  await expect.poll(seen).toBe('no-game');
});

test("a panel stays with its own window's game when another window has the focus", async () => {
  const here = await rig().openGame({ answer: 'abbey', date: '2024-05-05', rows: ['crane'] });
  const there = await rig().openGame({ answer: 'shore', date: '2024-05-06', rows: ['crane', 'moist'] });
  const panel = await rig().openPanel(there);
  await expect.poll(() => rowsIn(panel)).toBe('2');

  await (await rig().extensionPage()).evaluate(async () => {
    const [{ id }] = await chrome.tabs.query({ active: true, currentWindow: true });
    await chrome.windows.create({ tabId: id, focused: true });
  });
  await here.page.bringToFront();
  await expect.poll(() => rowsIn(panel)).toBe('1');
  await there.page.bringToFront();
  await there.play('fluid');
  await here.play('bleat');
  await expect.poll(() => rowsIn(panel)).toBe('2');
});

test("a panel asks the game's tab for a game, and never the tab that prints a sheet", async () => {
  const panel = await rig().openPanel(await rig().openGame());
  await panel.addInitScript(() => {
    const { connect } = chrome.tabs;
    self.asked = new Set();
    chrome.tabs.connect = (tabId, info) => {
      asked.add(tabId);
      return connect(tabId, info);
    };
  });
  await panel.reload();
  await panel.getByTestId('count').waitFor();
  await panel.evaluate(() => chrome.tabs.create({ url: 'opener-sheet.html?word=trace' }));
  await panel.getByTestId('no-game').waitFor();
  expect(await panel.evaluate(() => asked.size)).toBe(1);
});
