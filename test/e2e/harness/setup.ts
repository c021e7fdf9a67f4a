import { findChromium, findFirefox } from '../../../scripts/browser/find.ts';

/** Runs once before the browser tests. Without both browsers the run fails; nothing is skipped. */
export default async function setup(): Promise<void> {
  process.env.SIDLE_CHROMIUM = await findChromium();
  process.env.SIDLE_FIREFOX = await findFirefox();
}
