import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import preact from '@preact/preset-vite';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { NO_PRELOADING } from './test/e2e/harness/lean.ts';

/** The slow tests, which `npm run test:release` runs. `npm test` runs the rest. */
const RELEASE = [
  // Packaging, installing and updating.
  'test/package/**/*.test.ts',
  'test/e2e/**/{install,start,outdated,offline}.test.ts',
  // Soak tests, which repeat one thing many times, and sweeps over every screen or window size.
  'test/**/*.soak.test.ts',
  'test/e2e/**/{access,overlay-place}.test.ts',
  // A friend's puzzle of every length, in both browsers.
  'test/e2e/**/lengths.test.ts',
  // Checks of the stand-in's own rules, of pictures taken of it, and of what Sidle reads, requests and costs there.
  'test/e2e/{game-rules,picture,footprint}.test.ts',
  // Faults made on purpose: a stopped worker, damaged storage, a throttled sync, changed markup.
  'test/e2e/worker/*.test.ts',
  'test/e2e/{markup,web/data,web/recovery}.test.ts',
  // The calendar's way from the site, at its real pace, to the web app and its backup.
  'test/{cli/fetch-answers,e2e/web/calendar}.test.ts',
  // Long walks through views that have unit tests too.
  'test/e2e/views/{coach,game-end,games,openers}.test.ts',
  'test/e2e/web/{openers,practice}.test.ts',
  // Safari's engine, and what an iPhone does differently.
  'test/e2e/web/{webkit,iphone}.test.ts',
  // The extension as a phone's browser runs it.
  'test/e2e/phone/*.test.ts',
];

const WITH_BROWSERS = {
  globals: true,
  globalSetup: 'test/e2e/harness/setup.ts',
  expect: { poll: { timeout: 60_000, interval: 25 } },
  hookTimeout: 120_000,
};

/** Keeps files of one kind together, since Vitest reuses a process only if the very next file is of its kind. */
class ByEnvironment extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const hasDom = (file: TestSpecification): boolean =>
      readFileSync(file.moduleId, 'utf8').includes('@vitest-environment');
    const sorted = await super.sort(files);
    return [...sorted.filter((file) => !hasDom(file)), ...sorted.filter(hasDom)];
  }
}

export default defineConfig({
  test: {
    // Vitest's default leaves a core idle. A browser test waits much of the time, so one extra worker pays.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    sequence: { sequencer: ByEnvironment },
    projects: [
      {
        plugins: [preact()],
        test: {
          name: 'unit',
          globals: true,
          globalSetup: 'test/setup.ts',
          isolate: false,
          setupFiles: 'test/each-file.ts',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/e2e/**', ...RELEASE],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          ...WITH_BROWSERS,
          name: 'browser',
          include: ['test/e2e/**/*.test.ts'],
          exclude: RELEASE,
          provide: { chromiumFlags: NO_PRELOADING },
          // Each file has a browser of its own, and loading its driver afresh would take seconds.
          isolate: false,
          testTimeout: 240_000,
        },
      },
      { test: { ...WITH_BROWSERS, name: 'release', include: RELEASE, testTimeout: 600_000 } },
    ],
  },
});
