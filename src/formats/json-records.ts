// JSON5's parser is imported alone: its main build has a polyfill that calls `Function`, which extension
// stores warn of.
import parseJson5 from 'json5/lib/parse.js';
import { InputError } from '../wordle/input-error.ts';
import { isAnyCaseWord } from '../wordle/word.ts';
import { faultAt } from './faults.ts';
import { columnsOf, namedCells, type TextRecord } from './records.ts';

type JsonRecord = Omit<TextRecord, 'line'>;

/** A value in an object, or with no name in an array. `cell` is its text, unless it is nested. */
type Field = { name: string; value: unknown; cell: string };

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
/** A word, a number or a date: "maven", "2024-03-12". */
const TOKEN = /[\w-]+/g;
/** The longest text that is given to JSON5, which reads JavaScript's quotes, comments and commas, but slowly. */
const MAX_JSON5_LENGTH = 1_000_000;
const MAX_DEPTH = 9;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

function cellOf(value: unknown): string {
  // A boolean becomes "yes" or "no", because "false" would be read as a five-letter word.
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return isNested(value) ? '' : `${value ?? ''}`;
}

function fieldsOf(parent: object): Field[] {
  return Object.entries(parent).map(([name, value]) => ({
    name: Array.isArray(parent) ? '' : name,
    value,
    cell: cellOf(value),
  }));
}

/** Whether a field's name is itself data: {"997": "maven"}, {"maven": "2024-03-12"}. */
const isMapEntry = ({ name, value }: Field): boolean =>
  /\d/.test(name) || (isAnyCaseWord(name) && DATING_JSON.test(JSON.stringify(value)));

/** "answers": ["maven", …] */
const isNamedList = ({ name, value }: Field): boolean =>
  /^\D+$/.test(name) && Array.isArray(value) && isAnyCaseWord(`${value[0]}`);

function recordOfValue(value: unknown, key: string): JsonRecord {
  // A value that is not a string goes in brackets, so that `false` is not read as a five-letter word.
  if (typeof value !== 'string') return { text: `${key}\t(${value})` };
  return !key && isAnyCaseWord(value) ? { text: value, words: [value] } : { text: `${key}\t${value}` };
}

/** The record that the fields make together, if they name a word or hold one beside a date or number. */
function recordOfFields(fields: readonly Field[], key: string, depth: number): JsonRecord | undefined {
  const cells = fields.map(({ cell }) => cell);
  const text = [key, ...cells].join('\t');
  const headings = fields.map(({ name, cell }) => (cell ? name : ''));
  // In {"maven": {"date": …}}, the key is one more column.
  const isKeyedByWord = isAnyCaseWord(key);
  const columns = columnsOf([...headings, isKeyedByWord && headings[0] ? 'word' : '']);
  if (columns) {
    const { words, when, isUnused } = namedCells([...cells, key], columns);
    const isCount = /^\d+$/.test(words[0]); // {"answers": 1927, …}
    if (!isCount) return { text, words, isUnused, when: when || (isKeyedByWord ? '' : key) };
  }
  // [997, "maven"], {"d": "2024-03-12", "w": "maven"}
  const hasOneWord = cells.every(Boolean) && cells.filter(isAnyCaseWord).length === 1;
  return depth > 0 && hasOneWord && /\d/.test(text) ? { text } : undefined;
}

/** The records at any depth of a value. `key` is the word, date or number that it is filed under. */
function* recordsIn(value: unknown, fileName: string, key = '', depth = 0): Generator<JsonRecord> {
  if (!isNested(value)) return yield recordOfValue(value, key);
  if (depth > MAX_DEPTH) throw new InputError(`${fileName} is nested too deeply to be a list of words`);
  const fields = fieldsOf(value);
  const isMap = fields.every(isMapEntry);
  const record = isMap ? undefined : recordOfFields(fields, key, depth);
  if (record) return yield record;
  if (fields.filter(isNamedList).length > 1)
    throw new InputError(`${fileName} has more than one list of words. Keep the one that you mean`);
  const wordAbove = isAnyCaseWord(key) ? key : '';
  for (const field of fields) {
    const isRemark = field.name && !isMap && !isNested(field.value); // "updated": "2024-03-12"
    if (isRemark) yield { text: `${field.name}\t${field.value}`, words: [] };
    else yield* recordsIn(field.value, fileName, isMap ? field.name : wordAbove, depth + 1);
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

/**
 * Adds a line number to each record. The parsers give none, so it is the line by which all the record's
 * values have appeared.
 */
function* withLines(records: Iterable<JsonRecord>, json: string): Generator<TextRecord> {
  const firstLines = new Map<string, number>();
  for (const [i, row] of json.split('\n').entries())
    for (const token of row.match(TOKEN) ?? []) if (!firstLines.has(token)) firstLines.set(token, i + 1);
  for (const record of records) {
    const tokens = record.text.match(TOKEN) ?? [];
    yield { ...record, line: tokens.reduce((line, token) => Math.max(line, firstLines.get(token) ?? 1), 1) };
  }
}

/** The records of JSON, JSON Lines or a JavaScript array, and nothing for other text. `name` is for messages. */
export function jsonRecords(text: string, name: string): Iterable<TextRecord> | undefined {
  if (!/[[{]/.test(text)) return undefined;
  const json = JAVASCRIPT.reduce((rest, pattern) => rest.replace(pattern, ''), text);
  return JSON_START.test(json) ? withLines(recordsIn(parse(json, name), name), json) : undefined;
}
