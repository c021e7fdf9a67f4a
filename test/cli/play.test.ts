import { parseInstruction } from '../../src/cli/prompt.ts';
import { useSidle } from './sidle.ts';

const sidle = useSidle();
const play = (lines: string[], flags = '') =>
  sidle.text(`play --curated -s entropy ${flags}`, { input: `${lines.join('\r\n')}\r\n` });
const asked = (text: string) => text.match(/(?<=^Colours for )\S+(?=>)/gm);

test('suggests a word for each row until the game is won', async () => {
  const text = await play(['xxxxx', '🟩🟨⬛⬛⬛', '22222']);
  expect(asked(text)).toEqual(['RAISE', 'MULCH', 'MOUND']);
  expect(text).toContain('Won in 3 guesses.');
});

test('takes another word, with its colours or before them', async () => {
  const text = await play(['Crane xxxgx', 'hound', 'xgggg', 'mound=ggggg']);
  expect(asked(text)[2]).toBe('HOUND');
  expect(text).toMatch(/C {2}R {2}A {2}N {2}E +xxxgx\n +H {2}O {2}U {2}N {2}D +xgggg\n.*ggggg\n\nWon in 3/);
});

test('undo takes back a row, or a word that has no colours yet', async () => {
  const text = await play(['undo', 'xxxxx', 'fuzzy', 'undo', 'undo', 'quit', 'xxxxx']);
  expect(text).toContain('There is no row to undo');
  expect(asked(text)).toEqual(['RAISE', 'RAISE', 'MULCH', 'FUZZY', 'MULCH', 'RAISE']);
});

test('a slip gets a message and loses nothing', async () => {
  const text = await play(['xxxxx', 'gyxx', 'gyxxz', 'what?', '', 'gyxxx']);
  expect(text).toMatch(/five colours.*not a colour.*"help"/s);
  expect(asked(text).at(-1)).toBe('MOUND');
});

test('an impossible board offers repairs', async () => {
  const text = await play(['salet xxyyy', 'title xyyyg', 'xxxxx', 'fix 99', 'fix 1']);
  expect(text).toMatch(/No word fits.*Mend the board first.*no repair 99.*left\..*Play /s);
});

test('hard mode refuses an illegal word', async () => {
  expect(await play(['fuzzy xxxxx'], 'crane=gxxxx --hard')).toContain('1st letter must be C');
});

test('judges a word, lists the candidates and explains itself', async () => {
  const text = await play(['try fight', 'list', 'help'], 'might=xgggg');
  expect(text).toMatch(/What if you play FIGHT.*Candidates:.*WIGHT.*take back the last row/s);
});

test.each([
  ['GYXBB', { kind: 'colours', colours: 'gyxxx' }],
  ['g y x x x', { kind: 'colours', colours: 'gyxxx' }],
  ['buggy', { kind: 'word', word: 'buggy' }],
  ['fixed', { kind: 'word', word: 'fixed' }],
  ['tryst 2 1 0 0 0', { kind: 'row', row: { word: 'tryst', colours: 'gyxxx' } }],
  ['fix', { kind: 'fix', choice: 1 }],
  ['q', { kind: 'quit' }],
])('reads the entry %s', (line, entry) => {
  expect(parseInstruction(line)).toEqual(entry);
});

test('with --hints it names no word until the hints have run out', async () => {
  const text = await play(
    ['xxxxx', 'hint', 'hint', 'try flock', 'hint', 'hint', 'define'],
    'might=xgggg --hints',
  );
  const [before, after] = text.split(/^Play /m);
  expect(before).toMatch(
    /8 words left.*word before its colours.*words left .*one of 8 left: .*It starts with/s,
  );
  expect(before.slice(0, before.indexOf('It starts'))).not.toMatch(/[EFLNRSTW_]IGHT/);
  expect(after).toMatch(new RegExp(`^${asked(text)[0]}(, \\w+|: Sidle)`, 'm'));
});

test('a hint that could give the game away asks first', async () => {
  const board = 'close=xyggg --hints';
  const warned = await play(['hint', 'hint'], board);
  expect(warned).toMatch(/The only word left.*could give the game away/s);
  expect(warned).not.toContain('The only word left: ');
  expect(await play(['hint', 'hint', 'hint'], board)).toContain('The only word left: ');
});

test('"another" gives each word\'s clue in turn, and asks first as a clue does', async () => {
  const text = await play(['hint', 'another', 'hint', 'another'], 'house=ygxxx north=xgggg --hints');
  expect(text).toMatch(/A good word to try.*Another word that fits.*It starts with.*no more clues/s);
  const board = 'jumps=ggggx --hints';
  expect(await play(['another'], board)).toContain('Type "another" again');
  const agreed = await play(['another', 'another', 'hint', 'another', 'another'], board);
  expect(agreed).toContain('The only word left: ');
  expect(agreed).not.toMatch(/It ends in|JUMPY/);
});

test('with --hints, "list" asks first when it could give the game away, and only "list" is the yes', async () => {
  const board = 'jumbo=gggxx --hints';
  expect(await play(['list'], board)).toContain('Type "list" again');
  for (const lines of [['list'], ['list', 'hint'], ['hint', 'hint', 'list'], ['list', 'help', 'list']])
    expect(await play(lines, board)).not.toContain('JUMPY');
  expect(await play(['list', 'list'], board)).toContain('JUMPY');
});

test('with --hints, a trap is pointed out with the first hint, and not before', async () => {
  const board = 'crane=xxxxx doubt=xxxxg might=xgggg --hints';
  expect(await play(['help'], board)).not.toContain('Trap');
  const text = await play(['hint', 'hint'], board);
  expect(text.match(/Trap:/g)).toHaveLength(1);
  expect(text).not.toContain('_IGHT');
});

test('with --hints, trying a word asks first when it could give the game away', async () => {
  const board = 'jumbo=gggxx --hints';
  const warned = await play(['try jumpy'], board);
  expect(warned).toContain('could give the game away');
  expect(warned).not.toContain('can be the answer');
  expect(await play(['try jumpy', 'try jumpy'], board)).toContain('can be the answer');
});
