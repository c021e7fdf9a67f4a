import { MAX_FILE_BYTES } from '../../src/formats/faults.ts';
import { decodeText } from '../../src/formats/text.ts';
import { ENCODINGS, LINE_ENDINGS } from './saved.ts';

test.each(Object.keys(ENCODINGS))('reads %s with any line ending', (encoding) => {
  for (const end of LINE_ENDINGS) {
    expect(decodeText(ENCODINGS[encoding](`# café${end}crane${end}`), 'f')).toBe('# café\ncrane\n');
  }
});

test('refuses a file past the size limit, and takes one at it', () => {
  expect(decodeText(Buffer.alloc(MAX_FILE_BYTES, 'a'), 'big.txt')).toHaveLength(MAX_FILE_BYTES);
  expect(() => decodeText(Buffer.alloc(MAX_FILE_BYTES + 1, 'a'), 'big.txt')).toThrow(/big\.txt .* 10 MB/);
});

test('tells the owner of a workbook to save it as CSV', () => {
  expect(() => decodeText(Buffer.from('PK\x03\x04\x14\x00'), 'a.xlsx')).toThrow(/a\.xlsx .* Save it as CSV/);
});

test('refuses binary data', () => {
  expect(() => decodeText(Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), 'a.png')).toThrow(
    'not text',
  );
});

test('refuses a file of millions of empty lines', () => {
  expect(() => decodeText(Buffer.alloc(2e6, '\r'), 'f')).toThrow('limit of 1,000,000 lines');
});
