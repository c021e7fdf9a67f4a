import { counted } from '../wording/numbers.ts';
import { InputError } from '../wordle/input-error.ts';
import { caseOf, DAILY_LENGTH, isWordOf, WORD_LENGTHS, type WordLength } from '../wordle/word.ts';
import { checkLimit, faultAt, leftOut, notAWord } from './faults.ts';
import { recordsOf } from './json-records.ts';
import { bareCell } from './line-records.ts';
import type { TextRecord } from './records.ts';
import { decodeText, isSentence, isSorted } from './text.ts';

type WordListRead = { words: string[]; warnings: string[] };

const SEPARATORS = /[\s,;|`*]+/;
/** "# a note", though not a spreadsheet's lost value: "#NAME?", "#N/A". */
const COMMENT = /#(?![A-Z/0]+[!?]|N\/A).*/;
/** A sentence before a list on its line: "Here are my words: crane slate mound". */
const LEAD_IN = /^[A-Z][a-z]* .{1,200}?[a-z][.!?:](?=( [a-z]{4,7}[,;]?){3})/;
/** "=====" under a title, and the "A" above the words that begin with it. */
const DIVIDER = /^([-=_*~|: ]{3,}|[A-Z]:?)$/;
/** A spreadsheet's sum, under words in lower case. */
const TOTAL = /^\W*(Total|TOTAL)\W+\d/;
/** What may stand beside a word: a bullet, a rank, a count or an initial. */
const FIGURE = /^([-+•(]?[\d.,:%)/-]*(e[-+]?\d+)?|[a-z]:)$/i;
/** What marks a title: "My word list", "Sheet1", "Favourites:". */
const TITLE_WORD =
  /(?<![a-z])(words?|wordles?|(word)?lists?|answers?|solutions?|guesses|valid|dictionary|candidates?|accepted|allowed|curated|export(ed)?|report|sheet|table|column)(?![a-z])|:$/i;
/** Titles made of playable words: "valid words", "Great words". "crane words" is two entries. */
const PLAYABLE_TITLE = /^(valid|legal|extra|[A-Z][a-z]+) [Ww]ords$|^VALID WORDS$/;
/** The header of a single column. */
const HEADER = /^(word|answers?|solutions?|guesses)$/i;
const PLAYABLE_HEADER = /^(words|guess)$/i;
/** The share of a file's distinct words that must have one length for it to be a list of that length. */
const MOST = 0.8;
const MAX_TEXT_LINES = 1000;

/** The pieces of a record that should be words. */
function piecesOf({ text, words }: TextRecord, length: number): string[] {
  // Of several columns of words, only the first must be filled.
  if (words) return words.filter((cell, i) => cell || i === 0);
  const pieces = text.replace(COMMENT, '').replace(LEAD_IN, '').split(SEPARATORS);
  const all = pieces.map(bareCell).filter(Boolean);
  return all.some(isWordOf(length)) ? all.filter((piece) => !FIGURE.test(piece)) : all;
}

/** Whether a line is prose or, at the top, a title. A misspelt word must never pass for either. */
function isText(text: string, pieces: readonly string[], isAtTop: boolean, length: number): boolean {
  const words = pieces.filter(isWordOf(length));
  const half = pieces.length / 2;
  if (words.length === pieces.length) return isAtTop && PLAYABLE_TITLE.test(pieces.join(' '));
  // "Good luck", "Advertisement", "These words never repeat."
  if (/^[A-Z][a-z]*( [a-z]|[a-z]{6}$)/.test(text) && words.length === 0) return true;
  if (isSentence(text) && /^\W*[A-Z].*[a-z]/.test(text)) return words.length < 0.9 * pieces.length;
  if ((isAtTop || pieces.length > 1) && pieces.some((piece) => TITLE_WORD.test(piece)))
    return words.filter((word) => !TITLE_WORD.test(word)).length <= half;
  const isNearlyWord = (piece: string): boolean =>
    /^\p{L}+$/u.test(piece) && Math.abs(piece.length - length) < 2;
  return pieces.length > 1 && words.length < half && !pieces.every(isNearlyWord);
}

/** WORDS and GUESS are playable, so as the first word they are a header only if they break case or order. */
function startsWithHeader(words: readonly string[], line: number, name: string): boolean {
  const [first, ...rest] = words;
  if (!PLAYABLE_HEADER.test(first) || rest.length === 0) return false;
  if (rest.every((word) => caseOf(word) !== caseOf(first))) return true;
  if (first.toLowerCase() === 'guess' || isSorted(words)) return false;
  if (rest.length > 1 && isSorted(rest)) return true;
  const fix = 'Put # before it if it is a header, or move it down if it is an entry';
  throw faultAt(name, line, `"${first}" could be a header or one of the words. ${fix}`);
}

/** The length that most of a text's words have, outside its comments and headers. */
function usualLength(text: string): WordLength | undefined {
  const runs = new Set(text.replace(/#.*/g, '').match(/\p{L}+/gu));
  const words = [...runs].filter((word) => !HEADER.test(word));
  return WORD_LENGTHS.find((length) => words.filter(isWordOf(length)).length > MOST * words.length);
}

/**
 * The distinct words of a text, CSV, JSON or JavaScript file, in its own order. They have five letters or, with
 * `anyLength`, as many as most of them have. `name` is for messages.
 */
export function parseWordList(bytes: Uint8Array, name: string, anyLength = false): WordListRead {
  const text = decodeText(bytes, name);
  const length = (anyLength && usualLength(text)) || DAILY_LENGTH;
  const words: string[] = [];
  const skipped: TextRecord[] = [];
  /** The line of the first word, if it stands alone where a header could. */
  let headerLine: number | undefined;
  for (const record of recordsOf(text, name)) {
    const pieces = piecesOf(record, length);
    const isAtTop = words.length === 0 && !record.words;
    if (DIVIDER.test(record.text) || (TOTAL.test(record.text) && words.at(-1)?.match(/^[a-z]/))) continue;
    if (!record.words && skipped.length < MAX_TEXT_LINES && isText(record.text, pieces, isAtTop, length)) {
      skipped.push(record);
      continue;
    }
    if (isAtTop && pieces.length === 1 && !HEADER.test(skipped.at(-1)?.text ?? '')) headerLine = record.line;
    const odd = pieces.find((piece) => !isWordOf(length)(piece));
    const fix = isAtTop ? '. Put # before a title' : '';
    if (odd !== undefined) throw faultAt(name, record.line, notAWord(odd, length) + fix);
    for (const piece of pieces) words.push(piece);
    checkLimit(name, words.length, 'words');
  }
  if (words.length === 0) throw new InputError(`${name} has no words in it`);
  if (headerLine && startsWithHeader(words, headerLine, name)) words.shift();
  const distinct = [...new Set(words.map((word) => word.toLowerCase()))];
  const [first, ...more] = skipped.filter((record) => !HEADER.test(record.text));
  const lines = counted(more.length + 1, 'line');
  const notes = first ? [`Sidle skipped ${lines} of text in ${name}, starting at line ${first.line}`] : [];
  return { words: distinct, warnings: [...leftOut(text, distinct, name), ...notes] };
}
