import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium, firefox } from 'playwright-core';
import { launchChromium } from './launch.ts';
import { obtain, onPath } from './obtain.ts';

const PROBE = fileURLToPath(new URL('probe', import.meta.url));

/** Google Chrome has ignored `--load-extension` since version 137, so each browser is tried for real. */
async function loadsExtensions(path: string): Promise<boolean> {
  try {
    await (await launchChromium(path, { extension: PROBE })).context.close();
    return true;
  } catch {
    return false;
  }
}

export function findChromium(): Promise<string> {
  return obtain({
    name: 'Chromium',
    variable: 'SIDLE_CHROMIUM',
    debianPackages: ['chromium'],
    playwrightName: 'chromium',
    places: () => [
      ...onPath('chromium', 'chromium-browser'),
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      `${process.env.LOCALAPPDATA}\\Chromium\\Application\\chrome.exe`,
      chromium.executablePath(),
      ...onPath('microsoft-edge'),
      '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
      `${process.env['ProgramFiles(x86)']}\\Microsoft\\Edge\\Application\\msedge.exe`,
    ],
    works: loadsExtensions,
  });
}

export function findFirefox(): Promise<string> {
  return obtain({
    name: 'Firefox',
    variable: 'SIDLE_FIREFOX',
    debianPackages: ['firefox-esr'],
    playwrightName: 'firefox',
    places: () => [
      ...onPath('firefox-esr', 'firefox'),
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      `${process.env.ProgramFiles}\\Mozilla Firefox\\firefox.exe`,
      firefox.executablePath(),
    ],
    works: (path) => spawnSync(path, ['--version']).status === 0,
  });
}

/** WebKitGTK's WebDriver server. Its browser has no headless mode, so it needs Xvfb too. */
export function findWebKit(): Promise<string> {
  return obtain({
    name: 'WebKitGTK’s WebKitWebDriver, with Xvfb,',
    variable: 'SIDLE_WEBKIT',
    debianPackages: ['webkit2gtk-driver', 'xvfb'],
    places: () => onPath('WebKitWebDriver'),
    works: () => onPath('Xvfb').some(existsSync),
  });
}
