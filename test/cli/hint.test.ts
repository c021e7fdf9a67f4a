import { useSidle } from './sidle.ts';

const sidle = useSidle();
const IGHT = 'crane=xxxxx doubt=xxxxg might=xgggg --curated';
const words = (list) => list.map(({ word }) => word);

test('gives the analysis as JSON alone', async () => {
  const hint = await sidle.json(`hint ${IGHT} --prove`);
  expect(hint).toMatchObject({ status: 'playing', count: 5, quality: 'proven', widened: false, repairs: [] });
  expect(words(hint.candidates)).toEqual(['fight', 'light', 'sight', 'tight', 'wight']);
  expect(hint.suggestions[0]).toMatchObject({ expectedGuesses: 2, winChance: 1, isCandidate: false });
});

test('reads a row however it is written', async () => {
  const plain = await sidle.json('hint crane=xyxxg -s entropy');
  for (const row of ['CRANE=BYBBG', 'Crane=01002', 'crane=⬛🟨⬜⬛🟩', 'crane=⬛🟦⬛⬛🟧']) {
    expect(await sidle.json(`hint ${row} -s ENTROPY`)).toEqual(plain);
  }
});

test('marks estimates, and leaves a proven figure unmarked', async () => {
  expect(await sidle.text(`hint ${IGHT} -s entropy`)).toMatch(/^ {2}[A-Z]{5} +~\d\.\d\d +~\d+%/m);
  const proven = await sidle.text(`hint ${IGHT} --prove`);
  expect(proven).toMatch(/^ {2}[A-Z]{5} +2\.00 +100%/m);
  expect(proven).toContain('Fully checked');
  expect(proven).not.toMatch(/~|should/);
  expect(await sidle.text(`hint ${IGHT} --prove --try fight`)).toMatch(/^ {2}FIGHT +~2\.60/m);
});

test('warns of a trap', async () => {
  expect(await sidle.text(`hint ${IGHT}`)).toMatch(/Trap: 5 words fit _IGHT.*40 times in 100/s);
});

test('an impossible board is a result, with its repairs', async () => {
  const line = 'hint salet=xxyyy title=xyyyg --pool all';
  expect((await sidle.json(line)).repairs).toContainEqual({ row: 2, colours: 'yyxyg' });
  expect(await sidle.text(line)).toMatch(/No word fits.*row 2 +T {2}I {2}T {2}L {2}E +yyxyg/s);
});

test('says when it has widened the pool', async () => {
  expect(await sidle.text('hint clear=xxxgy organ=xyggx --curated')).toMatch(/all accepted words.*RAGAS/s);
});

test('judges a word of your own', async () => {
  const line = 'hint crane=gxyxx cacti=ggyyx --pool all --hard --try';
  expect(await sidle.text(`${line} CAPUT`)).toMatch(/CAPUT cannot be played.*C twice/s);
  expect((await sidle.json(`${line} catch`)).tried).toMatchObject({ legal: true, expectedGuesses: 1 });
  expect(await sidle.text(`hint ${IGHT} --try fight`)).toMatch(/xgggg +80% +LIGHT SIGHT TIGHT WIGHT/);
});

test('masks an offensive word until asked', async () => {
  const line = 'hint limed=ggggx --pool all --list --try limes';
  const masked = await sidle.text(line);
  expect(masked).toContain('L****');
  expect(masked).not.toMatch(/limey/i);
  expect(await sidle.text(`${line} --unmask`)).toContain('LIMEY');
});

test('a nudge and a lost game name no candidate', async () => {
  expect(await sidle.text(`hint ${IGHT} --nudge`)).not.toMatch(/[FLSTW]IGHT/i);
  const lost = `hint ${[...'bfhprs'].map((letter) => `${letter}ound=xgggg`).join(' ')} --curated`;
  expect(await sidle.text(lost)).not.toContain('MOUND');
  expect(await sidle.text(`${lost} --list`)).toContain('MOUND');
});

test('uses only the answers from before the date', async () => {
  sidle.write('past.csv', 'date,answer\n2024-03-01,light\n');
  const light = async (flags: string) =>
    (await sidle.json(`hint might=xgggg -s entropy ${flags}`)).candidates.find(
      ({ word }) => word === 'light',
    );
  const fresh = await light('');
  expect(await light('--history past.csv --date 2024-03-01')).toEqual(fresh);
  expect((await light('--history past.csv --date 2024-03-02')).probability).toBeLessThan(
    fresh.probability / 2,
  );
});

describe('word lists', () => {
  test('come from a file or from standard input', async () => {
    sidle.write('list.txt', Buffer.from('\ufeff# mine\r\nMOUND; hound\r\n\r\nmound\r\n', 'utf16le'));
    expect(words((await sidle.json('hint --answers list.txt')).candidates)).toEqual(['hound', 'mound']);
    expect((await sidle.json('hint --answers -', { input: '["hound","mound"]' })).count).toBe(2);
  });

  test('are refused with file and line for a wrong word, and when too large', async () => {
    sidle.write('list.txt', 'hound\nmound\nmounds\n');
    expect(await sidle.refusal('hint --allowed list.txt')).toMatch(/list\.txt, line 3: "mounds"/);
    sidle.write('huge.txt', Buffer.alloc(12_000_000, 'hound\n'));
    expect(await sidle.refusal('hint --allowed huge.txt')).toContain('10 MB');
  });
});
