import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { writeInstallPage } from './install-page.ts';
import { noticesOf } from './notices.ts';
import { onDemandFiles } from './on-demand.ts';

const OUT = '.output/web';
const CALENDAR_FILE = 'past-answers.csv';
const MARK = '<!-- The build puts the script and the styles here. -->';

const OPTIONS = {
  outdir: OUT,
  entryNames: '[name]-[hash]',
  chunkNames: 'part-[hash]',
  loader: { '.woff2': 'file' },
  bundle: true,
  minify: true,
  metafile: true,
  // The first with WebAssembly SIMD and everything else that the views use.
  target: ['chrome116', 'firefox121', 'safari16.4'],
  logLevel: 'warning',
} satisfies BuildOptions;

/**
 * Leaves out of the opening table the second guesses for the vocabulary `all`, which would be a quarter
 * of the first screen's download. The worker searches for them instead.
 */
const shortOpenings: Plugin = {
  name: 'short-openings',
  setup: ({ onLoad }) =>
    onLoad({ filter: /data[\\/]openings\.json$/ }, ({ path }) => {
      const table: Record<string, { first: string }> = JSON.parse(readFileSync(path, 'utf8'));
      for (const [key, { first }] of Object.entries(table))
        if (!key.startsWith('everyday')) table[key] = { first };
      return { contents: JSON.stringify(table), loader: 'json' };
    }),
};

/** The name of the script that a bundle made of `entry`, and what it holds and imports. */
function scriptOf({ outputs }: Metafile, entry: string): [string, Metafile['outputs'][string]] {
  const found = Object.entries(outputs).find(([, { entryPoint }]) => entryPoint === entry);
  if (!found) throw new Error(`Nothing was built from ${entry}`);
  return [basename(found[0]), found[1]];
}

async function bundle(entry: string, options: BuildOptions = {}): Promise<Metafile> {
  return (await build({ ...OPTIONS, ...options, entryPoints: [entry], metafile: true })).metafile;
}

function writePage(page: Metafile): void {
  const [script, { cssBundle = '', imports }] = scriptOf(page, 'src/web/main.tsx');
  const needed = imports.filter(({ kind }) => kind === 'import-statement');
  const fonts = Object.keys(page.outputs).filter((path) => path.endsWith('.woff2'));
  const tags = [
    ...fonts.map((path) => `<link rel="preload" as="font" href="${basename(path)}" crossorigin />`),
    `<link rel="stylesheet" href="${basename(cssBundle)}" />`,
    `<script type="module" src="${script}"></script>`,
    ...needed.map(({ path }) => `<link rel="modulepreload" href="${basename(path)}" />`),
  ];
  const html = readFileSync('src/web/index.html', 'utf8').replace(MARK, tags.join('\n    '));
  writeFileSync(join(OUT, 'index.html'), html);
}

/** Every file so far, as the service worker wants them listed. */
function builtFiles(): { url: string; revision: string }[] {
  return readdirSync(OUT, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(OUT, name)).isFile())
    .sort()
    .map((name) => ({
      url: name.replaceAll('\\', '/'),
      revision: createHash('sha256')
        .update(readFileSync(join(OUT, name)))
        .digest('hex')
        .slice(0, 16),
    }));
}

rmSync(OUT, { recursive: true, force: true });
const worker = await bundle('src/web/worker.ts', { plugins: [shortOpenings] });
const pictureWorker = await bundle('src/web/picture-worker.ts');
const page = await bundle('src/web/main.tsx', {
  format: 'esm',
  splitting: true,
  define: {
    CALENDAR_FILE: JSON.stringify(CALENDAR_FILE),
    WORKER_FILE: JSON.stringify(scriptOf(worker, 'src/web/worker.ts')[0]),
    PICTURE_WORKER_FILE: JSON.stringify(scriptOf(pictureWorker, 'src/web/picture-worker.ts')[0]),
  },
});
writePage(page);
cpSync('assets/web', OUT, { recursive: true });
cpSync('assets/icon.svg', join(OUT, 'icon.svg'));
cpSync('src/web/manifest.webmanifest', join(OUT, 'manifest.webmanifest'));
for (const { source, destination } of await onDemandFiles()) cpSync(source, join(OUT, destination));

// The service worker lists the notices, and they name its packages, so it is bundled once just to learn them.
const trial = await bundle('src/web/service-worker.ts', { write: false });
const modules = [worker, pictureWorker, page, trial].flatMap(({ inputs }) => Object.keys(inputs));
writeFileSync(join(OUT, 'NOTICES.txt'), noticesOf(modules));
await bundle('src/web/service-worker.ts', {
  entryNames: '[name]',
  define: { BUILD_FILES: JSON.stringify(builtFiles()) },
});

// These come last, or the service worker would fetch and pin them. The calendar is for the publisher to fill.
await writeInstallPage(join(OUT, 'install'), OPTIONS);
writeFileSync(join(OUT, CALENDAR_FILE), 'number,date,answer\n');
