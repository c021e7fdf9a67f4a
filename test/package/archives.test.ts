import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import JSZip from 'jszip';
import { version } from '../../package.json';
import { ACCEPTED_WORDS, CURATED_WORDS } from '../../src/solver/words/lists.ts';
import { ROOT, SLOW, shell, useScratch } from './shell.ts';

const scratch = useScratch();
const pathOf = (kind: string) => join(scratch, `sidle-${version}-${kind}.zip`);

async function unzip(kind: string) {
  const { files } = await JSZip.loadAsync(readFileSync(pathOf(kind)));
  const entries = Object.values(files).map(
    async (file) => [file.name, await file.async('nodebuffer')] as const,
  );
  const contents = new Map(await Promise.all(entries));
  return { contents, manifest: JSON.parse(contents.get('manifest.json')?.toString() ?? '{}') };
}

/** A list is many words, be they in quotes or run together. Five letters are rarely a word by chance. */
function wordsIn(script: string): number {
  const accepted = new Set(ACCEPTED_WORDS);
  const runs = script.match(/(?<![a-z])(?:[a-z]{5})+(?![a-z])/g) ?? [];
  return new Set(runs.flatMap((run) => run.match(/.{5}/g)).filter((word) => accepted.has(word))).size;
}

beforeAll(() => shell(ROOT, process.execPath, '--import', 'tsx', 'scripts/build/zip.ts', scratch), SLOW);

describe.each(['chrome', 'edge', 'firefox', 'safari'])('the archive for %s', (browser) => {
  test('is under 1 MB, with its icons and notices', async () => {
    const { contents, manifest } = await unzip(browser);
    expect(statSync(pathOf(browser)).size).toBeLessThan(1_000_000);
    expect(manifest).toMatchObject({ manifest_version: 3, version });
    const panels = { firefox: ['sidebar_action'], safari: [] }[browser] ?? ['side_panel'];
    expect(Object.keys(manifest).filter((key) => key.startsWith('side'))).toEqual(panels);
    expect([contents.has('sidepanel.html'), 'scripts' in manifest.background]).toEqual([
      true,
      panels[0] !== 'side_panel',
    ]);
    for (const size of [16, 48, 128]) {
      const icon = contents.get(manifest.icons[size].replace(/^\//, ''));
      expect([icon.readUInt32BE(16), icon.readUInt32BE(20)]).toEqual([size, size]);
    }
    const notices = contents.get('NOTICES.txt').toString();
    expect(notices).toMatch(/Kevin Atkinson.*Mozilla Public License/s);
    for (const name of ['papaparse', 'preact', 'valibot']) expect(notices).toContain(`\n${name}:\n`);
  });

  test('has a content script under 150 kB that holds no word list', async () => {
    const { contents, manifest } = await unzip(browser);
    const files = manifest.content_scripts.flatMap(({ js, css = [] }) => [...js, ...css]);
    const script = Buffer.concat(files.map((file) => contents.get(file)));
    expect(script.length).toBeLessThan(150_000);
    expect(wordsIn(script.toString())).toBeLessThan(400);
    const background = manifest.background.service_worker ?? manifest.background.scripts[0];
    expect(wordsIn(contents.get(background).toString())).toBeGreaterThan(CURATED_WORDS.length);
  });

  test('matches the listing', async () => {
    const { manifest } = await unzip(browser);
    const listing = readFileSync(join(ROOT, 'store/listing.md'), 'utf8');
    expect(manifest.description.length).toBeLessThanOrEqual(132);
    expect(listing).toContain(manifest.description);
    for (const asked of [...manifest.permissions, ...manifest.content_scripts[0].matches]) {
      expect(listing).toContain(`\`${asked}\``);
    }
  });
});

test('web-ext lint passes', { timeout: SLOW }, async () => {
  const lint = ['lint', '--source-dir', '.output/firefox-mv3', '--output', 'json', '--no-config-discovery'];
  const report = JSON.parse(
    await shell(ROOT, process.execPath, 'node_modules/web-ext/bin/web-ext.js', ...lint),
  );
  expect(report.errors).toEqual([]);
  // store/rebuilding.md explains these to the reviewers: Preact's one `innerHTML` is in two bundles.
  const explained = ['UNSAFE_VAR_ASSIGNMENT', 'UNSAFE_VAR_ASSIGNMENT'];
  expect(report.warnings.map(({ code }) => code).sort()).toEqual(explained);
});

test('the source archive rebuilds the Firefox extension byte for byte', { timeout: SLOW }, async () => {
  const folder = join(scratch, 'sources');
  for (const [name, content] of (await unzip('sources')).contents) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const steps = readFileSync(join(folder, 'README.md'), 'utf8').match(/^npm .+/gm);
  for (const step of steps) await shell(folder, ...step.split(' '));

  const { contents } = await unzip('firefox');
  const build = join(folder, '.output/firefox-mv3');
  const rebuilt = readdirSync(build, { recursive: true }).filter((name) =>
    statSync(join(build, name)).isFile(),
  );
  expect(rebuilt).toHaveLength(contents.size);
  const differing = [...contents].filter(
    ([name, content]) => !content.equals(readFileSync(join(build, name))),
  );
  expect(differing.map(([name]) => name)).toEqual([]);
});
