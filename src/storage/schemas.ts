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

export const RowsSchema = v.pipe(v.array(RowSchema), v.maxLength(MAX_ROWS));

export const ThemeSchema = v.object({ dark: v.boolean(), highContrast: v.boolean() });

export type Theme = v.InferOutput<typeof ThemeSchema>;

export const PositionSchema: v.GenericSchema<Position> = v.object({
  rows: RowsSchema,
  hard: v.optional(v.boolean()),
  date: v.optional(DateSchema),
});
