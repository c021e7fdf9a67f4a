import type { VNode } from 'preact';
import type { ExplainedReview } from '../../coach/review/types.ts';
import { rowFor } from '../../wordle/position.ts';
import { describeRow, Tiles } from '../parts/tiles.tsx';
import { Word } from '../parts/words.tsx';
import { TryAgain } from './row-review.tsx';

function Example({ guess, answer }: { guess: string; answer: string }): VNode {
  const { word, colours } = rowFor(guess, answer);
  return (
    <li class="small">
      <Tiles word={word} colours={colours} size="small" label={describeRow(word, colours)} />
      if the word is {answer.toUpperCase()}
    </li>
  );
}

/** The headline and the tip. The better word and its examples may be the answer, so they need `spoils`. */
export function Lesson({ review, spoils }: { review: ExplainedReview; spoils: boolean }): VNode {
  const { lesson, headline, position } = review;
  return (
    <div class="nudge stack lesson" data-testid="lesson" data-habit={lesson?.habit}>
      <p>{headline}</p>
      {lesson && <h3>{lesson.tip}</h3>}
      {lesson && <p>{`In row ${lesson.row}, ${lesson.text}`}</p>}
      {lesson && spoils && (
        <>
          <p>
            Better: <Word word={lesson.better} />. {lesson.why}
          </p>
          <ul aria-label="The colours that it would have got">
            {lesson.examples.map((answer) => (
              <Example key={answer} guess={lesson.better} answer={answer} />
            ))}
          </ul>
        </>
      )}
      {lesson && <TryAgain game={position} index={lesson.row - 1} />}
    </div>
  );
}
