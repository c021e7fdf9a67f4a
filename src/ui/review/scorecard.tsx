import type { ComponentChildren, VNode } from 'preact';
import { sidlesGuesses } from '../../coach/review/headline.ts';
import type { ExplainedReview } from '../../coach/review/types.ts';
import { endingOf, STUMPED } from '../../wording/ending.ts';
import { guessesIn, lengthOf, outcomeOf, type Position } from '../../wordle/position.ts';
import { Button } from '../parts/buttons.tsx';
import { Board } from '../parts/tiles.tsx';
import { ScoreBars, Side } from './sides.tsx';

interface ScorecardProps {
  position: Position;
  /** Absent until the whole game has been reviewed. */
  review?: ExplainedReview;
  /** Asks for what may name the answer. Until then even Sidle's colours are hidden, since its opener is no secret. */
  onAsk?(): void;
  children: ComponentChildren;
}

/** The head of a review, which fits a phone's first screen: the verdict, both boards and the scores. */
export function Scorecard({ position, review, onAsk, children }: ScorecardProps): VNode {
  const { rows } = position;
  const status = outcomeOf(rows);
  const own = onAsk ? undefined : review?.ownGame;
  const look = {
    size: 'large',
    length: lengthOf(position),
    height: Math.max(rows.length, own?.rows.length ?? 0),
  } as const;
  return (
    <div class="stack scorecard" data-testid="scorecard" aria-busy={!review}>
      <h2 class="verdict" aria-live="polite">
        <span
          class="unseen"
          data-testid="count"
          data-count={status === 'won' ? 1 : review?.rows.at(-1)?.after}
          data-rows={rows.length}
          data-status={status}
        >
          {endingOf(rows)}
        </span>{' '}
        {review ? (
          <span data-testid="headline">{review.headline}</span>
        ) : (
          <span class="muted thinking">Reviewing your game…</span>
        )}
      </h2>
      <div class="sides">
        <Side name="You" guesses={guessesIn(rows)}>
          <Board {...look} rows={rows} />
        </Side>
        <Side name="Sidle" guesses={review && sidlesGuesses(review)}>
          <div class="veiled" data-testid={own && 'own-game'} tabIndex={-1}>
            <Board {...look} rows={own?.rows ?? []} flips />
            {review && onAsk && <Button onDecide={onAsk}>Show what I missed</Button>}
          </div>
        </Side>
      </div>
      <ScoreBars scores={review} />
      {own && outcomeOf(own.rows) === 'playing' && <p class="muted small">{STUMPED}</p>}
      {own?.supposed && (
        <p class="muted small" data-testid="supposed">
          Sidle does not know the answer, so it played for the likeliest word that still fitted.
        </p>
      )}
      {children}
    </div>
  );
}
