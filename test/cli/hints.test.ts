import { useSidle } from './sidle.ts';

const sidle = useSidle();
const IGHT = 'crane=xxxxx doubt=xxxxg might=xgggg --curated';

test('each flag adds one hint, and none names a word', async () => {
  const { clue, meaning, letter } = (await sidle.json(`hint ${IGHT}`)).nudges;
  const hints = [clue.text, meaning.text, `It starts with ${letter.letter.toUpperCase()}.`];
  for (const [i, flag] of ['--nudge', '--clue', '--letter'].entries()) {
    const text = (await sidle.text(`hint ${IGHT} ${flag}`)).replace(/\s+/g, ' ');
    expect(hints.filter((hint) => text.includes(hint))).toEqual(hints.slice(0, i + 1));
    expect(text).not.toMatch(/\b[FLSTW_]IGHT\b/);
  }
});

test('a clue to the only word left waits for --spoil', async () => {
  const line = 'hint close=xyggg --curated --letter';
  expect(await sidle.text(line)).toMatch(/The only word left[^:]*Add --spoil to see it\.\n$/);
  expect(await sidle.text(`${line} --spoil`)).toContain('The only word left: ');
});

test('where there is no fact, --nudge gives the clue, or says that it would give the game away', async () => {
  expect(await sidle.text('hint house=ygxxx north=xgggg --curated --nudge')).toContain('one of 2 left: ');
  const line = 'hint saber=xxxyy weird=gygyx --curated --nudge';
  expect(await sidle.text(line)).toMatch(/left\.\n\nA clue could give the game away/);
  expect(await sidle.text(`${line} --spoil`)).toContain('The only word left: ');
});

test('define gives each word its meaning, or says that it has none', async () => {
  expect(await sidle.text('define FOXES cedar qajaq')).toMatch(
    /^FOXES, the plural of FOX: .*CEDAR: Fragrant wood.*QAJAQ: .*no meaning/s,
  );
  expect((await sidle.json('define river qajaq')).meanings).toEqual([
    { word: 'river', grammar: 'noun', text: 'The Nile or the Amazon', clue: 'The Nile or the Amazon' },
    { word: 'qajaq', grammar: null, text: null },
  ]);
  expect(await sidle.refusal('define riverbed')).toContain('four to seven letters');
});

test('beside a nudge, a word that would confirm the last one left waits for --spoil', async () => {
  const line = 'hint jumbo=gggxx --curated --nudge --try jumpy';
  expect(await sidle.text(line)).not.toContain('can be the answer');
  expect(await sidle.text(`${line} --spoil`)).toContain('can be the answer');
});
