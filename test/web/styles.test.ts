import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { css } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const stated = readFileSync('docs/web-app.md', 'utf8').match(
  /Chrome (\d+), Firefox (\d+) and Safari ([\d.]*\d)/,
);
const OLDEST = { chrome: stated[1], firefox: stated[2], safari_ios: stated[3] };

/** What only polishes, so that a browser without it shows the same page. */
const OPTIONAL = /^(@page|overflow-anchor|text-wrap|cursor|resize)|-adjust\b|tap-highlight-color/;

const sheets = readdirSync('.output/web').filter((name) => name.endsWith('.css'));
const BUILT = sheets.map((name) => readFileSync(`.output/web/${name}`, 'utf8')).join('');

/** Each at-rule, selector, property, keyword and function in minified CSS that one of the oldest browsers lacks. */
function tooNewIn(sheet: string): string[] {
  const found = new Set<string>();
  function check(name, feature, block = '') {
    for (const [browser, oldest] of Object.entries(feature?.__compat ? OLDEST : {})) {
      const serves = ({ version_added: added, version_removed, flags, prefix = '' }) =>
        Number.parseFloat(String(added).replace('≤', '')) <= Number(oldest) &&
        !(Number(version_removed) <= Number(oldest)) &&
        !flags &&
        (!prefix || block.includes(prefix + name));
      if (![feature.__compat.support[browser]].flat().some(serves)) found.add(name);
    }
  }
  for (const [, name] of sheet.matchAll(/@([a-z-]+)/g)) check(`@${name}`, css['at-rules'][name]);
  for (const [selector] of sheet.matchAll(/[^{};]+(?=\{)/g))
    for (const [, name] of selector.matchAll(/:([a-z-]+)/g)) check(`:${name}`, css.selectors[name]);
  for (const [, block] of sheet.matchAll(/\{([^{}]*)\}/g)) {
    for (const [, name, value] of block.matchAll(/([\w-]+):([^;]*)/g)) {
      const property = css.properties[name];
      check(name, property, block);
      if (name === 'align-content' && !/display:(inline-)?(grid|flex)/.test(block))
        check('align-content on a block', property.context_block);
      for (const word of value.match(/(?<![\w-])[a-z][a-z-]+/g) ?? [])
        check(`${name}: ${word}`, property?.[word] ?? css.types.color[word]);
    }
  }
  return [...found].filter((name) => !OPTIONAL.test(name));
}

test('the build targets the versions that the manual states', () => {
  const { chrome, firefox, safari_ios } = OLDEST;
  const target = `['chrome${chrome}', 'firefox${firefox}', 'safari${safari_ios}']`;
  expect(readFileSync('scripts/build/web.ts', 'utf8')).toContain(target);
});

test('the built styles need nothing that those versions lack', () => {
  expect(BUILT).toContain('--target');
  expect(tooNewIn(BUILT)).toEqual([]);
});

test.each([
  'a{grid-template-columns:subgrid}',
  'a{align-content:center}',
  'a{color:light-dark(red,blue)}',
  'a{user-select:none}',
  'a:popover-open{top:0}',
  '@starting-style{a{top:0}}',
])('%s would be caught', (sheet) => expect(tooNewIn(sheet)).toHaveLength(1));
