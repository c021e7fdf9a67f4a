import { puzzleNumber } from '../wordle/dates.ts';
import { caseOf, isAnyCaseWord } from '../wordle/word.ts';
import { notAWord, quoted } from './faults.ts';
import type { TextRecord } from './records.ts';
import { isSentence } from './text.ts';
import { cutDate, type PossibleDates, readingsNear, readingsOf, withHyphens } from './written-date.ts';

/** What one line offers as past answers. With no words and no problem, it holds no entry. */
export interface AnswerEntry {
  /** The answers as the text writes them. There are several only on a line with no date or number. */
  words: string[];
  date?: PossibleDates;
  number?: number;
  /** A date with no year, which a number or a heading may complete: "March 12". */
  dayAndMonth?: string;
  /** A date with a year, as the text has it. */
  written?: string;
  /** The word may be a heading or a link, so it counts only in the letter case of the other answers. */
  isDoubtful?: boolean;
  /** A sentence or a title, or a word before its figure as in "total: 997". It counts only among others of its form. */
  form?: 'sentence' | 'word first';
  /** Why something that looks like an entry cannot be read. */
  problem?: string;
  /** Which cell of the line holds the word, counting from 0. */
  column?: number;
  /** The line has only a `d`ate (perhaps with its number) or only a `n`umber, so its word may be on another line. */
  lone?: 'd' | 'n';
}

/** A line of the file, with what it offers. */
export type Line = Omit<TextRecord, 'words'> & AnswerEntry;

type Candidate = { word: string; column: number; points: number };

/** A text's date, and the numbers in the rest of it. */
type When = ReturnType<typeof cutDate> & { numbers: number[] };

/** Text that could be mistaken for an entry's word, date or number. */
const NOISES = [
  /https?:\/\/[^\s,;"|)]+/, // an address
  /<\/?\w[^<>]{0,200}>/, // a tag: <b>
  /\b[a-z]+(_[a-z]+)+:/, // a key of YAML: print_date:
  /#(DIV\/0!|N\/A|[A-Z]{3,5}[!?])|Err:\d+/, // a spreadsheet's lost value
  /© ?\d{4}/, // © 2024
  /\[\^?\d\d?\]/, // a footnote: [1]
  /(T|\bat |\b)\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]\.?m\b\.?)? ?(Z|UTC|GMT)? ?([+-]\d\d(:?\d\d)?\b)?/, // 9:30 pm
  /(?<![\d/])[\dX]\d?\/\d\d?(?![\d/])/, // a score: 4/6
  /\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b/, // a weekday: Thurs
  /[\p{Zs}\ufffd]/u, // a no-break space, or what UTF-8 makes of one in Windows-1252
];
const NOISE = new RegExp(NOISES.map(({ source }) => source).join('|'), 'giu');
/** Words that introduce a date, a number or an answer: "Today's answer for", "Puzzle no". */
const LABEL =
  /\b(today['’]s|wordle|nyt|puzzle|game|number|no|date|day|answer|solution|word|the|of|for|on|was|is|yesterday)\b(['’]s)?/gi;
