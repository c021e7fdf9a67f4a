import { type ClueTable, meaningOf } from '../../coach/meanings.ts';
import { loadClues, loadMeanings } from '../../coach/on-demand.ts';
import { NO_MEANING } from '../../wording/advice.ts';
import { lengthOf, type Position } from '../../wordle/position.ts';
import { isDailyWord } from '../../wordle/word.ts';
import { loadData } from '../files.ts';
import { prose, style } from './terminal.ts';

interface Definition {
  word: string;
  grammar: string | null;
  text: string | null;
  /** The written clue, which is then the `text` too. */
  clue?: string;
}

export const cluesFor = ({ position }: { position: Position }): Promise<ClueTable> =>
  loadClues(loadData, lengthOf(position));

export async function lookUp(word: string): Promise<Definition> {
  const clue = isDailyWord(word) ? (await loadClues(loadData, word.length))[word] : undefined;
  const meaning = meaningOf(await loadMeanings(loadData, word.length), word);
  return { word, grammar: meaning?.grammar ?? null, text: clue ?? meaning?.text ?? null, clue };
}

export async function meaningLines(word: string): Promise<string[]> {
  const { grammar, text, clue } = await lookUp(word);
  const name = style.bold(word.toUpperCase());
  return prose(`${name}${grammar && !clue ? `, ${grammar}` : ''}: ${text ?? NO_MEANING}`);
}
