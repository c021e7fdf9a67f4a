import { expect, test } from 'vitest';
import { addRows, bestSuggestion, button, coachAt, enter } from '../../../scripts/browser/panel.ts';
import { ACCEPTED_WORDS } from '../../../src/solver/words/lists.ts';
import { rowFor, wordsThatFit } from '../../../src/wordle/position.ts';
import { command, setSettings } from '../harness/inspect.ts';
import { useRig } from '../harness/use-rig.ts';

const rig = useRig();

async function beside(options: Parameters<ReturnType<typeof rig>['openGame']>[0]) {
  const game = await rig().openGame(options);
  const panel = await rig().openPanel(game);
  await coachAt(panel, options?.rows?.length ?? 0);
  return { game, panel };
}

test('hints come in steps, by button or shortcut, and reset with the row', async () => {
  await setSettings(rig(), { panelShows: 'count' });
  const { game, panel } = await beside({ answer: 'shine', rows: ['crate'] });
  const shown = async () => {
    const ids = ['fact', 'letter', 'suggestions', 'candidates'];
    const counts = await Promise.all(ids.map((id) => panel.getByTestId(id).count()));
    return ids.filter((_, i) => counts[i] > 0);
  };
  expect(await shown()).toEqual([]);
  await command(rig(), game, { type: 'next-hint' });
  await expect.poll(shown).toEqual(['fact']);
  expect(await game.overlay.getByTestId('fact').textContent()).toBe(
    await panel.getByTestId('fact').textContent(),
  );
  await button(panel, 'Give me a clue').click();
  expect(await panel.getByTestId('crossword').textContent()).toMatch(
    /^A good word to try, one of \d+ likely: /,
  );
  await button(panel, 'Show one letter').click();
  await expect.poll(shown).toEqual(['fact', 'letter']);
  await button(panel, 'Reveal best guess').click();
  await expect.poll(shown).toEqual(['fact', 'letter', 'suggestions']);
  await button(panel, 'Show the words left').click();
  await panel.getByRole('searchbox').fill('shin');
  await panel.getByRole('option', { name: /^shine/ }).waitFor();
  await game.play('solve');
  await coachAt(panel, 2);
  expect(await shown()).toEqual([]);
});

test('overlay, popup and panel show the same hints, through a reload and a restart of the worker', async () => {
  await setSettings(rig(), { panelShows: 'count' });
  const { game, panel } = await beside({ answer: 'shine', rows: ['crate'] });
  const hintsIn = (view) => view.getByTestId(/^(fact|crossword|letter|best-guess)$/).allTextContents();
  // The popup closes when it loses the focus, so it is loaded afresh for each look.
  const inPopup = async (use) => {
    const popup = await rig().openPopup(game);
    await use(popup);
    await popup.close();
  };
  const allShow = async (count) => {
    await expect.poll(() => hintsIn(panel)).toHaveLength(count);
    const texts = await hintsIn(panel);
    await expect.poll(() => hintsIn(game.overlay)).toEqual(texts);
    await inPopup(async (popup) => {
      await popup.getByTestId('count').waitFor();
      await expect.poll(() => hintsIn(popup)).toEqual(texts);
    });
    return texts;
  };
  await button(game.overlay, 'Give me a nudge').click();
  await allShow(1);
  await inPopup(async (popup) => {
    await button(popup, 'Give me a clue').click();
    await panel.getByTestId('crossword').waitFor();
  });
  const [, firstClue] = await allShow(2);
  await panel.getByTestId('another-clue').click();
  await panel.getByText(/^Another word that fits/).waitFor();
  const asked = await allShow(2);
  expect(asked[1]).not.toBe(firstClue);

  await rig().stopWorker();
  for (const page of [game, panel]) await page.reload();
  expect(await allShow(2)).toEqual(asked);
  await rig().stopWorker();
  await command(rig(), game, { type: 'next-hint' });
  expect((await allShow(3)).slice(0, 2)).toEqual(asked);
  await game.play('solve');
  await coachAt(panel, 2);
  await allShow(0);
});

test('with one word left, no view holds it until the player says yes', async () => {
  await setSettings(rig(), { overlayShows: 'guess' });
  const { game, panel } = await beside({ answer: 'shine', rows: ['crate', 'spine', 'shied'] });
  await game.count(3);
  await button(panel, 'What if…').click();
  await panel.getByTestId('reveal').click();
  await panel.getByTestId('confirm').waitFor();
  expect(`${await panel.content()} ${await game.overlay.locator('aside').innerHTML()}`).not.toMatch(/shine/i);
  await panel.getByTestId('confirm').click();
  expect(await panel.getByTestId('best-guess').textContent()).toBe('shine');
});

test('the whole list scrolls to its end with a few dozen rows in the page', async () => {
  const { panel } = await beside({});
  const list = panel.getByRole('listbox');
  // The words past the first hundred are fetched once the list is in use.
  await list.focus();
  await list.locator(`[aria-setsize="${ACCEPTED_WORDS.length}"]`).first().waitFor();
  await list.evaluate((each) => each.scrollTo(0, each.scrollHeight));
  await panel.locator(`[aria-posinset="${ACCEPTED_WORDS.length}"]`).click();
  await button(panel, /^What if I play/).click();
  await panel.getByTestId('what-if').waitFor();
  expect(await panel.getByRole('option').count()).toBeLessThanOrEqual(40);
});

