import { InputError } from '../wordle/input-error.ts';
import { MAX_FILE_BYTES, MAX_LINES } from './limits.ts';

/** How .xlsx, .ods and .numbers files (all zip archives) and .xls files begin. */
const WORKBOOKS = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

function begins(bytes: Uint8Array, start: readonly number[]): boolean {
  return start.every((byte, i) => bytes[i] === byte);
}

function encodingOf(bytes: Uint8Array): string {
  if (begins(bytes, [0xff, 0xfe])) return 'utf-16le';
  if (begins(bytes, [0xfe, 0xff])) return 'utf-16be';
  // With no byte order mark, UTF-16 shows itself by a zero beside every ASCII character.
  const head = bytes.subarray(0, 200);
  const zeros = (parity: number): number => head.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  if (zeros(1) > head.length / 4) return 'utf-16le';
  return zeros(0) > head.length / 4 ? 'utf-16be' : 'utf-8';
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Excel's plain "CSV" is in the Windows code page.
    const isLegacy = encoding === 'utf-8' && !begins(bytes, [0xef, 0xbb, 0xbf]);
    return new TextDecoder(isLegacy ? 'windows-1252' : encoding).decode(bytes);
  }
}

function hasTooManyLines(text: string): boolean {
  const lineEnd = /\r{0,2}\n|\r/g;
  for (let lines = 0; lineEnd.test(text); lines++) if (lines === MAX_LINES) return true;
  return false;
}

/** A file's text, whatever it was saved as, with every line ending in `\n`. `name` is for messages. */
export function decodeText(bytes: Uint8Array, name: string): string {
  if (bytes.length > MAX_FILE_BYTES) {
    throw new InputError(`${name} is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB`);
  }
  if (WORKBOOKS.some((start) => begins(bytes, start))) {
    throw new InputError(`${name} is a workbook or an archive, not text. Save it as CSV and try again`);
  }
  const text = decode(bytes);
  if (text.includes('\0')) throw new InputError(`${name} is not text in UTF-8 or UTF-16`);
  if (hasTooManyLines(text))
    throw new InputError(`${name} has more than the limit of ${MAX_LINES.toLocaleString('en')} lines`);
  // Joining files leaves byte order marks in the middle, and copying from a web page zero-width spaces.
  const visible = text.replace(/[\ufeff\u200b]/g, '').replace(/\r{1,2}\n|[\r\u2028\u2029]/g, '\n');
  // Ctrl-Z ends a file made by the Windows `copy` command, and a fence one pasted from Markdown.
  return (visible.endsWith('\x1a') ? visible.slice(0, -1) : visible).replace(/^```\w*$/gm, '');
}
