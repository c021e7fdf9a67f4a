// From version 148 Chrome has a `browser` of its own, and webextension-polyfill stands aside. Here the
// build runs without it, as in Chrome 116 to 147.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { inContentScript } from '../../scripts/browser/inside.ts';
import { BUILT_EXTENSION } from '../../scripts/browser/launch.ts';
import { bestSuggestion, button } from '../../scripts/browser/panel.ts';
import { Rig } from '../../scripts/browser/rig.ts';
import { outcomeOf } from '../../src/wordle/position.ts';
import { stored } from './harness/inspect.ts';

/** Runs before each script. The polyfill calls `chrome.*` with a callback, so counting those shows it at work. */
const PRELUDE = `if (self.callbacks === undefined) {
  self.callbacks = 0;
  self.browser = undefined;
  for (const [api, name] of [[chrome.runtime, 'sendMessage'], [chrome.storage.local, 'get']]) {
    const call = api[name].bind(api);
    api[name] = (...args) => {
      if (typeof args.at(-1) === 'function') self.callbacks++;
      return call(...args);
    };
  }
}
`;

function buildWithoutNativeBrowser() {
  const folder = mkdtempSync(join(tmpdir(), 'sidle-polyfill-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(BUILT_EXTENSION, folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (name.endsWith('.js')) writeFileSync(path, PRELUDE + readFileSync(path, 'utf8'));
  }
  return folder;
}

test('through the polyfill, an option is saved, and overlay and panel win a game that is kept', async () => {
  const rig = await Rig.launch({ extension: buildWithoutNativeBrowser(), args: inject('chromiumFlags') });
  onTestFinished(() => rig.close());
  await (await rig.openOptions()).getByRole('switch', { name: 'Curated mode' }).check();
  const game = await rig.openGame({ answer: 'mound', date: '2024-05-04' });
  await expect.poll(() => game.count()).toBe(2315);
  await game.play(await game.reveal());

  const panel = await rig.viewOpenedBy('sidepanel.html', () =>
    game.overlay.getByTestId('open-panel').click(),
  );
  for (let rows = 1; outcomeOf(await game.rows()) === 'playing'; rows++) {
    await (await bestSuggestion(panel, rows)).click();
    await button(panel.getByTestId('suggestions'), /^Submit/).click();
    await game.waitForRows(rows + 1);
  }
  await panel.getByText(/^Solved in/).waitFor();
  await expect.poll(() => stored(rig, 'games')).toHaveLength(1);

  expect(await inContentScript(rig, game.page, 'self.callbacks')).toBeGreaterThan(0);
  expect(await panel.evaluate('self.callbacks')).toBeGreaterThan(0);
  expect(await rig.context.serviceWorkers()[0].evaluate('self.callbacks')).toBeGreaterThan(0);
  expect(rig.errors).toEqual([]);
});
