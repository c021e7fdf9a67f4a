// Regenerates docs/images from the built extension, playing on the stand-in, and the web app. Run `npm run build` first.
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { Rig } from '../browser/rig.ts';
import { WebRig } from '../browser/web-rig.ts';
import { tour } from './tour.ts';
import { webTour } from './web-tour.ts';

const PANEL = { width: 340, height: 772 };

/** Each picture is a row of the tour's screens, or of the parts of them that are named in `PARTS`. */
const PICTURES: Record<string, string[]> = {
  hints: ['overlay-count', 'overlay-nudges', 'overlay-scores', 'popup'],
  narrow: ['overlay-bar', 'overlay-badge', 'overlay-opened'],
  panel: ['panel', 'ask-first'],
  'what-if': ['what-if'],
  trap: ['trap'],
  typing: ['typing'],
  review: ['lesson', 'review-row'],
  habits: ['history', 'habits'],
  manual: ['manual', 'impossible'],
  pasted: ['manual-grid', 'manual-pasted'],
  practice: ['practice-choices', 'practice'],
  openers: ['opener', 'opener-pair', 'opener-sheet'],
  welcome: ['welcome'],
  options: ['options'],
  'past-answers': ['import-preview'],
  'web-app': ['web first', 'web hint', 'web review', 'web link'],
  dark: ['dark panel', 'dark review'],
};

const OVERLAY = 'sidle-overlay aside';

const PARTS: Record<string, string> = {
  'overlay-count': OVERLAY,
  'overlay-nudges': OVERLAY,
  'overlay-scores': OVERLAY,
  popup: 'main',
  'what-if': '[data-testid=what-if]',
  'review-row': '[data-testid=row-by-row] ol',
  habits: '[data-testid=habits]',
  welcome: '.sheet',
  'import-preview': '.import-answers',
  options: '.options',
};

async function shoot(name: string, view: Page): Promise<Buffer> {
  await view.emulateMedia({ reducedMotion: 'reduce' });
  if (view.url().includes('sidepanel')) await view.setViewportSize(PANEL);
  if (!name.startsWith('popup')) await view.mouse.move(0, 0);
  await view.locator('.thinking, dd:text-is("…")').first().waitFor({ state: 'detached' });
  if (PARTS[name]) return view.locator(PARTS[name]).screenshot({ animations: 'disabled' });
  await view.evaluate(() => scrollTo(0, 0));
  return view.screenshot({ animations: 'disabled' });
}

async function compose(page: Page, name: string, shots: Buffer[]): Promise<void> {
  const images = shots.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`);
  await page.setContent(`<style>
    div { display: inline-flex; align-items: start; gap: 12px; padding: 12px; background: #dfe2e7 }
    img { border-radius: 12px }
  </style><div>${images.join('')}</div>`);
  const path = fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));
  await page.locator('div').screenshot({ path });
  console.log(`docs/images/${name}.png`);
}

const wanted = new Set(Object.values(PICTURES).flat());
const shots = new Map<string, Buffer>();
const web = await WebRig.launch();
try {
  await webTour(web, {}, async (name, view) => {
    if (wanted.has(`web ${name}`)) shots.set(`web ${name}`, await shoot(name, view));
  });
} finally {
  await web.close();
}
const rig = await Rig.launch();
try {
  for (const dark of [false, true]) {
    await tour(rig, { dark, highContrast: dark }, async (name, view) => {
      const key = dark ? `dark ${name}` : name;
      if (wanted.has(key)) shots.set(key, await shoot(name, view));
    });
  }
  const page = await rig.context.newPage();
  await page.setViewportSize({ width: 1600, height: 1000 });
  for (const [name, screens] of Object.entries(PICTURES)) {
    const row = screens.map((screen) => {
      const shot = shots.get(screen);
      if (!shot) throw new Error(`The tour has no screen called ${screen}`);
      return shot;
    });
    await compose(page, name, row);
  }
} finally {
  await rig.close();
}
