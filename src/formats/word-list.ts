import { InputError } from '../wordle/input-error.ts';
import { isAnyCaseWord } from '../wordle/word.ts';
import { faultAt, notAWord, pastLimit } from './faults.ts';
import { jsonRecords } from './json-records.ts';
import { MAX_ENTRIES } from './limits.ts';
import { bareCell, lineRecords } from './line-records.ts';
import type { TextRecord } from './records.ts';
import { decodeText } from './text.ts';

const SEPARATORS = /[\s,;|]+/;
/** "# a note", though not a spreadsheet's lost value: "#NAME?", "#N/A". */
const COMMENT = /#(?![A-Z/0]+[!?]|N\/A).*/;
/** "=====" under a title. */
const UNDERLINE = /^[-=_*~|: ]{3,}$/;
/** What marks a title: "My word list", "Sheet1", "Favourites:". */
const TITLE_WORD =
  /(?<![a-z])(words?|wordles?|(word)?lists?|answers?|solutions?|guesses|valid|dictionary|candidates?|accepted|allowed|curated|export(ed)?|report|sheet|table|column)(?![a-z])|:$/i;
/** Titles made of playable words: "valid words", "Great words". "crane words" is two entries. */
const PLAYABLE_TITLE = /^(valid|legal|extra|[A-Z][a-z]+) [Ww]ords$|^VALID WORDS$/;
/** The header of a single column. Whatever follows it is an entry, however odd it looks. */
const HEADER = /^(word|answers?|solutions?|guesses)$/i;
const PLAYABLE_HEADER = /^(words|guess)$/i;
/** What could be a word with a letter too few or too many: "cran", "cranes". */
const NEARLY_WORD = /^\p{L}{4,6}$/u;
const MAX_TITLE_LINES = 10;

/** The pieces of a record that should be words. */
function piecesOf({ text, words }: TextRecord): string[] {
  // Of several columns of words, only the first must be filled.
  if (words) return words.filter((cell, i) => cell || i === 0);
  const pieces = text.replace(COMMENT, '').split(SEPARATORS, MAX_ENTRIES + 2);
  return pieces.map(bareCell).filter(Boolean);
}

/** Whether a line above the first word is a title. A misspelt word must never pass for one. */
function isTitle(pieces: readonly string[]): boolean {
  const words = pieces.filter(isAnyCaseWord);
  const half = pieces.length / 2;
  if (words.length === pieces.length) return PLAYABLE_TITLE.test(pieces.join(' '));
  if (pieces.some((piece) => TITLE_WORD.test(piece)))
    return words.filter((word) => !TITLE_WORD.test(word)).length <= half;
  return pieces.length > 1 && words.length < half && !pieces.every((piece) => NEARLY_WORD.test(piece));
}

/** A word's pattern of capitals: "Crane" gives "Aaaaa". */
const caseOf = (word: string): string => word.replace(/[a-z]/g, 'a').replace(/[A-Z]/g, 'A');

const isSorted = (words: readonly string[]): boolean =>
  words.every((word, i) => i === 0 || words[i - 1].toLowerCase() <= word.toLowerCase());

/**
 * Whether the first word is a header such as WORDS or GUESS. Those are playable too, so it must break the
 * list's letter case or order.
 */
function startsWithHeader(words: readonly string[], line: number, name: string): boolean {
  const [first, ...rest] = words;
  if (!PLAYABLE_HEADER.test(first) || rest.length === 0) return false;
  if (rest.every((word) => caseOf(word) !== caseOf(first))) return true;
  if (first.toLowerCase() === 'guess' || isSorted(words)) return false;
  if (rest.length > 1 && isSorted(rest)) return true;
  const fix = 'Put # before it if it is a header, or move it down if it is an entry';
  throw faultAt(name, line, `"${first}" could be a header or one of the words. ${fix}`);
}

/** The distinct words of a text, CSV, JSON or JavaScript file, in its own order. `name` is for messages. */
export function parseWordList(bytes: Uint8Array, name: string): string[] {
  const text = decodeText(bytes, name);
  const words: string[] = [];
  let titlesLeft = MAX_TITLE_LINES;
  /** The line of the first word, if it stands alone where a header could. */
  let headerLine: number | undefined;
  for (const record of jsonRecords(text, name) ?? lineRecords(text)) {
    const pieces = piecesOf(record);
    const isAtTop = words.length === 0 && !record.words;
    if (isAtTop && UNDERLINE.test(record.text)) continue;
    if (isAtTop && titlesLeft > 0) {
      if (isTitle(pieces)) {
        titlesLeft = HEADER.test(record.text) ? 0 : titlesLeft - 1;
        continue;
      }
      if (pieces.length === 1) headerLine = record.line;
    }
    for (const piece of pieces) {
      if (!isAnyCaseWord(piece))
        throw faultAt(name, record.line, notAWord(piece) + (isAtTop ? '. Put # before a title' : ''));
      words.push(piece);
    }
    if (words.length > MAX_ENTRIES) throw pastLimit(name, MAX_ENTRIES, 'words');
  }
  if (words.length === 0) throw new InputError(`${name} has no words in it`);
  if (headerLine && startsWithHeader(words, headerLine, name)) words.shift();
  return [...new Set(words.map((word) => word.toLowerCase()))];
}
