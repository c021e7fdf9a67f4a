/** Puzzle dates are calendar days, written YYYY-MM-DD so that they compare as text. */
export const FIRST_PUZZLE_DATE = '2021-06-19';

const DAY_MS = 86_400_000;

export function isDate(text: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return false;
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** The first puzzle is number 0. */
export function puzzleNumber(date: string): number {
  return Math.round((Date.parse(date) - Date.parse(FIRST_PUZZLE_DATE)) / DAY_MS);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Every day from one date to another, both included. There are none if `to` comes first. */
export function datesFrom(from: string, to: string): string[] {
  const length = Math.max(0, puzzleNumber(to) - puzzleNumber(from) + 1);
  return Array.from({ length }, (_, days) => addDays(from, days));
}

/** The date in the player's time zone, since the puzzle changes at their own midnight. */
export function localDate(moment: Date = new Date()): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export interface PastAnswer {
  date: string;
  answer: string;
}

/** The undated past answers that are still without a date, each once. */
export function stillUndated(undated: readonly string[], dated: readonly PastAnswer[]): string[] {
  const words = new Set(undated);
  for (const { answer } of dated) words.delete(answer);
  return [...words];
}

/** Compares by date, to sort oldest first. */
export function byDate(a: { date: string }, b: { date: string }): number {
  return Number(a.date > b.date) - Number(a.date < b.date);
}
