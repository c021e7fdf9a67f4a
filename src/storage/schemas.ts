import * as v from 'valibot';
import { isDate } from '../wordle/dates.ts';
import { isColours } from '../wordle/feedback.ts';
import { MAX_ROWS, type Position } from '../wordle/position.ts';
import { DAILY_LENGTH, isDailyWord, isWord, WORD_LENGTHS } from '../wordle/word.ts';

export const WordSchema = v.pipe(v.string(), v.check(isWord, 'Expected four to seven lower-case letters'));

export const DailyWordSchema = v.pipe(v.string(), v.check(isDailyWord, 'Expected five lower-case letters'));

export const LengthSchema = v.picklist(WORD_LENGTHS);

export const CountSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

export const DateSchema = v.pipe(v.string(), v.check(isDate, 'Expected a date as YYYY-MM-DD'));

export const RowSchema = v.object({
  word: WordSchema,
  colours: v.pipe(v.string(), v.check(isColours, 'Expected four to seven of g, y and x')),
});

/** A time in the one form that every browser reads. ISO 8601 has others, such as "2024-01-01 10:00:00+05". */
function inUtc(timestamp: string): string | undefined {
  const standard = timestamp
    .replace(/^(.{10}) /, '$1T')
    .replace(/ ?([+-]\d\d):?(\d\d)?$/, (_, hours, minutes = '00') => `${hours}:${minutes}`);
  const utc: string | null = isDate(timestamp.slice(0, 10)) ? new Date(standard).toJSON() : null;
  if (!utc || !isDate(utc.slice(0, 10))) return undefined;
  return standard.endsWith('Z') ? standard : utc;
}

/** A time that never was, such as one on 30 February, becomes unknown and does not cost the store that holds it. */
export const TimeSchema = v.pipe(v.string(), v.isoTimestamp(), v.transform(inUtc));

export const RowsSchema = v.pipe(
  v.array(RowSchema),
  v.maxLength(MAX_ROWS),
  v.check(
    (rows) =>
      rows.every(
        ({ word, colours }) => word.length === rows[0].word.length && colours.length === word.length,
      ),
    'Expected words and colours of one length',
  ),
);

export const ThemeSchema = v.object({ dark: v.boolean(), highContrast: v.boolean() });

export type Theme = v.InferOutput<typeof ThemeSchema>;

export const PositionSchema: v.GenericSchema<Position> = v.pipe(
  v.object({
    rows: RowsSchema,
    hard: v.optional(v.boolean()),
    date: v.optional(DateSchema),
    custom: v.optional(LengthSchema),
    code: v.optional(v.string()),
  }),
  v.check(
    ({ rows, custom = DAILY_LENGTH }) => rows.every(({ word }) => word.length === custom),
    'Expected words of the puzzle’s length',
  ),
  v.check(({ date, custom }) => !(date && custom), 'Expected no date on a custom puzzle'),
);
