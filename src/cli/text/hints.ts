import { type MeaningTable, meaningOf } from '../../coach/meanings.ts';
import { nudgesFor } from '../../coach/nudges.ts';
import type { WordsLeft } from '../../coach/types.ts';
import { letterSentence, NO_CLUE, NO_MEANING } from '../../wording/advice.ts';
import type { Nudge } from '../../wording/ladder.ts';
import { prose } from './phrases.ts';
import { style } from './terminal.ts';

/** The meanings are a chunk of their own, which only the commands that show one read. */
export async function loadMeanings(): Promise<MeaningTable> {
  return (await import('../../../data/on-demand/meanings.generated.json')).default;
}

/** Each of the nudges as a paragraph. */
export async function nudgeLines(left: WordsLeft, nudges: readonly Nudge[]): Promise<string[]> {
  const meanings = nudges.some((nudge) => nudge !== 'fact') ? await loadMeanings() : undefined;
  const { clue, meaning, letter } = nudgesFor(left, meanings);
  if (!clue || !letter) return [];
  const texts = {
    fact: clue.text,
    crossword: meaning?.text ?? NO_CLUE,
    letter: letterSentence(letter, meaning !== undefined),
  };
  return nudges.flatMap((nudge) => prose(texts[nudge]));
}

export function meaningLines(meanings: MeaningTable, word: string): string[] {
  const meaning = meaningOf(meanings, word);
  const name = style.bold(word.toUpperCase());
  if (!meaning) return [`${name}: ${NO_MEANING}`];
  return prose(`${name}, ${meaning.grammar}: ${meaning.text}`);
}
