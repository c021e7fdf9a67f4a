// Past answers are read in four steps, a file to each:
// 1. The text is cut into records (json-records.ts, or else line-records.ts).
// 2. Each record offers a word, and a date or a puzzle's number (entry.ts).
// 3. A page's split rows are joined, and its headings date rows and are left out (copied-page.ts).
// 4. The dates and numbers are settled for the file as a whole (dated-answers.ts).
import Papa from 'papaparse';
import { byDate, localDate, type PastAnswer, puzzleNumber, stillUndated } from '../wordle/dates.ts';
import { InputError } from '../wordle/input-error.ts';
import { MAX_ROWS } from '../wordle/position.ts';
import type { DatedAnswer } from '../wordle/shift.ts';
import { answerLines, withHeadingDates, withRowsJoined, withYearsAsNumbers } from './copied-page.ts';
import { datedAnswers } from './dated-answers.ts';
import { entryOf, hasDay, type Line } from './entry.ts';
import { checkLimit, faultAt, holdsGames, leftOut } from './faults.ts';
import { closesIn } from './game-words.ts';
import { recordsOf } from './json-records.ts';
import { decodeText, isSorted } from './text.ts';
import type { DateOrder } from './written-date.ts';

export interface PastAnswersRead {
  /** Oldest first. */
  dated: DatedAnswer[];
  undated: string[];
  /** The lines that were not imported, or not in full. One that looks like an entry has a `problem`. */
  skipped: { line: number; text: string; problem?: string }[];
  /** Doubts about the reading as a whole. They name no word. */
  warnings: string[];
}

/** "number,date,answer", which alone is an empty list. */
const HEADER = /^(?=.{0,200}(date|number)).{0,200}(answer|word)/i;
/** How many characters with no entry get a file refused. Each entry earns more, and no line is free. */
const PATIENCE = { atFirst: 1_000_000, perEntry: 1000, perLine: 100 };
/** With no more than one answer in this many lines, a file is prose that looks like entries by chance. */
const LINES_PER_CHANCE_ENTRY = { undated: 20, dated: 200 };
/** A file that gives nothing is refused by its first fault, if it has one in this many lines. */
const LINES_PER_FAULT = 20;
/** The fewest words whose alphabetical order is not put down to chance. */
const SHORTEST_RANKING = 10;
/** What shows that a line numbered 0 or 1 is a puzzle's: it says so, or has the answer of puzzle 0 or 1. */
const FIRST_PUZZLE = /wordle|puzzle|cigar|rebut/i;
const TAKEN_FOR_HEADING = 'it is written unlike the other answers, and was taken for a heading';
/** The game's site tells answers about 40 days ahead, so a true list may have that many. */
const MOST_DAYS_AHEAD = 60;
/** A header's cell: "guess", "attempt_2". */
const GUESS_HEADING = /(^|[,;\t|]) *"?(guess|try|attempt)(es|s)?[ _]?\d?"? *([,;\t|]|$)/i;
const ANSWER_HEADING = /answer|solution|word|target/i;
/** What heads or shows one game: a score or a row of squares. */
const SIGN_OF_GAME = /\b[1-6X]\/6\b(?!\/)|[🟩🟨⬛⬜]{5}/u;

const wrongFile = (name: string): InputError =>
  new InputError(`${name} has no past answers: words of five letters, alone or dated`);

const wordsOf = (lines: readonly Line[]): string[] =>
  lines.flatMap(({ words }) => words.map((word) => word.toLowerCase()));

/** Every line with what it offers. It pauses at each, and gives up early on the wrong file. */
function* readLines(text: string, name: string): Generator<void, Line[]> {
  const lines: Line[] = [];
  let entries = 0;
  let patience = PATIENCE.atFirst;
  let columnAbove: number | undefined;
  for (const record of recordsOf(text, name)) {
    const line = { ...record, ...entryOf(record, columnAbove) };
    lines.push(line);
    const isEntry = line.words.length > 0;
    entries += line.words.length;
    patience += isEntry ? PATIENCE.perEntry : -Math.max(line.text.length, PATIENCE.perLine);
    if (isEntry && line.form !== 'sentence') columnAbove = line.column;
    checkLimit(name, entries, 'entries');
    if (patience < 0) throw wrongFile(name);
    yield;
  }
  return lines;
}

/** The lines that gave no answer, or not all of theirs. */
function skippedLines(lines: readonly Line[], entries: readonly Line[]): Line[] {
  const taken = new Set(entries);
  for (const line of lines)
    if (!taken.has(line) && line.words.length > 0 && (hasDay(line) || !line.isDoubtful))
      line.problem ??= TAKEN_FOR_HEADING;
  return lines.filter((line) => !taken.has(line) || line.problem);
}

