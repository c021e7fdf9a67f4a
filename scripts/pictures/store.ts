// Regenerates store/images at the sizes that the stores ask for. Run `npm run build` first.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { type GameOptions, Rig } from '../browser/rig.ts';

const SCREENSHOT = { width: 1280, height: 800 };
const PANEL_WIDTH = 360;
const ICON = readFileSync('assets/icon.svg').toString('base64');
const FONT = readFileSync(
  'node_modules/@fontsource-variable/libre-franklin/files/libre-franklin-latin-wght-normal.woff2',
).toString('base64');

/** Each game, and what the panel must show before its picture is taken. */
const SCENES: Record<string, [GameOptions, string]> = {
  hints: [{ answer: 'mound', rows: ['crane'] }, '[data-testid=suggestions][data-final=true]'],
  trap: [{ answer: 'sight', rows: ['crane', 'might'], dark: true }, '[data-final=true]'],
  review: [{ answer: 'mound', rows: ['crane', 'flung', 'mound'] }, '[data-testid=review]'],
};

async function save(page: Page, name: string, size: typeof SCREENSHOT, html: string): Promise<void> {
  await page.bringToFront();
  await page.setViewportSize(size);
  await page.setContent(`<body style="margin: 0; height: 100vh; display: flex; overflow: hidden">${html}`);
  await page.screenshot({ path: `store/images/${name}.png` });
  console.log(`store/images/${name}.png`);
}

const rig = await Rig.launch();
try {
  await rig.showSuggestionsInPanel();
  const easel = await rig.context.newPage();
  for (const [i, [name, [options, shown]]] of Object.entries(SCENES).entries()) {
    const viewport = { ...SCREENSHOT, width: SCREENSHOT.width - PANEL_WIDTH };
    const game = await rig.openGame({ ...options, date: `2026-03-0${i + 1}`, viewport });
    if (name === 'review') await game.closeDialog();
    const panel = await rig.openPanel(game);
    await panel.setViewportSize({ ...SCREENSHOT, width: PANEL_WIDTH });
    await panel.locator(shown).waitFor();
    let html = '';
    for (const view of [game.page, panel]) {
      await view.emulateMedia({ reducedMotion: 'reduce' });
      const png = await view.screenshot({ animations: 'disabled' });
      html += `<img style="outline: 1px solid #888" src="data:image/png;base64,${png.toString('base64')}">`;
    }
    await panel.close();
    await save(easel, name, SCREENSHOT, html);
  }
  const icon = (size: number): string => `<img width="${size}" src="data:image/svg+xml;base64,${ICON}">`;
  const tile = `<style>@font-face { font-family: Franklin; font-weight: 100 900; src: url(data:font/woff2;base64,${FONT}) }</style><div style="flex: 1; display: flex; gap: 24px; align-items: center; justify-content: center;
    background: #e7ebfd; color: #17181c; font: 800 72px Franklin">${icon(128)}Sidle</div>`;
  await save(easel, 'tile', { width: 440, height: 280 }, tile);
  await save(easel, 'logo', { width: 300, height: 300 }, icon(300));
} finally {
  await rig.close();
}
