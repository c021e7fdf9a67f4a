import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { amendGame } from '../../games/corrections.ts';
import { withAnswer } from '../../games/draft.ts';
import type { FinishedGame } from '../../storage/games.ts';
import { useActions } from '../host.ts';
import { Button } from '../parts/buttons.tsx';
import { AnswerForm } from './answer-form.tsx';

/** Lets the player give or change a lost game's answer. It never shows the word. */
export function MissedAnswer({ game }: { game: FinishedGame }): VNode {
  const actions = useActions({ amendGame });
  const [isOpen, setOpen] = useState(false);
  const name = (word: string): Promise<void> =>
    actions.amendGame(game.id, (draft) => withAnswer(draft, word)).then(() => setOpen(false));
  return (
    <div class="stack" data-testid="missed-answer" tabIndex={-1}>
      {game.answer && (
        <p class="muted small" role="status">
          Sidle has this game’s answer.
        </p>
      )}
      <Button class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {game.answer ? 'Change the answer' : 'Tell Sidle the answer'}
      </Button>
      {isOpen && <AnswerForm puzzle={game} onAnswer={name} />}
    </div>
  );
}
