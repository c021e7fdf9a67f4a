import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ExplainedReview, OwnGame } from '../../coach/review/types.ts';
import { gradeFromReview } from '../../jobs/grading.ts';
import { gameKey, gamesStore } from '../../storage/games.ts';
import { fingerprint } from '../../storage/help.ts';
import { whole } from '../../wording/numbers.ts';
import { outcomeOf, type Position, type Row } from '../../wordle/position.ts';
import { useHost, useJob, useStored } from '../host.ts';
import { ShareButton } from '../links/share-button.tsx';
import { useKept } from '../navigation.ts';
import { ConfirmButton, CopyButton } from '../parts/buttons.tsx';
import { Stats } from '../parts/figures.tsx';
import { Board } from '../parts/tiles.tsx';
import { offensiveAmong, Word, WordCloud } from '../parts/words.tsx';
import { RowReview, TryAgain } from './row-review.tsx';

/** For a game with no finding, whose result was therefore the colours' doing. */
function praise({ status, rows }: ExplainedReview): string {
  if (status === 'lost') return 'Every guess was sound. This one was lost to bad luck.';
  if (rows.length === 1) return 'A win in one. There is nothing to improve on that.';
  return rows.every(({ skill }) => skill === 100)
    ? 'Faultless: every guess was as good as Sidle’s own.'
    : 'Well played: every guess was a best one, or close to it.';
}

function Lead({ review }: { review: ExplainedReview }): VNode {
  const { lesson, position } = review;
  return (
    <div class="nudge stack" data-testid="lesson">
      {lesson ? (
        <>
          <h3>The lesson, from row {lesson.row}</h3>
          <p>{lesson.text}</p>
          <div class="actions">
            <TryAgain game={position} index={lesson.row - 1} />
          </div>
        </>
      ) : (
        <p>{praise(review)}</p>
      )}
    </div>
  );
}

function SmallBoard({ player, rows }: { player: string; rows: OwnGame['rows'] }): VNode {
  return (
    <figure class="stack">
      <figcaption class="small">
        <strong>{player}</strong> {outcomeOf(rows) === 'won' ? `won in ${rows.length}` : 'lost'}
      </figcaption>
      <Board rows={rows} size="small" />
    </figure>
  );
}

function SideBySide({ rows, own }: { rows: readonly Row[]; own: OwnGame }): VNode {
  return (
    <div class="stack" data-testid="own-game">
      <div class="side-by-side">
        <SmallBoard player="You" rows={[...rows]} />
        <SmallBoard player="Sidle" rows={own.rows} />
      </div>
      <p class="muted small">
        Sidle’s words:{' '}
        {own.rows.map(({ word, offensive }, i) => (
          <span key={i}>
            {i > 0 && ', '}
            <Word word={word} offensive={offensive} />
          </span>
        ))}
        .
        {own.supposed &&
          ' It does not know the answer, so it played for the likeliest word that still fitted.'}
      </p>
    </div>
  );
}

function StillFitted({ review: { rows } }: { review: ExplainedReview }): VNode {
  const { wordsLeft } = rows[rows.length - 1];
  return (
    <div class="stack">
      <h3>Still fitted</h3>
      <WordCloud words={wordsLeft.map(({ word }) => word)} offensive={offensiveAmong(wordsLeft)} />
    </div>
  );
}

/** For finished games only. After a loss, all that may name the answer waits to be asked for. */
export function GameReview({ position: given }: { position: Position }): VNode {
  const { db } = useHost();
  const key = gameKey({ date: given.date ?? '', rows: [...given.rows] });
  const games = useStored(gamesStore);
  const stored = games?.find((game) => game.date === given.date && gameKey(game) === key);
  // A kept game is reviewed in the mode that it was played in, though the option may have changed since.
  const position = { rows: given.rows, hard: (stored ?? given).hard, date: given.date };
  const { result, final, error } = useJob(games && { kind: 'review', position });
  const about = fingerprint(key);
  const [asked, setAsked] = useKept('review-spoilers', false, about);
  const review = final ? (result as ExplainedReview) : undefined;
  // History must give the score that is on show here, and need not work it out again.
  useEffect(() => {
    if (review && stored) gradeFromReview(db, position, review);
  }, [review, stored !== undefined]);

  if (error) {
    return (
      <p class="error" role="alert">
        {error}
      </p>
    );
  }
  const isLost = outcomeOf(position.rows) === 'lost';
  const spoils = !isLost || asked;
  const rows = result?.rows ?? [];
  return (
    <section class="stack review" data-testid={review ? 'review' : 'review-so-far'} tabIndex={-1}>
      <h2>Review</h2>
      <div class="stack" aria-live="polite">
        {review ? <Lead review={review} /> : <p class="muted thinking">Reviewing your game…</p>}
      </div>
      {review && <Stats figures={{ Skill: whole(review.skill), Luck: whole(review.luck) }} />}
      {!spoils && (
        <ConfirmButton
          label="Show what I missed"
          question="The words that still fitted, and the best guesses, may include the answer."
          yes="Show them"
          onConfirm={() => setAsked(true)}
        />
      )}
      {review && isLost && asked && <StillFitted review={review} />}
      {review?.ownGame && spoils && <SideBySide rows={position.rows} own={review.ownGame} />}
      <ol class="ruled">
        {rows.map((_, i) => (
          <RowReview key={i} game={position} rows={rows} index={i} spoils={spoils} about={about} />
        ))}
      </ol>
      {review && (
        <>
          <details class="small">
            <summary>What the scores mean</summary>
            <p>
              Skill is 100 for a guess as good as the best play with everyday words and no list of past
              answers, whatever your options. Luck is 50 when the colours were as kind as you could expect. A
              cost is how many more guesses the game takes on average.
            </p>
          </details>
          <CopyButton label="Copy a spoiler-free summary" text={review.summary} />
          <ShareButton position={position} />
        </>
      )}
    </section>
  );
}
