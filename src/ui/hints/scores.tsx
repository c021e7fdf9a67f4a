import type { VNode } from 'preact';
import { scoresLine } from '../../wording/scores.ts';
import type { Position } from '../../wordle/position.ts';
import { useReview } from '../review/use-review.ts';

/** A finished game's scores in one line, which names no word. It breaks between two scores, never within one. */
export function Scores({ position }: { position: Position }): VNode | null {
  const { review, error } = useReview(position);
  if (error) return null;
  if (!review) return <p class="scores muted thinking">Scoring your game…</p>;
  const scores = scoresLine(review).split(/(?<=·) /);
  return (
    <p class="scores" data-testid="scores">
      {scores.flatMap((score, i) => [i > 0 && ' ', <span key={score}>{score}</span>])}
    </p>
  );
}
