import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dependencies } from '../package.json';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

const CORE = ['wordle', 'wording', 'solver', 'coach', 'formats', 'picture', 'archive'];
const APP = [...CORE, 'storage', 'games', 'jobs', 'ui', 'assets'];

/** What each folder of src/ may import besides itself. `type X` allows only X's types. */
const ALLOWED = {
  wordle: [],
  wording: ['wordle'],
  solver: ['wordle', 'data'],
  coach: ['wordle', 'wording', 'solver', 'data'],
  formats: ['wordle', 'wording'],
  picture: ['wordle', 'wording', 'data'],
  archive: ['wordle'],
  storage: ['wordle', 'wording', 'type solver'],
  games: ['wordle', 'wording', 'formats', 'storage', 'type coach', 'type picture'],
  jobs: [...CORE, 'storage', 'games'],
  ui: [
    'wordle',
    'wording',
    'formats',
    'storage',
    'games',
    'jobs',
    'assets',
    'type solver',
    'coach',
    'picture',
  ],
  extension: APP,
  web: [...APP, 'picture'],
  library: [...CORE, 'data'],
  cli: [...CORE, 'games', 'library', 'data', 'package.json'],
  'index.ts': [...CORE, 'library'],
};

/** The packages that tie code to a platform, and the only folders that may import them. */
const PLATFORM_PACKAGES = [
  [/^(webextension-polyfill|wxt|@webext-core\/|@wxt-dev\/)/, ['extension']],
  [/^(preact|@preact\/)/, ['ui', 'extension', 'web']],
  [/^(node:|commander|tinypool)/, ['library', 'cli']],
] as const;

const IMPORT = /^(?:import|export)\s+(type\s)?(?:[\w\s{},*]*?from\s+)?'([^']+)'|\bimport\('([^']+)'\)/gm;

/** A file's code without comments, and its imports. `to` is a path from the root, or a package. */
function parse(file, text) {
  const imports = [...text.matchAll(IMPORT)].map(([, typeOnly, named, dynamic]) => {
    const specifier = (named ?? dynamic).split('?')[0];
    const isPackage = !specifier.startsWith('.');
    const to = isPackage ? specifier : posix.join(posix.dirname(file), specifier);
    return { to, isPackage, typeOnly: Boolean(typeOnly) };
  });
  return { file, imports, code: text.replace(/\/\*[\s\S]*?\*\/|(?<!:)\/\/.*/g, '') };
}

const SOURCES = ['src', 'entrypoints', 'scripts']
  .flatMap((top) => readdirSync(ROOT + top, { recursive: true }).map((name) => `${top}/${name}`))
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => parse(file, readFileSync(ROOT + file, 'utf8')));
const BY_FILE = new Map(SOURCES.map((source) => [source.file, source]));

const folderOf = (path) => path.split('/')[path.startsWith('src/') ? 1 : 0];
const sourcesIn = (...folders) => SOURCES.filter(({ file }) => folders.includes(folderOf(file)));
const filesUsing = (pattern, sources) =>
  sources.filter(({ code }) => pattern.test(code)).map(({ file }) => file);

function wrongImports({ file, imports }) {
  const folder = folderOf(file);
  const allowed = [folder, ...ALLOWED[folder]];
  const isAllowed = ({ to, isPackage, typeOnly }) =>
    isPackage
      ? PLATFORM_PACKAGES.every(([names, folders]) => !names.test(to) || folders.includes(folder))
      : allowed.includes(folderOf(to)) || (typeOnly && allowed.includes(`type ${folderOf(to)}`));
  return imports.filter((each) => !isAllowed(each)).map(({ to }) => `${file} imports ${to}`);
}

/** All that the files import, directly or not, each with the shortest chain of imports that leads to it. */
function reachedFrom(files, follows = (_) => true, graph = BY_FILE) {
  const chains = new Map();
  const queue = files.map((file) => [file]);
  for (const chain of queue) {
    for (const { to } of graph.get(chain.at(-1))?.imports.filter(follows) ?? []) {
      if (chains.has(to)) continue;
      chains.set(to, [...chain, to].join(' → '));
      queue.push([...chain, to]);
    }
  }
  return chains;
}

const circlesIn = (graph) =>
  [...graph.keys()].flatMap((file) => reachedFrom([file], undefined, graph).get(file) ?? []);

/** The chains by which the files' code comes to hold the solver, whose word lists and kernel are large. */
function solverBundledBy(files) {
  const bundled = [...reachedFrom(files, ({ typeOnly }) => !typeOnly)];
  return bundled.filter(([to]) => ['solver', 'data'].includes(folderOf(to))).map(([, chain]) => chain);
}

test('the command line reads an export without the database', () => {
  const bundled = reachedFrom(['src/cli/main.ts'], ({ typeOnly }) => !typeOnly);
  expect(bundled.has('src/games/read-export.ts')).toBe(true);
  expect(
    ['src/storage/database.ts', 'src/games/history.ts'].flatMap((file) => bundled.get(file) ?? []),
  ).toEqual([]);
});

