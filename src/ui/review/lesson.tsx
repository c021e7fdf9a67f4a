import type { VNode } from 'preact';
import type { ExplainedReview } from '../../coach/review/types.ts';
import { TryAgain } from './row-review.tsx';

export function Lesson({ review, spoils }: { review: ExplainedReview; spoils: boolean }): VNode {
  const { lesson, headline, position } = review;
  return (
    <div class="nudge stack" data-testid="lesson">
      <p>
        <strong>{headline}</strong>
      </p>
      {lesson && (
        <>
          <p>
            {lesson.text} {spoils && lesson.examples}
          </p>
          <div class="actions">
            <TryAgain game={position} index={lesson.row - 1} />
          </div>
        </>
      )}
    </div>
  );
}
