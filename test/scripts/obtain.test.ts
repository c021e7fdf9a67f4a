import { obtain, type Wanted } from '../../scripts/browser/obtain.ts';

/** A machine on which the browser appears once a command that holds `installedBy` has run. */
function attempt(machine: { root: boolean; apt: boolean }, installedBy: string, already = false, more = {}) {
  const commands: string[] = [];
  const wanted: Wanted = {
    name: 'Browser',
    variable: 'SIDLE_TEST_BROWSER',
    debianPackages: ['deb-browser'],
    playwrightName: 'pw-browser',
    places: () => ['no/such/file', 'LICENSE', 'package.json'],
    works: (path) =>
      path === 'package.json' && (already || commands.some((line) => line.includes(installedBy))),
  };
  const run = (...words: string[]) => commands.push(words.join(' ')) > 0;
  return { commands, path: obtain({ ...wanted, ...more }, { ...machine, run }) };
}

afterEach(() => vi.unstubAllEnvs());

it('takes the first installed browser that works, and installs nothing', async () => {
  const { path, commands } = attempt({ root: true, apt: true }, 'never', true);
  expect([await path, commands]).toEqual(['package.json', []]);
});

it('as root, updates the package lists and installs Debian’s', async () => {
  const { path, commands } = attempt({ root: true, apt: true }, 'deb-browser');
  expect(await path).toBe('package.json');
  expect(commands).toEqual([
    expect.stringMatching(/^apt-get update/),
    expect.stringMatching(/^apt-get install/),
  ]);
});

it('otherwise has Playwright download one', async () => {
  const { path, commands } = attempt({ root: false, apt: true }, 'pw-browser');
  expect(await path).toBe('package.json');
  expect(commands).toEqual([expect.stringMatching(/cli\.js install pw-browser$/)]);
});

it('stops with the line to run when nothing works', async () => {
  await expect(attempt({ root: false, apt: true }, 'never').path).rejects.toThrow(
    'apt-get install -y deb-browser',
  );
  await expect(attempt({ root: false, apt: false }, 'never').path).rejects.toThrow(
    'npx playwright-core install',
  );
});

it('says where to get a browser that only Debian packages', async () => {
  const { path, commands } = attempt({ root: false, apt: false }, 'never', false, {
    playwrightName: undefined,
  });
  await expect(path).rejects.toThrow(/on Debian or Ubuntu:\s+sudo .* deb-browser/);
  expect(commands).toEqual([]);
});

it('obeys its environment variable', async () => {
  vi.stubEnv('SIDLE_TEST_BROWSER', 'LICENSE');
  expect(await attempt({ root: true, apt: true }, 'never').path).toBe('LICENSE');
  vi.stubEnv('SIDLE_TEST_BROWSER', 'no/such/file');
  await expect(attempt({ root: true, apt: true }, 'never').path).rejects.toThrow('does not exist');
});
