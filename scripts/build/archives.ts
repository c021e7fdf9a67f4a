import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import JSZip from 'jszip';

type Files = Map<string, Buffer>;

/** Edge takes Chrome's build as it is. */
export const BUILDS = {
  chrome: '.output/chrome-mv3',
  edge: '.output/chrome-mv3',
  firefox: '.output/firefox-mv3',
  safari: '.output/safari-mv3',
};

/** All that a reviewer needs to rebuild the extension. */
const SOURCES = [
  ...['assets', 'data', 'entrypoints', 'scripts', 'src'],
  ...['.npmrc', 'LICENSE', 'package.json', 'package-lock.json', 'tsconfig.json', 'wxt.config.ts'],
];

/** A fixed date makes the same files give the same archive. */
const STAMP = new Date('2000-01-01T00:00:00Z');

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !name.startsWith('.'));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

function read(paths: string[], root: string): Files {
  return new Map(paths.map((path) => [relative(root, path).replaceAll(sep, '/'), readFileSync(path)]));
}

async function archive(path: string, files: Files): Promise<void> {
  const zip = new JSZip();
  for (const [name, content] of files) zip.file(name, content, { date: STAMP, createFolders: false });
  const options = { type: 'nodebuffer', compression: 'DEFLATE', compressionOptions: { level: 9 } } as const;
  writeFileSync(path, await zip.generateAsync(options));
}

export function zipBuild(path: string, build: string): Promise<void> {
  return archive(path, read(filesIn(build), build));
}

/** The kernel's binary is left out, since reviewers must see it built from its source. */
export function zipSources(path: string): Promise<void> {
  const sources = SOURCES.flatMap(filesIn).filter((each) => !basename(each).includes('.generated.'));
  return archive(path, read(sources, '.').set('README.md', readFileSync('store/rebuilding.md')));
}