/** "997", "1,927" or "997.0", perhaps with the mark of a puzzle: "#997", "Wordle 997". */
const NUMBER =
  /(?<mark>#|\b(?:wordle|puzzle|game) )?(?<![\p{L}\d])(?<digits>\d[,.' ]\d{3}|\d+)([.,]0{1,2})?(?![\p{L}\d])/giu;
/** A run of letters or digits: "MAVEN", "mav3n", "today's". */
const TOKEN = /[\p{L}\d]+(['’]\p{L}+)?/gu;
/** The separators of a line's cells: punctuation, a tab, " - " or quotes. */
const CELL_BREAK = /"?[,;:\t|()•·] ?"?| - |(?!^)"/;
/** The remarks around a run of words: "Past answers:" or a sentence before it, and brackets such as "(twice)". */
const ASIDES = /^[^:]{1,200}:(?= *\w)|^.{1,200}[a-z][.!?](?=( \w{5},?){3}|( \w{5},?)+$)|\([^()]*\)/g;
/** What leads up to an answer at the end of a line: "Today's answer: maven", "Wordle 997 maven". */
const ANSWER_LAST = /(\b(is|was|[Aa]nswer)|[^A-Za-z\d ]|\d(?= [a-z]))\W*[A-Za-z]{5}\W*$/;
/** "997. MAVEN" and "Game #997", though not "Top 10". */
const NUMBERED_LINE = /^\W*\d|#\d/;
/** A capitalised word too long to be a misspelt answer: "Updated", "Archive". */
const LONG_TITLE_WORD = /^[A-Z][a-z]{6}/;
/** TODAY is more often a date than an answer, and FALSE more often a spreadsheet's value. */
const UNLIKELY = /today|false/i;
const MARKDOWN_SUBHEADING = /^##+ /;

/** The most characters in one entry. A longer line is read only if it begins as a run of words. */
const LONGEST_ENTRY = 10_000;
const START_LENGTH = 2000;
/** The share of a line's words that must have five letters for the rest to be reported as typing mistakes. */
const SHARE_OF_WORDS = 0.9;
/** How near the start of an undated, numbered line its answer must be, in words. Any later word is prose. */
const FIRST_FEW = 3;
const CROWDED = 'it has more than one word, date or number. Give each puzzle a line, under a header';

const withoutNoise = (text: string): string => withHyphens(text).replace(NOISE, ' ');
const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];
const hasLabel = (text: string): boolean => text.search(LABEL) >= 0;
const isCapitalised = (word: string): boolean => /^[A-Z][a-z]/.test(word);
const isUpperCase = (word: string): boolean => !/[a-z]/.test(word);
const isNearlyWord = (token: string): boolean => Math.abs(token.length - 5) <= 1 && !isCapitalised(token);
const noEntry = (problem?: string): AnswerEntry => ({ words: [], problem });

function whenOf(text: string): When {
  const date = cutDate(text);
  const all = [...date.rest.matchAll(NUMBER)].map(({ groups = {} }) => groups);
  const marked = all.filter(({ mark }) => mark);
  const numbers = (marked.length > 0 ? marked : all).map(({ digits }) => Number(digits.replace(/\D/g, '')));
  return { ...date, numbers };
}

const isEmpty = ({ written, numbers }: When): boolean => !written && numbers.length === 0;

/** The entry with its date and number. Of several numbers, such as an id, the one that fits the date counts. */
function withDate(entry: AnswerEntry, { written, hasYear, numbers }: When): AnswerEntry {
  if (!written || !hasYear) {
    const fitting = numbers.length > 1 ? numbers.filter((each) => readingsNear(written, each)) : numbers;
    if (numbers.length > 1 && fitting.length !== 1) return noEntry(CROWDED);
    return { ...entry, dayAndMonth: written, date: readingsNear(written, fitting[0]), number: fitting[0] };
  }
  const date = readingsOf(written);
  const puzzles = Object.values(date).map(puzzleNumber);
  if (puzzles.length === 0) return noEntry(`${quoted(written)} is not the date or number of a puzzle`);
  const number = numbers.length === 1 ? numbers[0] : numbers.find((each) => puzzles.includes(each));
  return { ...entry, date, number, written };
}

/** Words with no date or number: "MAVEN OTTER PLUMS", "M: Maven, March". */
function runOfWords(text: string): AnswerEntry {
  const run = text.replace(ASIDES, '');
  const isRemark = /^\W*[A-Z][a-z]+ [a-z]|[!?]/.test(run) || (isSentence(run) && !run.includes(','));
  const form = isRemark && /[a-z]/.test(run) ? 'sentence' : undefined;
  const tokens = tokensOf(run).filter((token) => token.length > 1);
  const words = tokens.filter(isAnyCaseWord);
  const odd = tokens.find((token) => !isAnyCaseWord(token));
  if (!odd) return { words, form, isDoubtful: words.some(isCapitalised) || text.includes(':') };
  if (words.length >= SHARE_OF_WORDS * tokens.length) return { words, problem: notAWord(odd) };
  return tokens.every(isNearlyWord) && !hasLabel(odd) ? noEntry(notAWord(odd)) : noEntry();
}

/** The words in a line's cells that could be its answer, the likeliest first. */
function candidatesIn(cells: readonly string[][], hasDate: boolean, columnAbove?: number): Candidate[] {
  const [firstToken] = cells.flat();
  // A cell with words of other lengths is a note. On a dated line, its first word or one in capitals counts.
  const standsOut = (word: string): boolean => hasDate && (word === firstToken || isUpperCase(word));
  const candidates = cells.flatMap((cell, column) => {
    const words = cell.every(isAnyCaseWord) ? cell : cell.filter(isAnyCaseWord).filter(standsOut);
    const forPlace = (cell.length === 1 ? 4 : 0) + (column === columnAbove ? 4 : 0);
    const forLook = (word: string): number => (isUpperCase(word) ? 2 : 0) - (UNLIKELY.test(word) ? 3 : 0);
    return words.map((word) => ({ word, column, points: forPlace + forLook(word) }));
  });
  return candidates.sort((a, b) => b.points - a.points);
}

/** Reads a line that has a date or a number but no answer: a faulty entry, a table's cell or just text. */
function wordless(tokens: readonly string[], { written, numbers, rest }: When): AnswerEntry {
  if (!written && tokens.length === 0 && numbers.length > 1) return noEntry(); // a score: "3.9"
  const last = tokens.at(-1) ?? '';
  const isShort = tokens.length < FIRST_FEW && !LONG_TITLE_WORD.test(last);
  const entry = isShort && (written || NUMBERED_LINE.test(rest)) ? noEntry(notAWord(last)) : noEntry();
  if (tokens.length > 0 || numbers.length > 1) return entry;
  return { ...entry, lone: written ? 'd' : 'n' };
}

/** Whether a word stands apart in its line: as the only one in capitals, at the end, or in a cell of its own. */
function isSetOff(word: string, text: string): boolean {
  if ((isUpperCase(word) && !isUpperCase(text)) || ANSWER_LAST.exec(text)?.[0].includes(word)) return true;
  return text.split(CELL_BREAK).some((cell) => tokensOf(cell).join(' ') === word);
}

/** Reads a line whose cells no header names: "Wordle #997 - March 12, 2024 - MAVEN". */
function entryOfText(text: string, columnAbove?: number): AnswerEntry {
  const when = whenOf(text);
  if (isEmpty(when)) return runOfWords(when.rest);
  const hasDate = when.written !== undefined;
  const cells = when.rest.replace(NUMBER, '').replace(LABEL, '').split(CELL_BREAK).map(tokensOf);
  const tokens = cells.flat();
  const [best, second, third] = candidatesIn(cells, hasDate, columnAbove);
  if (!best) return wordless(tokens, when);
  const { word, column } = best;
  // In "998 Today Reveal", "Today" stands for the date.
  const isAside = word === 'Today' ? tokens.length > 1 : tokens.indexOf(word) >= FIRST_FEW;
  if (!hasDate && isAside) return wordless(tokens, when);
  const hasSecondEntry = second && cutDate(when.rest).written;
  // Three words in one letter case are a game's guesses.
  const isLog = third && caseOf(third.word) === caseOf(word);
  if (hasSecondEntry || isLog || best.points === second?.points) return noEntry(CROWDED);
  const mayBeProse = hasLabel(when.rest) || cells[column].length > 1; // "Wordle 999 hints"
  const mayBeLink = !hasDate && isCapitalised(word) && (!text.includes('#') || word === 'Today'); // "12 Likes"
  const followsDay = text.indexOf(word) > text.search(/\d/);
  const standsOut = word === tokens[0] && (isUpperCase(word) || (cells[column].length === 1 && followsDay));
  // "Since March 12, 2024, little has changed." and "Posted March 12, 2024 | Games"
  const isByline = word !== tokens[0] && isCapitalised(word) && isCapitalised(tokens[0]);
  const isTitle = hasLabel(when.rest) && !isSetOff(word, text); // "Wordle guide for March 12"
  const isRemark = isByline || isTitle || (!standsOut && isSentence(text));
  const form = isRemark ? 'sentence' : tokensOf(text)[0] === word ? 'word first' : undefined;
  return withDate({ words: [word], column, form, isDoubtful: mayBeProse || mayBeLink }, when);
}

/** Reads a row whose cells are named by a header or by a record's keys. */
export function entryOfCells(wordCells: readonly string[], whenCells = ''): AnswerEntry {
  const entry = runOfWords(withoutNoise(wordCells.join(' ')));
  const when = whenOf(withoutNoise(whenCells));
  const { words, problem } = entry;
  if (words.length === 0) return isEmpty(when) ? entry : noEntry(notAWord(wordCells[0]));
  if (words.length > 1) return noEntry(CROWDED);
  if (!whenCells) return { words, problem, isDoubtful: isCapitalised(words[0]) };
  if (isEmpty(when)) return noEntry(`${quoted(whenCells)} is not the date or number of a puzzle`);
  return withDate({ words, problem }, when);
}

/** Reads one record. The cell of the last answer, `columnAbove`, beats a note that has five letters. */
export function entryOf({ text, words, when, isUnused }: TextRecord, columnAbove?: number): AnswerEntry {
  if (isUnused) return noEntry();
  if (words?.length) return entryOfCells(words, when);
  if (text.length > LONGEST_ENTRY) {
    const isRun = !words && runOfWords(withoutNoise(text.slice(0, START_LENGTH))).words.length > 0;
    return isRun ? runOfWords(withoutNoise(text)) : noEntry();
  }
  if (!words) return entryOfText(withoutNoise(text), columnAbove);
  // A comment or a header offers no word, but "## March 12, 2024" may date the word below it.
  if (!MARKDOWN_SUBHEADING.test(text)) return noEntry();
  return { words: [], lone: entryOfText(withoutNoise(text)).lone };
}

export const hasDay = ({ date, number }: AnswerEntry): boolean => date !== undefined || number !== undefined;
