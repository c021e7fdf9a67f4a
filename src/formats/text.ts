import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../wordle/input-error.ts';
import { checkLimit, LIMITS, MAX_FILE_BYTES } from './faults.ts';

/** Any system's line ending, and the "\r\r\n" of a file that was converted twice. */
const LINE_ENDING = /\r{0,2}\n|[\r\u2028\u2029]/;
/** Byte order marks inside joined files, a web page's zero-width spaces, and Markdown's "```text". */
const LEFTOVERS = /[\ufeff\u200b]|^```\w*$/gm;
/** Ctrl-Z, with which the `copy` of Windows ends the files that it joins. */
const END_OF_FILE = '\x1a';

/** Whether a line ends as a sentence does, or as one that introduces a list. */
export const isSentence = (line: string): boolean => /[\p{L}\d)][.!?…:]+[\s"”')*_]*$/u.test(line.slice(-20));

export const isSorted = (words: readonly string[]): boolean =>
  words.every((word, i) => i === 0 || words[i - 1].toLowerCase() <= word.toLowerCase());

/** A file's text, with every line ending in `\n`. `name` is for messages. */
export function decodeText(bytes: Uint8Array, name: string): string {
  if (bytes.length > MAX_FILE_BYTES)
    throw new InputError(`${name} is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB`);
  // The Encoding Standard's "decode": UTF-8, unless a byte order mark says UTF-16.
  const text = legacyHookDecode(bytes, 'utf-8');
  if (text.includes('\0'))
    throw new InputError(`${name} is not text in UTF-8. Save it as CSV or plain text, in UTF-8`);
  const lines = text.split(LINE_ENDING, LIMITS.lines + 2);
  checkLimit(name, lines.length - 1, 'lines');
  return lines.join('\n').replaceAll(END_OF_FILE, '').replace(LEFTOVERS, '');
}
