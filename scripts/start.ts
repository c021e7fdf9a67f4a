import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Command } from 'commander';
import { squaresOf } from '../src/coach/review/summary.ts';
import { GAME_URL } from '../src/extension/nyt/addresses.ts';
import { outcomeOf } from '../src/wordle/position.ts';
import { findChromium } from './browser/find.ts';
import { BUILT_EXTENSION } from './browser/launch.ts';
import { Rig } from './browser/rig.ts';

const PROFILE = join(BUILT_EXTENSION, '..', 'profile');
const SCREENSHOT = join(BUILT_EXTENSION, '..', 'game.png');

function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION } = process.env;
  if (process.platform === 'darwin' || process.platform === 'win32') return !SSH_CONNECTION;
  return Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/** An ordinary browser, not an automated one. Its profile keeps settings and games from run to run. */
async function openRealGame(): Promise<void> {
  const browser = await findChromium();
  const flags = [`--load-extension=${BUILT_EXTENSION}`, `--user-data-dir=${PROFILE}`, '--no-first-run'];
  // Chromium would go on running the last build's worker from this cache.
  rmSync(join(PROFILE, 'Default', 'Service Worker'), { recursive: true, force: true });
  // Chromium will not start as root with its sandbox on.
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  console.log('Opening the game with Sidle loaded. Close the browser to stop.');
  const { status, stderr } = spawnSync(browser, [...flags, GAME_URL], { maxBuffer: 2 ** 28 });
  if (status) throw new Error(`${browser} stopped with status ${status}:\n${String(stderr).slice(-1000)}`);
}

async function openStandIn(): Promise<void> {
  const rig = await Rig.launch({ headed: true });
  const closed = rig.context.waitForEvent('close', { timeout: 0 });
  const [blank] = rig.context.pages();
  const game = await rig.openGame({ speed: 1, start: false });
  await blank.close();
  // Playwright would keep the player's exports in a temporary folder.
  const session = await rig.context.newCDPSession(game.page);
  await session.send('Browser.setDownloadBehavior', { behavior: 'default' });
  console.log('The stand-in game is open with Sidle loaded. Close the browser to stop.');
  await closed;
}

async function playHeadless(): Promise<void> {
  console.log('There is no display, so Sidle plays one game on the stand-in by its own hints.\n');
  const rig = await Rig.launch();
  try {
    const game = await rig.openGame({ speed: 1 });
    for (let rows = await game.rows(); outcomeOf(rows) === 'playing'; ) {
      const [count, word] = [await game.count(), await game.reveal()];
      // Each turn overwrites the last, which leaves the fullest board that still has a hint beside it.
      await game.page.screenshot({ path: SCREENSHOT });
      await game.play(word);
      rows = await game.rows();
      const squares = squaresOf(rows[rows.length - 1].colours);
      console.log(`${count.toLocaleString('en').padStart(6)} left, hint: ${word.toUpperCase()}  ${squares}`);
    }
    const rows = await game.rows();
    console.log(`\nSidle ${outcomeOf(rows)} in ${rows.length}. Screenshot: ${relative('.', SCREENSHOT)}`);
  } finally {
    await rig.close();
  }
}

const { offline } = new Command('npm start --')
  .description('Opens a browser on the game with Sidle loaded. With no display, plays the stand-in headless.')
  .option('--offline', 'open the stand-in for the game, with no network')
  .parse()
  .opts();

try {
  if (!hasDisplay()) await playHeadless();
  // Without the `--`, npm takes the flag for its own and leaves it in the environment.
  else if (offline || process.env.npm_config_offline === 'true') await openStandIn();
  else await openRealGame();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