test('a word left opens to its meaning in sight, in its own row, and those under 1% wait behind a button', async () => {
  const { panel } = await beside({ answer: 'shine', rows: ['crate'] });
  await panel.setViewportSize({ width: 360, height: 640 });
  const list = panel.getByRole('listbox');
  const meaningIsInSight = () =>
    list.locator('[aria-selected=true] .definition').evaluate((text) => {
      const { left, bottom } = [...text.getClientRects()].at(-1);
      return (
        !text.textContent.startsWith('Looking') && document.elementFromPoint(left + 2, bottom - 2) === text
      );
    });
  await bestSuggestion(panel, 1);
  await list.getByRole('option').last().click();
  await expect.poll(meaningIsInSight).toBe(true);
  expect((await list.locator('.figure').allTextContents()).join()).not.toMatch(/0\.\d/);
  await button(panel, /more words under 1%$/).click();
  expect(await list.locator('[aria-selected=true] .figure').textContent()).toMatch(/0\.\d|1\.00/);
  for (const key of ['End', 'PageUp', 'Enter']) await panel.keyboard.press(key);
  await expect.poll(meaningIsInSight).toBe(true);
});

test("what-if judges a typed word, and the game's own row on request", async () => {
  const { game, panel } = await beside({ answer: 'shine', rows: ['crate', 'solve'], hard: true });
  await button(panel, 'What if…').click();
  await enter(panel, 'What if I play…', 'mound');
  await panel.getByText(/Not legal.*1st letter must be S/).waitFor();
  expect(await game.typed()).toBe('');
  await game.page.keyboard.type('spice');
  await button(panel, 'Try SPICE from the game').click();
  await panel.getByText(/^Legal.*row 1/i).waitFor();
  const first = panel.getByTestId('split').getByRole('button').first();
  await first.click();
  const words = await panel.locator('.word-cloud .word').allTextContents();
  const sameColours = wordsThatFit(ACCEPTED_WORDS, [...(await game.rows()), rowFor('spice', words[0])]);
  expect(words.toSorted()).toEqual(sameColours);
  const likely = Number(/(\d+) likely word/.exec(await first.textContent())[1]);
  expect(likely).toBeGreaterThan(0);
  expect(likely).toBeLessThanOrEqual(words.length);
});

test('a trap is named with its odds, and its probe gets out of it', async () => {
  const { game, panel } = await beside({ answer: 'tight', rows: ['crane', 'dumpy', 'light'] });
  await bestSuggestion(panel, 3);
  const trap = panel.getByTestId('trap');
  expect(await trap.textContent()).toMatch(
    /fit _IGHT\. Trying one word after another loses \d+ times in 100/,
  );
  await game.overlay.getByTestId('next-hint').click();
  await game.overlay.getByTestId('trap').waitFor();
  await button(trap, /^Type/).click();
  await button(trap, /^Submit/).click();
  await coachAt(panel, 4);
  expect(await trap.count()).toBe(0);
  expect((await game.rows())[3].word).not.toMatch(/ight$/);
});

test('a suggestion replaces a half-typed row and submits nothing, even on a double click, until Enter', async () => {
  const { game, panel } = await beside({ answer: 'shine', rows: ['crate'] });
  await game.page.keyboard.type('xyz');
  const best = await bestSuggestion(panel, 1);
  const word = (await best.getAttribute('data-word')) as string;
  await best.dblclick({ delay: 100 });
  await button(panel, new RegExp(`^Submit ${word.toUpperCase()}`)).waitFor();
  expect([await game.typed(), (await game.rows()).length]).toEqual([word, 1]);
  await panel.keyboard.press('Enter');
  await game.waitForRows(2);
  expect((await game.rows())[1].word).toBe(word);
});

test('"Play it for me" asks, stops on Stop and on a key in the panel, and plays to the end', async () => {
  await setSettings(rig(), { strategy: 'sweep' });
  const { game, panel } = await beside({ answer: 'jazzy', speed: 1 });
  const start = async () => {
    await button(panel, 'Play it for me').click();
    await button(panel, 'Play to the end').click();
    await panel.getByTestId('auto-playing').waitFor();
  };
  for (const stop of [() => button(panel, 'Stop').click(), () => panel.keyboard.press('x')]) {
    await start();
    await stop();
    await button(panel, 'Play it for me').waitFor();
    await expect.poll(() => game.page.locator('[data-animation^=flip]').count()).toBe(0);
    await coachAt(panel, (await game.rows()).length);
  }
  await start();
  await panel.getByText(/^Solved in/).waitFor();
  expect((await game.rows()).at(-1)?.word).toBe('jazzy');
});

test('manual entry works on any page, repairs a board, and survives closing the panel', async () => {
  const elsewhere = await rig().openPage('welcome.html');
  let panel = await rig().openPanel(elsewhere);
  await button(panel, 'Enter a board by hand').click();
  await addRows(panel, 'CRANE');
  for (let clicks = 0; clicks < 2; clicks++) await button(panel, /^Row 1, 4th letter/).click();
  const fits = wordsThatFit(ACCEPTED_WORDS, [{ word: 'crane', colours: 'xxxgx' }]);
  await panel.locator(`[data-count="${fits.length}"]`).waitFor();
  await addRows(panel, 'bound=xggxg');
  await button(panel, 'Row 2: mark N correct').click();
  await bestSuggestion(panel, 2);
  await panel.close();
  panel = await rig().openPanel(elsewhere);
  expect(await (await coachAt(panel, 2)).getAttribute('data-position')).toMatch(/crane=xxxgx bound=xgggg$/);
  await button(panel, 'Undo').click();
  await panel.getByTestId('repairs').waitFor();
});

test('an unreadable board leads to manual entry', async () => {
  const { game, panel } = await beside({ answer: 'shine', rows: ['crate'] });
  await game.page
    .getByTestId('tile')
    .last()
    .evaluate((tile) => tile.remove());
  await button(panel.getByTestId('unreadable'), 'Enter a board by hand').click();
  await addRows(panel, 'crate=xxxxg');
  await (await bestSuggestion(panel, 1)).click();
  await button(panel, /^Row 2, 1st letter/).waitFor();
});
