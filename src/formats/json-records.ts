// JSON5's main build has a polyfill that calls `Function`, which extension stores warn of.
import parseJson5 from 'json5/lib/parse.js';
import { InputError } from '../wordle/input-error.ts';
import { isAnyCaseWord } from '../wordle/word.ts';
import { checkLimit, faultAt, holdsGames } from './faults.ts';
import { lineRecords } from './line-records.ts';
import { columnsOf, namedCells, type TextRecord } from './records.ts';
import { hasFullDate, MONTH_ALONE } from './written-date.ts';

type JsonRecord = Omit<TextRecord, 'line'>;

/** A value in an object, or with no name in an array. `cell` is its text, unless it is nested. */
type Field = { name: string; value: unknown; cell: string };

/** Where a value stands: the date or number that it is filed under, and the years and months above that. */
type Filing = { key: string; periods: string[]; isListed: boolean };

type Source = { name: string; hasWordValues: boolean };

/** What a JavaScript file has around its array or object. */
const JAVASCRIPT = [
  /^[ \t]*(#|\/\/).*/gm, // a line of comment
  /^(export default|[\w .:[\]]{1,80}=) *(?=[[{])/gm, // "const WORDS: string[] = "
  /^(export default|module\.exports =) \w+;?$/gm, // "export default WORDS;"
  /(?<=[\]}])( as const)?;$/gm, // the ";" after the last bracket
];
/** An opening bracket, though not that of a Markdown link, "[Home](/)", with which a page may begin. */
const JSON_START = /^\s*(\{|\[(?![^"'\n]{1,200}\] ?[(\w]))/;
/** JSON with a figure in it, other than a list of records: 997, ["2024-03-12"], {"number": 997}. */
const DATING_JSON = /^(?!\[\{).*\d/;
/** A string of five letters that is a value, not a key. */
const WORD_VALUE = /["'][a-z]{5}["'](?!\s*:)/i;
const GUESSES = /^(guess|board|tries|attempts)|"colou?rs":/i;
const USUAL_KEY = /^(items|total|count|pages|limit|error|index|games|stats|start|first|words)$/i;
/** A word, a number or a date: "maven", "2024-03-12". */
const TOKEN = /[\w-]+/g;
/** The longest text that is given to JSON5, which reads JavaScript's quotes, comments and commas, but slowly. */
const MAX_JSON5_LENGTH = 1_000_000;
const MAX_DEPTH = 10;
/** A bracket or a comma, or else a string or a comment, whose own do not count. */
const STRUCTURE = /[[\]{},]|"[^"\\\n]*(\\.[^"\\\n]*)*"?|'[^'\n]*'?|\/\*[^*]*|\/\/.*/g;
const ROOT: Filing = { key: '', periods: [], isListed: false };

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

function fieldsOf(parent: object): Field[] {
  return Object.entries(parent).map(([name, value]) => {
    // A boolean becomes "yes" or "no", because "false" would be read as a five-letter word.
    const cell = value === true ? 'yes' : value === false ? 'no' : isNested(value) ? '' : `${value ?? ''}`;
    return { name: Array.isArray(parent) ? '' : name, value, cell };
  });
}

/** {"997": …}, {"March": …} */
const isDayKey = ({ name }: Field): boolean => /(?<![a-z])\d/i.test(name) || MONTH_ALONE.test(name);

/** Whether the keys are the words, as in {"maven": 997}. A few keys are not, in a file with words as values. */
function isKeyedByWords(fields: readonly Field[], { hasWordValues }: Source): boolean {
  if ((hasWordValues && fields.length < 10) || fields.every(({ name }) => USUAL_KEY.test(name))) return false;
  return fields.every(({ name, value }) => isAnyCaseWord(name) && DATING_JSON.test(JSON.stringify(value)));
}

/** One game's rows: "boardState": ["crane", …], "rows": [{"colours": …}], or a few words for one day or none. */
function isGame({ name, value }: Field): boolean {
  if (!Array.isArray(value) || value.length > 6) return false;
  const areGuesses = value.length > 1 && value.every((word) => isAnyCaseWord(`${word}`));
  return (
    GUESSES.test(name + JSON.stringify(value[0])) ||
    (areGuesses && (/^(1?\d{3})?$/.test(name) || hasFullDate(name)))
  );
}

/** A day with the year and month that it is filed under. Without them it must not pass for a puzzle's number. */
function whenIn({ key, periods }: Filing, day = key): string {
  if (periods.length === 0 || !day || hasFullDate(day)) return day;
  const spellings = [[...periods, day].join('-'), `${day} ${periods.at(-1)}`];
  return spellings.find(hasFullDate) ?? day.replace(/^\d\d?$/, '');
}

/** "answers": ["maven", …] */
const isNamedList = ({ name, value }: Field): boolean =>
  /^\D+$/.test(name) && Array.isArray(value) && isAnyCaseWord(`${value[0]}`);

function recordOfValue(value: unknown, key: string): JsonRecord {
  // A value that is not a string goes in brackets, so that `false` is not read as a five-letter word.
  if (typeof value !== 'string') return { text: `${key}\t(${value})` };
  return !key && isAnyCaseWord(value) ? { text: value, words: [value] } : { text: `${key}\t${value}` };
}

/** The record that the fields make together, if they name a word or hold one beside a date or number. */
function recordOfFields(fields: readonly Field[], filing: Filing): JsonRecord | undefined {
  const cells = fields.map(({ cell }) => cell);
  const text = [whenIn(filing), ...cells].join('\t');
  const headings = fields.map(({ name, cell }) => (cell ? name : ''));
  const columns = columnsOf(headings, [cells]);
  const row = columns && namedCells(cells, columns);
  // In {"answers": 1927, …} the field is a count.
  if (row && !/^\d+$/.test(row.words[0]))
    return { ...row, text, when: whenIn(filing, row.when || filing.key) };
  // [997, "maven"], {"d": "2024-03-12", "w": "maven"}
  const hasOneWord = cells.every(Boolean) && cells.filter(isAnyCaseWord).length === 1;
  return filing.isListed && hasOneWord && /\d/.test(text) ? { text } : undefined;
}

/** The records at any depth of a value. */
function* recordsIn(value: unknown, file: Source, filing: Filing): Generator<JsonRecord> {
  if (!isNested(value)) return yield recordOfValue(value, whenIn(filing));
  const fields = fieldsOf(value);
  if (fields.length > 0 && isKeyedByWords(fields, file)) {
    const rows = fields.flatMap(({ name: word, value: days }) =>
      [days].flat().map((when) => (isNested(when) ? { ...when, word } : { when, word })),
    );
    return yield* recordsIn(rows, file, filing);
  }
  const record = fields.every(isDayKey) ? undefined : recordOfFields(fields, filing);
  if (record) return yield record;
  if (fields.filter(isNamedList).length > 1)
    throw new InputError(`${file.name} has more than one list of words. Keep the one that you mean`);
  if (fields.length > 1 && fields.some(isGame)) throw holdsGames(file.name);
  const named = fields.filter(({ name }) => /^(year|month)$/i.test(name)).map(({ cell }) => cell);
  const periods = [...filing.periods, filing.key, ...named].filter(Boolean);
  for (const field of fields) {
    const key = isDayKey(field) ? field.name : '';
    const within = { key, periods, isListed: key === field.name };
    if (within.isListed || isNested(field.value)) yield* recordsIn(field.value, file, within);
    else yield { text: `${field.name}\t${field.value}`, words: [] }; // "updated": "2024-03-12"
  }
}

/** Refuses what would take far more memory to parse than any list does. */
function checkSize(json: string, name: string): void {
  let [depth, values] = [0, 0];
  for (const [mark] of json.matchAll(STRUCTURE)) {
    depth += Number('[{'.includes(mark)) - Number(']}'.includes(mark));
    if (depth > MAX_DEPTH) throw new InputError(`${name} is nested too deeply to be a list of words`);
    if ('[{,'.includes(mark)) checkLimit(name, ++values, 'values');
  }
}

/** One value, or an array of those of JSON Lines. */
function parse(json: string, name: string): unknown {
  try {
    const parseText = json.length < MAX_JSON5_LENGTH ? parseJson5 : JSON.parse;
    const values: unknown[] = parseText(`[${json.replaceAll('}\n{', '},\n{')}\n]`);
    return values.length > 1 ? values : values[0];
  } catch (error) {
    const { message, lineNumber = 1 } = error as Error & { lineNumber?: number };
    throw faultAt(name, lineNumber, `not valid JSON (${message.replace(/[\s\p{C}]+/gu, ' ')})`);
  }
}

/** The records of JSON, JSON Lines or a JavaScript array, or else of the text's lines. `name` is for messages. */
export function* recordsOf(text: string, name: string): Generator<TextRecord> {
  const json = /[[{]/.test(text) ? JAVASCRIPT.reduce((rest, pattern) => rest.replace(pattern, ''), text) : '';
  if (!JSON_START.test(json)) return yield* lineRecords(text);
  checkSize(json, name);
  const records = recordsIn(parse(json, name), { name, hasWordValues: WORD_VALUE.test(json) }, ROOT);
  // The parsers give no line numbers, so a record's is the line by which all its values have appeared.
  const firstLines = new Map<string, number>();
  for (const [i, row] of json.split('\n').entries())
    for (const token of row.match(TOKEN) ?? []) if (!firstLines.has(token)) firstLines.set(token, i + 1);
  for (const record of records) {
    const tokens = record.text.match(TOKEN) ?? [];
    yield { ...record, line: tokens.reduce((line, token) => Math.max(line, firstLines.get(token) ?? 1), 1) };
  }
}
