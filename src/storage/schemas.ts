import * as v from 'valibot';
import { isDate } from '../wordle/dates.ts';
import { isColours } from '../wordle/feedback.ts';
import { MAX_ROWS, type Position } from '../wordle/position.ts';
import { isWord } from '../wordle/word.ts';

export const WordSchema = v.pipe(v.string(), v.check(isWord, 'Expected five lower-case letters'));

export const DateSchema = v.pipe(v.string(), v.check(isDate, 'Expected a date as YYYY-MM-DD'));

export const RowSchema = v.object({
  word: WordSchema,
  colours: v.pipe(v.string(), v.check(isColours, 'Expected five of g, y and x')),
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

export const RowsSchema = v.pipe(v.array(RowSchema), v.maxLength(MAX_ROWS));

export const ThemeSchema = v.object({ dark: v.boolean(), highContrast: v.boolean() });

export type Theme = v.InferOutput<typeof ThemeSchema>;

export const PositionSchema: v.GenericSchema<Position> = v.object({
  rows: RowsSchema,
  hard: v.optional(v.boolean()),
  date: v.optional(DateSchema),
});
