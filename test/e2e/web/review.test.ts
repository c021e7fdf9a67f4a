import sharp from 'sharp';
import { expect, test } from 'vitest';
import { button, chooseFromMenu } from '../../../scripts/browser/panel.ts';
import { enterRows } from '../../../scripts/browser/web-rig.ts';
import { everythingStored, reloadOnceSaved, useWeb } from './use-web.ts';

const web = useWeb();

const SIX_ROWS = 'stare=xxxxx cloud=xxyyg bound=xgggg found=xgggg hound=xgggg';
const QUICK = 'crane=xxxgx mound=ggggg';

async function reviewed(game: string, options = {}, script = '') {
  const device = await web().newDevice(options);
  await device.addInitScript(script);
  const page = await web().open(device);
  await enterRows(page, game, game.split(' ').length);
  await page.getByTestId('review').waitFor();
  return page;
}

test.each(['mound=ggggg', 'pound=xgggg'])(
  'the verdict, two boards of six rows and the scores fit 360x640, after %s',
  async (last) => {
    const page = await reviewed(`${SIX_ROWS} ${last}`);
    const card = page.getByTestId('scorecard');
    expect(await card.locator('.tile').count()).toBe(60);
    const header = await page.locator('.screen-header').boundingBox();
    const bar = await page.getByRole('navigation', { name: 'Screens' }).boundingBox();
    expect([await page.evaluate('scrollY'), header.y >= 0, bar.y + bar.height]).toEqual([0, true, 640]);
    for (const part of await card.locator('.verdict, .board, dd, .meter').all()) {
      const { x, y, width, height } = await part.boundingBox();
      expect(y).toBeGreaterThanOrEqual(header.y + header.height);
      expect(y + height).toBeLessThanOrEqual(bar.y);
      expect(x + width).toBeLessThanOrEqual(360);
    }
    expect((await card.locator('.tile').first().boundingBox()).width).toBeGreaterThan(26);
  },
);

test('a good game is celebrated once, and can be deleted from its menu', async () => {
  const page = await reviewed(QUICK, { reducedMotion: 'no-preference' });
  const celebration = page.getByTestId('celebration');
  await celebration.waitFor();
  await reloadOnceSaved(page);
  await page.getByTestId('review').waitFor();
  expect(await celebration.count()).toBe(0);
  await button(page, 'History').tap();
  await button(page, /^Review /)
    .first()
    .tap();
  await page.getByRole('region', { name: 'A past game' }).getByTestId('review').waitFor();
  expect(await celebration.count()).toBe(0);

  await button(page, 'Today').tap();
  await chooseFromMenu(page, 'Delete this game');
  await button(page, 'Delete it').tap();
  await expect.poll(async () => (await everythingStored(page)).games.data).toEqual([]);
  await button(page, 'Read a screenshot').waitFor();
});

/** A share sheet that takes files or refuses them, and a note of all that is written on a canvas. */
const sheet = (takesFiles: boolean) => `
  navigator.canShare = ({ files }) => ${takesFiles} || !files;
  navigator.share = async ({ text, files = [] }) => {
    const bytes = files[0] && [...new Uint8Array(await files[0].arrayBuffer())];
    self.shared = { text, types: files.map(({ type }) => type), bytes };
  };
  self.written = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...given) {
    written.push(given[0]);
    fillText.apply(this, given);
  };`;

test('one tap shares the text and a picture, whose squares are the game’s and bear no letter', async () => {
  const page = await reviewed(QUICK, {}, sheet(true));
  await button(page, 'Share').tap();
  await expect.poll(() => page.evaluate('self.shared?.types')).toEqual(['image/png']);
  const { text, bytes } = await page.evaluate('self.shared');
  expect(text).toContain('⬜⬜⬜🟩⬜\n🟩🟩🟩🟩🟩');
  expect(await page.evaluate('written.join()')).toMatch(
    /^Wordle [\d,]+ 2\/6,Skill,\d+,Luck,\d+,Sidle took \d$/,
  );

  const inside = async (row: number, place: number) => {
    const part = { left: 84 + place * 117, top: 172 + row * 117, width: 80, height: 80 };
    const pixels = await sharp(Buffer.from(bytes)).extract(part).removeAlpha().raw().toBuffer();
    return [...new Set(pixels.toString('hex').match(/.{6}/g))].join();
  };
  const token = (name: string) =>
    page.evaluate((each) => getComputedStyle(document.body).getPropertyValue(each).slice(1), name);
  const colours = { g: await token('--correct'), x: await token('--absent') };
  for (const [row, squares] of ['xxxgx', 'ggggg'].entries())
    for (const [place, square] of [...squares].entries())
      expect(await inside(row, place)).toBe(colours[square]);
});

test('where files cannot be shared, the text is, and the picture can be copied or saved', async () => {
  const page = await reviewed(QUICK, { permissions: ['clipboard-read', 'clipboard-write'] }, sheet(false));
  await button(page, 'Share').tap();
  await expect
    .poll(() => page.evaluate('self.shared'))
    .toMatchObject({ text: expect.stringContaining('2/6'), types: [] });
  await button(page, 'Copy the picture').tap();
  await page.getByText('Copied as a picture.').waitFor();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(['image/png']);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Save the picture' }).tap(),
  ]);
  expect(download.suggestedFilename()).toBe('sidle.png');
  expect(await sharp(await download.path()).metadata()).toMatchObject({ format: 'png', width: 720 });
});
