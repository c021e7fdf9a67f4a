import { type ClueTable, meaningOf } from '../../coach/meanings.ts';
import { factFor, wordHintsFor } from '../../coach/nudges.ts';
import type { AdviceWithWords } from '../../coach/types.ts';
import { letterSentence, NO_CLUE, NO_MEANING, NO_MORE_CLUES } from '../../wording/advice.ts';
import { type Nudge, rankedIn } from '../../wording/ladder.ts';
import { prose } from './phrases.ts';
import { style } from './terminal.ts';

/** The clues are a chunk of their own, which only the commands that show one read. So are the meanings. */
export async function loadClues(): Promise<ClueTable> {
  return (await import('../../../data/on-demand/clues.generated.json')).default.clues;
}

/** Each of the nudges as a paragraph, after `passed` clues have been passed over for another. */
export async function nudgeLines(
  advice: AdviceWithWords,
  nudges: readonly Nudge[],
  passed = 0,
): Promise<string[]> {
  const words = wordHintsFor(advice, rankedIn(advice), await loadClues());
  if (words.length === 0) return [];
  if (passed >= words.length && nudges.includes('crossword')) return [NO_MORE_CLUES];
  const { meaning, letter } = words[Math.min(passed, words.length - 1)];
  const texts = {
    fact: factFor(advice)?.text,
    crossword: meaning?.text ?? NO_CLUE,
    letter: letterSentence(letter, meaning !== undefined),
  };
  return nudges.flatMap((nudge) => texts[nudge] ?? []).flatMap((text) => prose(text));
}

interface Definition {
  word: string;
  grammar: string | null;
  text: string | null;
  /** The written clue, which is then the `text` too. */
  clue?: string;
}

export async function lookUp(word: string): Promise<Definition> {
  const clue = (await loadClues())[word];
  const meaning = meaningOf((await import('../../../data/on-demand/meanings.generated.json')).default, word);
  return { word, grammar: meaning?.grammar ?? null, text: clue ?? meaning?.text ?? null, clue };
}

export async function meaningLines(word: string): Promise<string[]> {
  const { grammar, text, clue } = await lookUp(word);
  const name = style.bold(word.toUpperCase());
  return prose(`${name}${grammar && !clue ? `, ${grammar}` : ''}: ${text ?? NO_MEANING}`);
}
