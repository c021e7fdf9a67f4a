// Past answers are read in four steps, a file to each:
// 1. The text is cut into records (line-records.ts, or json-records.ts).
// 2. Each record offers a word, and a date or a puzzle's number (entry.ts).
// 3. A page's split rows are joined, and its headings left out (copied-page.ts).
// 4. The dates and numbers are settled for the file as a whole (dated-answers.ts).
import Papa from 'papaparse';
import { byDate, type PastAnswer, puzzleNumber, stillUndated } from '../wordle/dates.ts';
import { InputError } from '../wordle/input-error.ts';
import { answerLines, withRowsJoined } from './copied-page.ts';
import { type DatedAnswer, datedAnswers } from './dated-answers.ts';
import { entryOf, hasDay, type Line } from './entry.ts';
import { faultAt, pastLimit } from './faults.ts';
import { jsonRecords } from './json-records.ts';
import { MAX_ENTRIES } from './limits.ts';
import { lineRecords } from './line-records.ts';
import { decodeText } from './text.ts';
import { DAYS_IN_MONTH, type DateOrder, MONTH_AND_YEAR } from './written-date.ts';

export interface PastAnswersRead {
  /** Oldest first. */
  dated: DatedAnswer[];
  undated: string[];
  /** The lines that were not imported, or not in full. One that looks like an entry has a `problem`. */
  skipped: { line: number; text: string; problem?: string }[];
}

/** A line with a figure and commas, and no spaces: "2024-03-12,mave". */
const CSV_ROW = /^(?=.*\d)[^\t ]+[,;][^\t ,;]+$/;
/** "number,date,answer". */
const HEADER = /^(?=.*(date|number)).*(answer|word)/i;
/** How much of a line a pattern is tried on. */
const START_LENGTH = 200;
/**
 * How many characters without an entry are read before a file is refused: `atFirst`, plus `perEntry` for each
 * entry found. A short line counts as `perLine`.
 */
const PATIENCE = { atFirst: 1_000_000, perEntry: 1000, perLine: 100 };
/**
 * A file with no more than one answer in this many lines is taken for prose, where a line can look like an
 * entry by chance.
 */
const LINES_PER_CHANCE_ENTRY = { undated: 20, dated: 200 };
/** A file of fewer lines than this that gives nothing is refused by its first fault. */
const SHORT_FILE = 20;
/** The fewest words whose alphabetical order is not put down to chance. */
const SHORTEST_RANKING = 10;
const TAKEN_FOR_HEADING = 'its word is written unlike the other answers, and was taken for a heading';

const wrongFile = (name: string): InputError =>
  new InputError(`${name} has no past answers: words of five letters, alone or dated`);

/** Every line with what it offers. It pauses at each, and gives up early on the wrong file. */
function* readLines(text: string, name: string): Generator<void, Line[]> {
  const lines: Line[] = [];
  let entries = 0;
  let patience = PATIENCE.atFirst;
  let columnAbove: number | undefined;
  for (const record of jsonRecords(text, name) ?? lineRecords(text)) {
    const line = { ...record, ...entryOf(record, columnAbove) };
    lines.push(line);
    // A faulty row of CSV is an error, as it can only be meant as an entry. A lone number such as "#1,927"
    // just looks like CSV.
    if (line.problem && line.lone !== 'number' && CSV_ROW.test(line.text.slice(0, START_LENGTH)))
      throw faultAt(name, line.line, line.problem);
    if (line.words.length > 0) {
      entries += 1;
      patience += PATIENCE.perEntry;
      columnAbove = line.column;
    } else {
      patience -= Math.max(line.text.length, PATIENCE.perLine);
    }
    if (entries > MAX_ENTRIES) throw pastLimit(name, MAX_ENTRIES, 'entries');
    if (patience < 0) throw wrongFile(name);
    yield;
  }
  return lines;
}

/** The lines that gave no answer, or not all of theirs. */
function skippedLines(lines: readonly Line[], entries: readonly Line[]): Line[] {
  const taken = new Set(entries);
  const skipped = lines.filter((line) => !taken.has(line) || line.problem);
  return skipped.map((line) => {
    const looksLikeEntry = line.words.length > 0 && (hasDay(line) || !line.isDoubtful);
    return looksLikeEntry ? { ...line, problem: line.problem ?? TAKEN_FOR_HEADING } : line;
  });
}

/** Whether the words are an alphabetical list, whose numbers are ranks and not puzzles. */
function isRanking(entries: readonly Line[], words: readonly string[]): boolean {
  const isAlphabetical = words.every((word, i) => i === 0 || word > words[i - 1]);
  return words.length >= SHORTEST_RANKING && isAlphabetical && !entries.some(({ date }) => date);
}

/**
 * Whether the numbers are days or ranks, not puzzles: all are small, and the page names a month ("March
 * 2024").
 */
function areDaysOfMonths(entries: readonly Line[], lines: readonly Line[]): boolean {
  const areSmall = entries.every(({ date, number = 0 }) => !date && number <= DAYS_IN_MONTH);
  return areSmall && lines.some(({ text }) => MONTH_AND_YEAR.test(text.slice(0, START_LENGTH)));
}

/** Past answers from any text or JSON. It pauses at each line, so that a page can stay alive. */
export function* readInSteps(
  bytes: Uint8Array,
  name: string,
  order?: DateOrder,
): Generator<void, PastAnswersRead> {
  const lines = withRowsJoined(yield* readLines(decodeText(bytes, name), name), name);
  const entries = answerLines(lines);
  const skipped = skippedLines(lines, entries);
  const words = entries.flatMap((entry) => entry.words.map((word) => word.toLowerCase()));
  const withDays = isRanking(entries, words) || areDaysOfMonths(entries, lines) ? [] : entries.filter(hasDay);

  const byChance = skipped.length / LINES_PER_CHANCE_ENTRY[withDays.length > 0 ? 'dated' : 'undated'];
  if (words.length <= byChance) {
    const fault = skipped.find(({ problem }) => problem);
    if (fault?.problem && skipped.length < SHORT_FILE) throw faultAt(name, fault.line, fault.problem);
    const isHeaderAlone = lines.length === 1 && HEADER.test(lines[0].text.slice(0, START_LENGTH));
    if (!isHeaderAlone) throw wrongFile(name);
  }
  const dated = datedAnswers(withDays, name, order);
  return { dated, undated: stillUndated(words, dated), skipped };
}

export function parsePastAnswers(bytes: Uint8Array, name: string, order?: DateOrder): PastAnswersRead {
  const steps = readInSteps(bytes, name, order);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** Oldest first, and then the undated words, with neither number nor date. */
export function pastAnswersToCsv(dated: readonly PastAnswer[], undated: readonly string[] = []): string {
  const rows = dated.toSorted(byDate).map(({ date, answer }) => [puzzleNumber(date), date, answer]);
  const table = [['number', 'date', 'answer'], ...rows, ...undated.map((word) => ['', '', word])];
  return `${Papa.unparse(table, { newline: '\n', escapeFormulae: true })}\n`;
}
