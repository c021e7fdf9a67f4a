import type { VNode } from 'preact';
import { gameKey } from '../../storage/games.ts';
import { fingerprint } from '../../storage/help.ts';
import type { Position } from '../../wordle/position.ts';
import { outcomeOf } from '../../wordle/position.ts';
import { MissedAnswer } from '../games/missed-answer.tsx';
import { ShareButton } from '../links/share-button.tsx';
import { useRemembered } from '../navigation.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import { Failure } from '../parts/notices.tsx';
import { Lesson } from './lesson.tsx';
import { RowByRow, WordsAfter } from './row-review.tsx';
import { Scorecard } from './scorecard.tsx';
import { useReview } from './use-review.ts';

/** For finished games only. After a loss, all that may name the answer waits to be asked for. */
export function GameReview({ position: given }: { position: Position }): VNode {
  const { position, stored, result, review, error } = useReview(given);
  const about = fingerprint(gameKey(position));
  const [asked, setAsked] = useRemembered('review-spoilers', false, about);
  const [isDetailed, setDetailed] = useRemembered('row by row', false, about);

  if (error) return <Failure error={error} />;
  const isLost = outcomeOf(position.rows) === 'lost';
  const spoils = !isLost || asked;
  return (
    <section
      class="review"
      aria-label="Review"
      data-testid={review ? 'review' : 'review-so-far'}
      tabIndex={-1}
    >
      <Scorecard position={position} rows={result?.rows ?? []} review={review} />
      <div class="stack">
        <div class="stack" aria-live="polite">
          {review ? (
            <Lesson review={review} spoils={spoils} />
          ) : (
            <p class="muted thinking">Reviewing your game…</p>
          )}
        </div>
        {review && !spoils && (
          <button type="button" {...onSinglePress(() => setAsked(true))}>
            Show what I missed
          </button>
        )}
        {review && isLost && asked && !stored?.answer && (
          <WordsAfter row={review.rows[review.rows.length - 1]} open />
        )}
        {isLost && stored && <MissedAnswer key={stored.id} game={stored} />}
        {review && (
          <div class="actions fill">
            <button type="button" aria-expanded={isDetailed} onClick={() => setDetailed(!isDetailed)}>
              Row by row
            </button>
            <ShareButton review={review} />
          </div>
        )}
        {review && isDetailed && <RowByRow review={review} spoils={spoils} />}
      </div>
    </section>
  );
}
