// The builds list what they bundle from the bundlers' own records. This works it out from the sources instead.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dependencies, devDependencies } from '../../package.json';
import { FONTS } from '../../scripts/data/letters/fonts.ts';
import { ROOT } from './shell.ts';

const read = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8');
const squeezed = (text: string) => text.replace(/\s+/g, ' ').trim();
const scriptsIn = (folder: string) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join(folder, name));

const IMPORT = /^(?:import|export)\s+(?!type\s)(?:[\w\s{},*]*?from\s+)?'([^']+)'|\bimport\('([^']+)'\)/gm;

function packagesImportedBy(entries: string[]): string[] {
  const [files, packages] = [new Set(entries), new Set<string>()];
  for (const file of files) {
    for (const [, named, specifier = named] of read(file).matchAll(IMPORT)) {
      if (/^\..*\.tsx?$/.test(specifier)) files.add(join(dirname(file), specifier));
      else if (!/^(\.|node:)/.test(specifier)) packages.add(specifier.match(/^(@[^/]+\/)?[^/]+/)[0]);
    }
  }
  return [...packages];
}

/** The packages that the generators of data name, but for the tools that they work with. */
const generators = scriptsIn('scripts/data')
  .map((file) => read(file))
  .join('');
const DATA = Object.keys(devDependencies).filter(
  (name) => new RegExp(`['\`]${name}['/]`).test(generators) && !['opentype.js', 'esbuild'].includes(name),
);
const EVERYWHERE = [...DATA, ...FONTS.map((font) => `@fontsource/${font}`), 'assemblyscript'];

const extension = packagesImportedBy(scriptsIn('entrypoints'));
const ARTEFACTS = {
  '.output/chrome-mv3': extension,
  '.output/firefox-mv3': extension,
  '.output/safari-mv3': extension,
  '.output/web': packagesImportedBy(scriptsIn('src/web')),
  dist: packagesImportedBy(['src/index.ts', ...scriptsIn('src/cli')]).filter(
    (name) => !(name in dependencies),
  ),
};

test('the search finds packages of code and of data', () => {
  expect(DATA).toEqual(expect.arrayContaining(['wink-lexicon', 'wordles', 'cuss']));
  expect(ARTEFACTS.dist).toContain('json5');
  expect(ARTEFACTS['.output/web']).toEqual(expect.arrayContaining(['idb-keyval', 'workbox-core']));
});

describe.each(Object.entries(ARTEFACTS))('%s', (folder, packages) => {
  const notices = () => read(folder, 'NOTICES.txt');

  test('names each package that it holds, with its licence files whole', () => {
    const text = squeezed(notices());
    const isCredited = (name) =>
      text.includes(name.replace('@fontsource/', '')) &&
      readdirSync(join(ROOT, 'node_modules', name))
        .filter((file) => /^(licen[cs]e|notice|copyright)/i.test(file))
        .every((file) => text.includes(squeezed(read('node_modules', name, file))));
    expect([...packages, ...EVERYWHERE].filter((name) => !isCredited(name))).toEqual([]);
    expect(text).toContain(squeezed(read('LICENSE')));
  });

  test('gives the terms of a licence that a package only names', () => {
    const sections = notices().split(/^-{72}\n\n/m);
    const terms =
      /Permission is hereby granted|TERMS AND CONDITIONS|Redistribution and use|Permission to use|Mozilla Public License Version/;
    const lacking = packages.filter(
      (name) => !terms.test(sections.find((each) => each.startsWith(`${name}:`))),
    );
    expect(lacking).toEqual([]);
  });
});
