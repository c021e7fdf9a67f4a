import { ChevronRight } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isGoodResult } from '../../coach/review/headline.ts';
import { gameKey } from '../../storage/games.ts';
import { fingerprint } from '../../storage/help.ts';
import { type Difficulty, kindOfWord, standingSentence } from '../../wording/difficulty.ts';
import { guessesIn, MAX_ROWS, outcomeOf, type Position } from '../../wordle/position.ts';
import { MissedAnswer } from '../games/missed-answer.tsx';
import { ShareButton } from '../links/share-button.tsx';
import { RememberedScope, useRemembered } from '../navigation.ts';
import { Button } from '../parts/buttons.tsx';
import { Icon } from '../parts/icon.tsx';
import { Celebration } from '../parts/motion.tsx';
import { Failure } from '../parts/notices.tsx';
import { RowByRow, turningPoint } from './row-by-row.tsx';
import { WordsAfter } from './row-review.tsx';
import { Scorecard } from './scorecard.tsx';
import { useReview } from './use-review.ts';

/** A game that ended longer ago is an old one, and is not celebrated. */
const JUST_PLAYED_MS = 10 * 60_000;

/** Celebrates a game that has just ended, the first time that it is on show. */
function FirstCelebration({ playedAt }: { playedAt: number }): VNode | false {
  const [latest, setLatest] = useRemembered('celebrated', 0);
  const isDue = useRef(playedAt > latest && Math.abs(Date.now() - playedAt) < JUST_PLAYED_MS).current;
  useLayoutEffect(() => {
    if (isDue) setLatest(playedAt);
  }, []);
  return isDue && <Celebration />;
}

function OtherPlayers({ spread, typicalGuesses, guesses }: Difficulty & { guesses: number }): VNode {
  const most = Math.max(...spread);
  return (
    <div class="card players" data-testid="difficulty">
      <h3 class="eyebrow">Other players, estimated</h3>
      <p class="small">
        {standingSentence(spread, guesses)}{' '}
        <span class="muted">
          {kindOfWord(typicalGuesses)}: typically {typicalGuesses.toFixed(1)}.
        </span>
      </p>
      <div class="spread" aria-hidden="true">
        {spread.map((share, i) => (
          <span key={i} data-is-yours={i + 1 === guesses} style={{ '--share': share / most }}>
            {i < MAX_ROWS ? i + 1 : 'X'}
          </span>
        ))}
      </div>
    </div>
  );
}

/** For finished games only. After a loss, all that may name the answer waits to be asked for. */
export function GameReview({ position: given }: { position: Position }): VNode {
  const { position, stored, result, review, error } = useReview(given);
  const about = fingerprint(gameKey(position));
  const [asked, setAsked] = useRemembered('review-spoilers', false, about);
  const [chosen, setOpen] = useRemembered<number[] | undefined>('open rows', undefined, about);
  const root = useRef<HTMLElement>(null);

  if (error) return <Failure error={error} />;
  const isLost = outcomeOf(position.rows) === 'lost';
  const spoils = !isLost || asked;
  const turn = review && turningPoint(review);
  const open = chosen ?? (turn === undefined ? [] : [turn]);
  function showLesson(index: number): void {
    setOpen([...open, index]);
    const line = root.current?.querySelectorAll<HTMLElement>('.row-line')[index];
    line?.focus({ preventScroll: true });
    requestAnimationFrame(() => line?.scrollIntoView());
  }
  const lesson = review?.lesson;
  return (
    <section
      ref={root}
      class="halves review"
      aria-label="Review"
      data-testid={review ? 'review' : 'review-so-far'}
      tabIndex={-1}
    >
      <div class="stack wide">
        <Scorecard position={position} review={review} onAsk={spoils ? undefined : () => setAsked(true)}>
          {/* A game is celebrated once, on whichever screen it first appears. */}
          <RememberedScope value="review">
            {review && stored?.playedAt && isGoodResult(review) && (
              <FirstCelebration key={about} playedAt={Date.parse(stored.playedAt)} />
            )}
          </RememberedScope>
        </Scorecard>
        {review && isLost && asked && !stored?.answer && (
          <WordsAfter row={review.rows[review.rows.length - 1]} open />
        )}
        {isLost && stored && <MissedAnswer key={stored.id} game={stored} />}
        {review?.spread && <OtherPlayers {...(review as Difficulty)} guesses={guessesIn(position.rows)} />}
        {lesson && (
          <Button
            class="card tinted tip"
            data-testid="lesson"
            data-habit={lesson.habit}
            onClick={() => showLesson(lesson.row - 1)}
          >
            <span class="eyebrow">For next time, from row {lesson.row}</span> {lesson.tip}
            <Icon of={ChevronRight} />
          </Button>
        )}
        {review && <ShareButton review={review} />}
      </div>
      <RowByRow {...{ position, review, turn, open, spoils }} graded={result?.rows ?? []} onOpen={setOpen} />
    </section>
  );
}
