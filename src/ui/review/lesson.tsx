import type { VNode } from 'preact';
import type { ExplainedReview } from '../../coach/review/types.ts';
import { rowFor } from '../../wordle/position.ts';
import { describeRow, Tiles } from '../parts/tiles.tsx';
import { Word } from '../parts/words.tsx';
import { TryAgain } from './row-review.tsx';

/** The headline and the tip. The better word and its examples may be the answer, so they need `spoils`. */
export function Lesson({ review, spoils }: { review: ExplainedReview; spoils: boolean }): VNode {
  const { lesson, headline, position } = review;
  return (
    <div class="nudge stack lesson" data-testid="lesson" data-habit={lesson?.habit}>
      <p>{headline}</p>
      {lesson && (
        <>
          <h3>{lesson.tip}</h3>
          <p>
            In row {lesson.row}, {lesson.text}
          </p>
          {spoils && (
            <p>
              Better: <Word word={lesson.better} />. {lesson.why}
            </p>
          )}
          <ul hidden={!spoils} aria-label="The colours that it would have got">
            {(spoils ? lesson.examples : []).map((answer) => {
              const { word, colours } = rowFor(lesson.better, answer);
              return (
                <li key={answer} class="small">
                  <Tiles word={word} colours={colours} size="small" label={describeRow(word, colours)} />
                  <span>
                    if the answer is <Word word={answer} />
                  </span>
                </li>
              );
            })}
          </ul>
          <div class="actions">
            <TryAgain game={position} index={lesson.row - 1} />
          </div>
        </>
      )}
    </div>
  );
}
