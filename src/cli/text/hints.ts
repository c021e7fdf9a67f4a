import { type MeaningTable, meaningOf } from '../../coach/meanings.ts';
import type { Analysis } from '../../coach/types.ts';
import { letterSentence, NO_CLUE, NO_MEANING } from '../../wording/advice.ts';
import { prose } from './phrases.ts';
import { style } from './terminal.ts';

/** The hints that name no word, from the least help to the most. */
export const NUDGES = ['fact', 'clue', 'letter'] as const;

export type Nudge = (typeof NUDGES)[number];

/** The meanings are a chunk of their own, which only the commands that show one read. */
export async function loadMeanings(): Promise<MeaningTable> {
  return (await import('../../../data/on-demand/meanings.generated.json')).default;
}

/** One hint as a paragraph. For a clue or a letter, the analysis must have been given its crossword clue. */
export function nudgeLines({ nudges: { clue, meaning, letter } }: Analysis, nudge: Nudge): string[] {
  if (!clue || !letter) return [];
  const texts = {
    fact: clue.text,
    clue: meaning?.text ?? NO_CLUE,
    letter: letterSentence(letter, meaning !== undefined),
  };
  return prose(texts[nudge]);
}

export function meaningLines(meanings: MeaningTable, word: string): string[] {
  const meaning = meaningOf(meanings, word);
  const name = style.bold(word.toUpperCase());
  if (!meaning) return [`${name}: ${NO_MEANING}`];
  return prose(`${name}, ${meaning.grammar}: ${meaning.text}`);
}
