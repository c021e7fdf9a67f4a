import { useSidle } from './sidle.ts';

const sidle = useSidle();
const LAST =
  "{ name: 'last', description: 'The last candidate.', rank: (turn) => [turn.candidates.toSorted().at(-1)] }";

beforeEach(() => sidle.write('three.txt', 'abbey mound zesty'));

test.each([
  ['registers', `import { registerStrategy } from 'sidle'; registerStrategy(${LAST});`],
  ['exports', `export default ${LAST};`],
  ['exports a list with', `export default [${LAST}];`],
  [
    'registers and exports',
    `import * as s from 'sidle'; const it = ${LAST}; s.registerStrategy(it); export default it;`,
  ],
])('a plugin that %s a strategy works in hint, and in compare on workers', async (_, source) => {
  sidle.write('last.mjs', source);
  const flags = '--plugin last.mjs --answers three.txt';
  expect((await sidle.json(`hint ${flags} -s last`)).suggestions[0].word).toBe('zesty');
  const games = await sidle.text(`compare ${flags} --strategies last,entropy --jobs 2 --per-word -`);
  expect(games).toContain('abbey,2,zesty abbey,last\n');
  expect(games).toContain('abbey,1,abbey,entropy\n');
});

test.each([
  ['export default {', /bad\.mjs/],
  ["throw new Error('no luck')", /bad\.mjs: no luck/],
  ['export const nothing = 0', /neither registers/],
  [`export default { ...${LAST}, name: 'entropy' }`, /entropy/],
  [`export default { ...${LAST}, rank: () => ['qqqqq'] }`, /qqqqq/i],
])('a faulty plugin gets one message: %s', async (source, cause) => {
  sidle.write('bad.mjs', source);
  expect(await sidle.refusal('compare --plugin bad.mjs --answers three.txt --jobs 2')).toMatch(cause);
});