test('every folder has a rule', () => {
  expect(Object.keys(ALLOWED)).toEqual(expect.arrayContaining(readdirSync(`${ROOT}src`)));
});

test.each(Object.keys(ALLOWED))('%s imports only what it may', (folder) => {
  expect(sourcesIn(folder).flatMap(wrongImports)).toEqual([]);
});

test('no imports form a circle, types included', () => {
  expect(circlesIn(BY_FILE)).toEqual([]);
});

test('nothing outside test/ imports from it', () => {
  const offenders = SOURCES.filter(({ imports }) => imports.some(({ to }) => to.startsWith('test/')));
  expect(offenders.map(({ file }) => file)).toEqual([]);
});

test('the worker bundles the solver, and neither the content script nor the views do', () => {
  expect(solverBundledBy(['entrypoints/background.ts'])).not.toEqual([]);
  expect(BY_FILE.has('entrypoints/game.content.ts')).toBe(true);
  expect(solverBundledBy(['entrypoints/game.content.ts'])).toEqual([]);
  // The picture worker is a bundle of its own, with the letters' shapes.
  const views = sourcesIn('ui').filter(({ file }) => file !== 'src/ui/pictures/worker.ts');
  expect(solverBundledBy(views.map(({ file }) => file))).toEqual([]);
});

test('the command line and the library import only packages that are installed with them', () => {
  const imported = sourcesIn('cli', 'library', 'index.ts').flatMap(({ imports }) => imports);
  const names = imported.filter(({ isPackage }) => isPackage).map(({ to }) => to);
  const isInstalled = (name) => Object.keys(dependencies).some((it) => `${name}/`.startsWith(`${it}/`));
  expect(names.filter((name) => !name.startsWith('node:') && !isInstalled(name))).toEqual([]);
});

test('only src/extension calls the extension APIs', () => {
  const others = Object.keys(ALLOWED).filter((folder) => folder !== 'extension');
  expect(filesUsing(/(?<![\w.])(?:browser|chrome)\.[a-zA-Z]+[.(]/, sourcesIn(...others))).toEqual([]);
});

/** Taking the database from the host or the extension, or writing through one that was handed in. */
const HOLDS_DATABASE =
  /\{[^{}]*\bdb\b[^{}]*\} = (?:useHost|useExtension|host)\b|\.db\b|import \{ db \}|\bdb\.(?:update|change|local|session)\b/;

test('no view holds the database: it gets state and named actions', () => {
  const isView = ({ file }) => file.endsWith('.tsx') || folderOf(file) === 'ui';
  const views = sourcesIn('ui', 'extension', 'web').filter(isView);
  // `mount.tsx` and `main.tsx` make the hosts, and `host.ts` binds the actions.
  expect(filesUsing(HOLDS_DATABASE, views).sort()).toEqual([
    'src/extension/pages/mount.tsx',
    'src/ui/host.ts',
    'src/web/main.tsx',
  ]);
});

/** An object of the browser or of Node, or one of the browser's ways to draw, parse or pass messages. */
const USES_PLATFORM =
  /\b(?:document|window|navigator|localStorage|process|Buffer)\.[a-zA-Z]|\b(?:OffscreenCanvas|ImageData|DOMParser|FileReader|Worker|createImageBitmap|addEventListener|postMessage)\(/;

test.each(CORE)('%s uses neither the DOM nor Node', (folder) => {
  expect(filesUsing(USES_PLATFORM, sourcesIn(folder))).toEqual([]);
});

describe('the check itself', () => {
  test.each([
    ["import type { Analysis } from '../solver/types.ts';", 0],
    ["import { type Analysis } from '../solver/types.ts';", 1],
    ["import {\n  advise,\n} from '../solver/advise.ts';", 1],
    ["export * from '../solver/lists.ts';", 1],
    ["import '../../data/words.json';", 1],
    ["const fs = await import('node:fs');", 1],
    ["import browser from 'webextension-polyfill';", 1],
    ["import type { Tab } from '../extension/tab/tab.ts';", 1],
  ])('judges %j in a view', (text, faults) => {
    expect(wrongImports(parse('src/ui/view.ts', text))).toHaveLength(faults);
  });

  test.each([
    ['const { jobs, db } = useHost();', true],
    ['save(useHost().db);', true],
    ['useActions({ clear: (db) => db.update(store, () => []) });', true],
    ['const actions = useActions({ changeSettings });', false],
  ])('judges whether %j holds the database', (code, holds) => expect(HOLDS_DATABASE.test(code)).toBe(holds));

  test('finds the canvas and the messages of a worker', () => {
    expect(filesUsing(USES_PLATFORM, sourcesIn('ui'))).toContain('src/ui/pictures/worker.ts');
  });

  test('finds a circle that a type closes', () => {
    const files = [parse('a.ts', "import './b.ts';"), parse('b.ts', "import type { A } from './a.ts';")];
    expect(circlesIn(new Map(files.map((each) => [each.file, each])))).toContain('a.ts → b.ts → a.ts');
  });
});
