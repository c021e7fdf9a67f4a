import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FinishedGame } from '../../bridge/finished-games.ts';
import { outcomeOf } from '../../wordle/position.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { Tiles } from '../parts/tiles.tsx';
import { GameReview } from '../review/game-review.tsx';
import { longDate, whole } from '../wording.ts';

/** Colours only until it is opened, since its words would spoil that puzzle for an onlooker. */
export function PastGame({ game, onDelete }: { game: FinishedGame; onDelete(): void }): VNode {
  const { date, rows, hard, skill } = game;
  const [open, setOpen] = useState(false);
  const won = outcomeOf(rows) === 'won';
  const day = longDate(date);
  const facts = [
    won ? `Won in ${rows.length}` : 'Lost',
    hard && 'hard mode',
    skill !== undefined && `skill ${whole(skill)}`,
  ];
  return (
    <li class="stack">
      <div class="past-game">
        <span class="board">
          {rows.map(({ colours }, i) => (
            <Tiles key={i} colours={colours} size="tiny" />
          ))}
        </span>
        <p>
          <strong>{day}</strong> <span class="muted small">{facts.filter(Boolean).join(', ')}</span>
        </p>
        <button
          type="button"
          class="link"
          aria-expanded={open}
          aria-label={`Review ${day}`}
          onClick={() => setOpen(!open)}
        >
          Review
        </button>
      </div>
      {open && (
        <>
          <GameReview position={{ rows, hard, date }} namesBest={won} />
          <ConfirmButton
            label="Delete this game"
            question="It cannot be brought back."
            yes="Delete it"
            onConfirm={onDelete}
          />
        </>
      )}
    </li>
  );
}
