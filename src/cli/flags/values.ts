import { InvalidArgumentError } from 'commander';
import { isDate } from '../../wordle/dates.ts';
import { isWord } from '../../wordle/word.ts';

type Parser<Value> = (text: string) => Value;

export function wholeNumber(least: number, most: number): Parser<number> {
  return (text) => {
    const value = /^-?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function oneOf<Choice extends string>(...choices: Choice[]): Parser<Choice> {
  return (text) => {
    const choice = choices.find((each) => each === text.trim().toLowerCase());
    if (choice) return choice;
    throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
  };
}

export function word(text: string): string {
  const letters = text.trim().toLowerCase();
  if (isWord(letters)) return letters;
  throw new InvalidArgumentError('Give a word of five letters from A to Z.');
}

export function calendarDate(text: string): string {
  if (isDate(text.trim())) return text.trim();
  throw new InvalidArgumentError('Give a real date as YYYY-MM-DD.');
}

export function fileName(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give a file name.');
  // A forgotten value would otherwise swallow the next flag.
  if (text.startsWith('--')) throw new InvalidArgumentError('Give a file name before the next flag.');
  return text;
}
