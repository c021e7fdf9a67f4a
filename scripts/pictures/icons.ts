// Draws assets/icon.svg at each size that the browsers and their stores ask for.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { findChromium } from '../browser/find.ts';

const ICONS = [
  ...[16, 32, 48, 96, 128].map((size) => ({ file: `public/icon/${size}.png`, size, style: '' })),
  ...[192, 512].map((size) => ({ file: `web/icon-${size}.png`, size, style: '' })),
  // A phone cuts this one to a shape of its own, so the mark keeps clear of its edges.
  { file: 'web/icon-maskable.png', size: 512, style: 'padding: 14%; background: #2f45c5' },
];
const ASSETS = new URL('../../assets/', import.meta.url);

const browser = await chromium.launch({ executablePath: await findChromium() });
try {
  const page = await browser.newPage();
  const svg = await readFile(new URL('icon.svg', ASSETS), 'utf8');
  for (const { file, size, style } of ICONS) {
    await page.setContent(`<body style="margin: 0; ${style}">${svg}`);
    await page.setViewportSize({ width: size, height: size });
    const path = fileURLToPath(new URL(file, ASSETS));
    await page.screenshot({ path, omitBackground: true });
  }
} finally {
  await browser.close();
}
