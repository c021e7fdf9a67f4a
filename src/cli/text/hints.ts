import { type ClueTable, meaningOf } from '../../coach/meanings.ts';
import { NO_MEANING } from '../../wording/advice.ts';
import { prose } from './phrases.ts';
import { style } from './terminal.ts';

/** The clues are a chunk of their own, which only the commands that show one read. So are the meanings. */
export async function loadClues(): Promise<ClueTable> {
  return (await import('../../../data/on-demand/clues.generated.json')).default.clues;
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
