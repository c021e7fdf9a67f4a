import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { amendGame } from '../../games/corrections.ts';
import { withAnswer } from '../../games/draft.ts';
import { finalResult } from '../../jobs/client.ts';
import type { FinishedGame } from '../../storage/games.ts';
import { InputError } from '../../wordle/input-error.ts';
import { parseWord } from '../../wordle/word.ts';
import { useActions, useHost } from '../host.ts';
import { WordForm } from '../parts/word-form.tsx';

/** Takes the answer of a game that has no winning row. */
export function AnswerForm({ onAnswer }: { onAnswer(word: string): Promise<unknown> }): VNode {
  const { jobs } = useHost();
  async function name(text: string): Promise<void> {
    const word = parseWord(text);
    const [unknown] = (await finalResult(jobs, { kind: 'spelling', words: [word] })).unknown;
    if (unknown) {
      const meant = unknown.meant ? ` Did you mean ${unknown.meant.toUpperCase()}?` : '';
      throw new InputError(`${word.toUpperCase()} is not in Sidle's word list.${meant}`);
    }
    await onAnswer(word);
  }
  return <WordForm label="The answer" action="Use it" onText={name} />;
}

/** Lets the player give or change a lost game's answer. It never shows the word. */
export function MissedAnswer({ game }: { game: FinishedGame }): VNode {
  const actions = useActions({ amendGame });
  const [isOpen, setOpen] = useState(false);
  const name = (word: string): Promise<void> =>
    actions.amendGame(game.id, (draft) => withAnswer(draft, word)).then(() => setOpen(false));
  return (
    <div class="stack" data-testid="missed-answer" tabIndex={-1}>
      <button type="button" class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {game.answer ? 'Change the answer' : 'Tell Sidle the answer'}
      </button>
      {isOpen && <AnswerForm onAnswer={name} />}
    </div>
  );
}
