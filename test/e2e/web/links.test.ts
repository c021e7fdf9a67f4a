import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button } from '../../../scripts/browser/panel.ts';
import { enterRows } from '../../../scripts/browser/web-rig.ts';
import { gameToFragment } from '../../../src/formats/link.ts';
import { rowFor } from '../../../src/wordle/position.ts';
import { boardOf, everythingStored, useWeb } from './use-web.ts';

const web = useWeb();

const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const wordsIn = (page: Page, name: string) => card(page, name).locator('.tiles').allTextContents();

test("a link shows squares alone, asks before a word, and stands beside one's own game", async () => {
  const friend = await web().open(
    await web().newDevice({ permissions: ['clipboard-read', 'clipboard-write'] }),
  );
  await enterRows(friend, 'Wordle 1,364 3/6 crate solve shine', 3);
  await button(friend, 'Share').tap();
  await friend.getByText(/^Copied/).waitFor();
  const shared = await friend.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/🟩🟩🟩🟩🟩\n+Skill \d+ · Luck \d+ · Sidle took \d/u);
  expect(shared).not.toMatch(/crate|solve|shine/i);
  const link = shared.split('\n').at(-1);
  expect(link.split('#')[0]).toBe(web().server.url);

  const page = await web().open(undefined, link);
  await page.getByText('14 Mar 2025, puzzle 1,364').waitFor();
  expect(await wordsIn(page, 'Your friend')).toEqual(['', '', '']);
  await card(page, 'Your friend').getByRole('definition').getByText(/^\d+$/).first().waitFor();
  await button(page, 'Show the words').tap();
  await page.getByText('give away the answer').waitFor();
  expect((await page.content()).toLowerCase()).not.toMatch(/crate|solve|shine|\bs correct/);
  expect(await everythingStored(page)).toEqual({});

  await button(page, 'Enter your game').tap();
  await enterRows(page, 'slate=gxxxg shine=ggggg', 2);
  await page.getByTestId('keep-game').getByText('14 Mar 2025').waitFor();
  await button(page, "See it beside your friend's").tap();
  await expect.poll(() => wordsIn(page, 'You')).toEqual(['', '', '']);
  await page.getByRole('heading', { name: 'Well played: you beat your friend!' }).waitFor();
  await button(page, 'Show the words').tap();
  await button(page, 'Show them').tap();
  expect(await wordsIn(page, 'Your friend')).toEqual(['crate', 'solve', 'shine']);
  expect(await wordsIn(page, 'You')).toEqual(['slate', 'shine', '']);
});

test("a friend's puzzle is typed, reviewed and shared, and stands beside one's own game of it", async () => {
  const friend = await web().open(
    await web().newDevice({ permissions: ['clipboard-read', 'clipboard-write'] }),
  );
  await enterRows(friend, 'planet=xxyygx garden=gggggg', 2);
  await button(friend, 'Share').tap();
  await friend.getByText(/^Copied/).waitFor();
  expect(await friend.getByTestId('unknown-word').count()).toBe(0);
  const shared = await friend.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain('🟩'.repeat(6));
  expect(shared).not.toMatch(/planet|garden/i);

  const page = await web().open(undefined, shared.split('\n').at(-1));
  await page.getByText('A friend’s puzzle of 6 letters').waitFor();
  await button(page, 'Enter your game').tap();
  await enterRows(page, 'garden=gggggg', 1);
  await button(page, "See it beside your friend's").tap();
  await page.getByRole('heading', { name: 'Well played: you beat your friend!' }).waitFor();
});

test('a damaged or hostile link gets a message and changes nothing', async () => {
  const page = await web().open();
  await enterRows(page, 'crane=xxxgx', 1);
  await expect.poll(async () => JSON.stringify(await everythingStored(page))).toContain('crane');
  const before = await everythingStored(page);
  const whole = gameToFragment({ date: '2025-03-14', hard: false, rows: [rowFor('shine', 'shine')] });
  for (const fragment of [whole.slice(0, -1), '<img src=x>', '%', 'g9-12']) {
    await page.goto(`${web().server.url}#${fragment}`);
    const message = page.getByTestId('bad-link').getByRole('alert');
    await expect
      .poll(() => message.textContent())
      .toMatch(fragment === 'g9-12' ? /newer version/ : /damaged/);
    await button(page, 'Go to your board').tap();
    await expect.poll(() => boardOf(page)).toEqual(['crane']);
  }
  expect(await everythingStored(page)).toEqual(before);
});

test('the page may run no script but its own files', async () => {
  const page = await web().open();
  await page.addScriptTag({ content: 'document.title = "ran"' }).catch(() => {});
  expect(await page.title()).toBe('Sidle');
  await expect.poll(() => web().errors.join()).toContain('Content Security Policy');
  web().errors.length = 0;
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toMatch(/^default-src 'none'(; [a-z-]+ '(self|none)')+$/);
});

test('a link that is typed into the field opens too', async () => {
  const page = await web().open();
  const fragment = gameToFragment({ date: '2025-03-14', hard: false, rows: [rowFor('shine', 'shine')] });
  await page.getByTestId('row-input').fill(`${web().server.url}#${fragment}`);
  await page.keyboard.press('Enter');
  await page.getByText('14 Mar 2025, puzzle 1,364').waitFor();
});
