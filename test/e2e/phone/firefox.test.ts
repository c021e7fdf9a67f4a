import { GAME_URL } from '../../../scripts/stand-in/site.ts';
import { useFirefox } from '../firefox/firefox.ts';
import { tabOpenedBy } from '../firefox/game.ts';
import { id, PHONE, phoneBuild, rowsCounted, tap, tapInOverlay, textOf, winByTouch } from './phone.ts';

/** A touch screen and no mouse. */
const firefox = useFirefox(phoneBuild('firefox-mv3'), {
  'dom.w3c_touch_events.enabled': 1,
  'ui.primaryPointerCapabilities': 1,
  'ui.allPointerCapabilities': 1,
});

test('a whole game is won by touch, with the panel following it as a tab, and reviewed', async () => {
  const welcome = await firefox.openPage('welcome.html');
  expect(await welcome.evaluate('String(browser.commands ?? browser.windows ?? browser.sidebarAction)')).toBe(
    'undefined',
  );
  firefox.site.page.speed = 20;
  firefox.site.answers.set('2024-01-01', 'mound');
  const game = await firefox.browser.newPage();
  await game.setViewport(PHONE);
  await game.goto(GAME_URL.replace('index.html', '2024-01-01'));
  await tap(game, id('Play'));
  await expect.poll(() => rowsCounted(game)).toBe('0');

  const panel = await tabOpenedBy(firefox.browser, () => tapInOverlay(game, 'open-panel'));
  await expect.poll(() => rowsCounted(panel)).toBe('0');
  await tap(panel, 'button', 'Back to the game');
  await expect.poll(() => game.evaluate('document.hidden')).toBe(false);

  const words = await winByTouch(game, 'crane', 'mound');
  await tap(game, 'dialog[open] [aria-label=Close]');
  await expect.poll(() => rowsCounted(game)).toBe(String(words.length));
  await expect.poll(() => textOf(panel, id('scorecard'))).toBeTruthy();
  const review = await tabOpenedBy(firefox.browser, () => tapInOverlay(game, 'see-review'));
  await expect.poll(() => textOf(review, id('scorecard'))).toBeTruthy();
});
