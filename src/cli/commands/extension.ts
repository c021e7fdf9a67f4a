import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { InputError } from '../../wordle/input-error.ts';
import { oneOf } from '../flags.ts';
import { print, printJson } from '../text/terminal.ts';

const chromiumSteps = (page: string): string[] => [
  `Open ${page} and turn on Developer mode.`,
  'Press "Load unpacked" and choose the folder above. It is hidden, so paste its path\n     (on a Mac, after Cmd+Shift+G).',
];

const BROWSERS = {
  chrome: {
    name: 'Chrome, Brave or Chromium',
    build: 'chrome-mv3',
    steps: chromiumSteps('chrome://extensions'),
  },
  edge: { name: 'Edge', build: 'chrome-mv3', steps: chromiumSteps('edge://extensions') },
  firefox: {
    name: 'Firefox, until it next closes',
    build: 'firefox-mv3',
    steps: [
      'Open about:debugging#/runtime/this-firefox.',
      'Press "Load Temporary Add-on" and choose manifest.json in the folder above.',
    ],
  },
};

export const extensionCommand = new Command('extension')
  .description("print the browser extension's folder, and how to load it")
  .option(
    '--browser <name>',
    'chrome, edge or firefox',
    oneOf('chrome', 'edge', 'firefox'),
    'chrome' as const,
  )
  .option('--json', 'print the folder as JSON')
  .action((flags) => {
    const { name, build, steps } = BROWSERS[flags.browser];
    const folder = fileURLToPath(new URL(`../.output/${build}`, import.meta.url));
    if (!existsSync(join(folder, 'manifest.json'))) {
      throw new InputError(`There is no built extension in ${folder}; run "npm run build" first`);
    }
    if (flags.json) return printJson({ browser: flags.browser, folder });
    const numbered = [...steps, 'Open the game, or reload its tab.'].map((step, i) => `  ${i + 1}. ${step}`);
    const others =
      flags.browser === 'chrome' ? 'For another browser, add --browser edge or --browser firefox.' : '';
    print(folder, [`To load it into ${name}:`, ...numbered], others);
  });
