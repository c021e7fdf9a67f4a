import { InputError } from '../../src/wordle/input-error.ts';
import { parseWord } from '../../src/wordle/word.ts';

test('takes a word in any case, with space around it', () => {
  expect(parseWord(' CraNe\n')).toBe('crane');
});

test.each(['', 'cra', 'cranefly', 'cr ne', 'crâne', 'cran3'])('refuses %j and shows it', (text) => {
  expect(() => parseWord(text)).toThrow(InputError);
  expect(() => parseWord(text)).toThrow(`"${text}"`);
});