/** Whether the numbers are places in the list, not puzzles: it is alphabetical, or its 1 is not the start. */
function isRanking(entries: readonly Line[]): boolean {
  if (entries.some(({ date, dayAndMonth }) => date && !dayAndMonth)) return false;
  if (entries.length >= SHORTEST_RANKING && isSorted(entries.map(({ words }) => words[0]))) return true;
  const first = entries.find(({ number }) => number === 0) ?? entries.find(({ number }) => number === 1);
  return first !== undefined && entries.length > 1 && !FIRST_PUZZLE.test(first.text);
}

/** Whether the `undated` lines of a file are the guesses of games, which would all pass for answers. */
function isGameLog(lines: readonly Line[], undated: readonly Line[]): boolean {
  const bare = undated.filter(({ when }) => when === undefined).map(({ words }) => words);
  const header = lines.find(({ text, words }) => words.length === 0 && GUESS_HEADING.test(text));
  if (header && undated.length * 3 > lines.length)
    return bare.length > 0 || !ANSWER_HEADING.test(header.text);
  const games = lines.filter(({ text, lone }) => lone === 'd' || SIGN_OF_GAME.test(text)).length;
  if (games > 1 && bare.flat().length > games / 2 && bare.flat().length <= games * MAX_ROWS) return true;
  // A list's lines are equally long but for a shorter last one, unless each has the words of one initial.
  const runs = bare.filter((words) => words.some((word) => word[0] !== words[0][0]));
  const areUneven = runs.some((run, i) =>
    runs[i + 1] ? run.length !== runs[0].length : run[runs[0].length],
  );
  const allCloseIn = runs.length > 1 && runs.every(closesIn);
  const shareOpener = new Set(runs.map(([first]) => first)).size < new Set(runs.map(String)).size;
  return (
    (areUneven || allCloseIn || shareOpener) &&
    runs.length * 2 > bare.length &&
    runs.every((run) => !run[MAX_ROWS])
  );
}

/** Why no list of the game's answers could be like this one, if none could. */
function impossibility(dated: readonly PastAnswer[], undated: readonly string[]): string | undefined {
  const today = localDate();
  if (undated.length > puzzleNumber(today) + MOST_DAYS_AHEAD)
    return 'more words than there have been puzzles';
  if (dated.filter(({ date }) => date > today).length > MOST_DAYS_AHEAD) return 'answers for months to come';
  const repeats = dated.length - new Set(dated.map(({ answer }) => answer)).size;
  return repeats > Math.max(2, dated.length / 2) ? 'the same few words on most days' : undefined;
}

/** Past answers from any text or JSON. It pauses at each line, so that a page can stay alive. */
export function* readInSteps(
  bytes: Uint8Array,
  name: string,
  order?: DateOrder,
): Generator<void, PastAnswersRead> {
  const text = decodeText(bytes, name);
  const lines = withHeadingDates(withYearsAsNumbers(withRowsJoined(yield* readLines(text, name), name)));
  const entries = answerLines(lines);
  const areRanks = isRanking(entries.filter(hasDay));
  const withDays = areRanks ? [] : entries.filter(hasDay);
  const withoutDays = areRanks ? entries : entries.filter((entry) => !hasDay(entry));
  if (isGameLog(lines, withoutDays)) throw holdsGames(name);
  const dated = datedAnswers(withDays, name, order);
  const skipped = skippedLines(lines, entries);
  const undated = stillUndated(wordsOf(withoutDays), dated);

  const byChance = skipped.length / LINES_PER_CHANCE_ENTRY[withDays.length > 0 ? 'dated' : 'undated'];
  if (dated.length + undated.length <= byChance) {
    const faults = skipped.filter(({ problem }) => problem);
    if (faults.length * LINES_PER_FAULT > skipped.length)
      throw faultAt(name, faults[0].line, faults[0].problem);
    if (lines.length !== 1 || !HEADER.test(lines[0].text)) throw wrongFile(name);
  }
  const cause = impossibility(dated, undated);
  if (cause) throw new InputError(`${name} cannot be a list of past answers, as it has ${cause}`);
  const warnings = leftOut(text, wordsOf(entries), name);
  if (areRanks) warnings.push(`The numbers in ${name} seem to count lines, not puzzles, and give no dates`);
  return { dated, undated, skipped, warnings };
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
