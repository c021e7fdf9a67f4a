import { parseColours, parseRow } from '../../src/formats/rows.ts';
import { InputError } from '../../src/wordle/input-error.ts';

test.each([
  'gyxxg',
  'GYXXG',
  'gybbg',
  '21002',
  '🟩🟨⬛⬛🟩',
  '🟩🟨⬜️⬜️🟩',
  '🟧🟦⬛️⬜🟧',
  ' g y x x g\r\n',
  'gy-.g',
  '2,1,0,0,2',
])('reads the colours %j', (text) => expect(parseColours(text)).toBe('gyxxg'));

test.each(['crane=gyxxg', ' CRANE = 21002 ', 'Crane:gybbg', 'crane 🟩🟨⬛⬛🟩', 'crane g y x x g'])(
  'reads the row %j',
  (text) => {
    expect(parseRow(text)).toEqual({ word: 'crane', colours: 'gyxxg' });
  },
);

test('a row is as long as its word, unless a length is given', () => {
  expect(parseRow('PLANET 🟩🟨⬛⬛🟩⬛')).toEqual({ word: 'planet', colours: 'gyxxgx' });
  expect(() => parseRow('tale=gyxx', 5)).toThrow('"tale" is not a word of five letters');
  expect(() => parseColours('gyx')).toThrow('A row has four to seven colours');
});

test.each([
  ['crane', 'Write WORD=COLOURS'],
  ['cran=gyxxg', '"cran" needs four colours, but "gyxxg" has 5'],
  ['cra=gyx', '"cra" is not a word'],
  ['crane=', 'has 0'],
  ['crane=gyxx', 'has 4'],
  ['crane=🟩🟩🟩🟩🟩🟩', 'has 6'],
  ['crane=gyxxq', '"q" in "gyxxq" is not a colour'],
  ['crane=gyx=xg', '"=" in'],
])('refuses %j', (text, message) => {
  expect(() => parseRow(text)).toThrow(InputError);
  expect(() => parseRow(text)).toThrow(message);
});
