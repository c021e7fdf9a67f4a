// Records a short game on the stand-in, beside the built extension's panel, for the top of the README.
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { button } from '../browser/panel.ts';
import { Rig } from '../browser/rig.ts';

const FILE = 'docs/images/game.webp';
const GAME = { width: 820, height: 660 };
const PANEL = { width: 360, height: GAME.height };

const rig = await Rig.launch();
try {
  const game = await rig.openGame({ date: '2025-03-14', answer: 'mound', viewport: GAME });
  const panel = await rig.openPanel(game);
  await panel.setViewportSize(PANEL);
  await button(panel, /^Hint when I ask/).click();
  const frames: { picture: Buffer; delay: number }[] = [];

  /** Adds what both views show now, to stay for so many milliseconds. */
  async function frame(delay: number): Promise<void> {
    await panel.evaluate(() => scrollTo(0, 0));
    const [left, right] = [await game.page.screenshot(), await panel.screenshot()];
    const widened = sharp(left).extend({ right: PANEL.width + 1, background: '#999' });
    const picture = await widened.composite([{ input: right, gravity: 'east' }]).toBuffer();
    frames.push({ picture, delay });
  }

  /** Films whatever moves in the next second, and then holds still. */
  async function film(hold: number): Promise<void> {
    for (const end = Date.now() + 1000; Date.now() < end; ) await frame(120);
    await sleep(700);
    await frame(hold);
  }

  async function play(word: string, row: number): Promise<void> {
    for (const letter of word) {
      await game.page.keyboard.press(letter);
      await frame(110);
    }
    await game.page.keyboard.press('Enter');
    await film(200);
    await game.waitForRows(row);
  }

  await game.count(0);
  await film(900);
  for (const [i, word] of ['stare', 'cloud'].entries()) {
    await play(word, i + 1);
    await film(1100);
  }
  await panel.getByTestId('next-hint').click();
  await panel.mouse.move(0, 0);
  await film(2600);
  await play('bumpy', 3);
  await film(900);
  await play('mound', 4);
  await game.closeDialog();
  await panel.getByTestId('review').waitFor();
  await film(4000);

  const pictures = frames.map(({ picture }) => picture);
  const delay = frames.map((each) => each.delay);
  await sharp(pictures, { join: { animated: true } })
    .webp({ delay, quality: 80 })
    .toFile(FILE);
  console.log(FILE);
} finally {
  await rig.close();
}
