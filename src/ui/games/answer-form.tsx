import type { VNode } from 'preact';
import { finalResult } from '../../jobs/client.ts';
import { InputError } from '../../wordle/input-error.ts';
import { lengthOf, type Position } from '../../wordle/position.ts';
import { parseWord } from '../../wordle/word.ts';
import { useHost } from '../host.ts';
import { WordForm } from '../parts/word-form.tsx';

/** Takes the answer of a game that has no winning row. */
export function AnswerForm({
  puzzle,
  onAnswer,
}: {
  puzzle: Position;
  onAnswer(word: string): unknown;
}): VNode {
  const { jobs } = useHost();
  async function name(text: string): Promise<void> {
    const word = parseWord(text, lengthOf(puzzle));
    const [unknown] = (await finalResult(jobs, { kind: 'spelling', words: [word] })).unknown;
    // A friend may have chosen a word that Sidle lacks.
    if (unknown && !puzzle.custom) {
      const meant = unknown.meant ? ` Did you mean ${unknown.meant.toUpperCase()}?` : '';
      throw new InputError(`${word.toUpperCase()} is not in Sidle's word list.${meant}`);
    }
    await onAnswer(word);
  }
  return <WordForm label="The answer" action="Use it" onText={name} />;
}
