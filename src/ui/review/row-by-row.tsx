import type { VNode } from 'preact';
import type { ExplainedReview, ExplainedRow, Lesson } from '../../coach/review/types.ts';
import { GOOD, LUCKY, skillInAWord } from '../../coach/review/verdict.ts';
import { whole } from '../../wording/numbers.ts';
import { isWin } from '../../wordle/feedback.ts';
import type { Position } from '../../wordle/position.ts';
import { Button } from '../parts/buttons.tsx';
import { describeRow, Tiles } from '../parts/tiles.tsx';
import { Word } from '../parts/words.tsx';
import { PracticeButton } from '../practice/start.tsx';
import { Example, RowVerdict, WordsAfter } from './row-review.tsx';

/**
 * The index of the row on which a game turned: the lesson's, or else the costliest slip, or else the guess that cut the
 * likely words most. The opener counts only where there was no other guess but the last.
 */
export function turningPoint({ rows, lesson }: ExplainedReview): number | undefined {
  if (lesson) return lesson.row - 1;
  const slip = ({ findings, cost }: ExplainedRow): number => (findings.length > 0 ? cost : 0);
  const cut = ({ likelyBefore, likelyAfter }: ExplainedRow): number => likelyBefore / (likelyAfter || 1);
  const [first] = rows
    .slice(rows.length > 2 ? 1 : 0, -1)
    .filter(({ isUnjudged }) => !isUnjudged)
    .sort((a, b) => slip(b) - slip(a) || cut(b) - cut(a));
  return first && rows.indexOf(first);
}

/** The better word and its examples may be the answer, so they need `spoils`. */
function LessonInRow({ lesson, spoils }: { lesson: Lesson; spoils: boolean }): VNode {
  const { tip, text, better, why, examples } = lesson;
  return (
    <>
      <h3>{tip}.</h3>
      <p class="muted small">{text}</p>
      {spoils && (
        <div class="stack" data-testid="better">
          <p class="small">
            Better: <Word word={better} />. {why}
          </p>
          {examples.map((answer) => (
            <Example key={answer} guess={better} answer={answer}>
              If it is <b>{answer.toUpperCase()}</b>
            </Example>
          ))}
        </div>
      )}
    </>
  );
}

interface RowDetailProps {
  review: ExplainedReview;
  index: number;
  /** Whether words that may be the answer can be shown. */
  spoils: boolean;
}

function RowDetail({ review: { position, rows, lesson, ownGame }, index, spoils }: RowDetailProps): VNode {
  const row = rows[index];
  const start = { position: { ...position, rows: position.rows.slice(0, index) }, original: row.word };
  const answer = ownGame?.supposed ? undefined : ownGame?.answer;
  const isLesson = lesson?.row === index + 1;
  if (row.isUnjudged) return <p class="row-detail small">{row.sentence}</p>;
  return (
    <div class="stack row-detail" data-testid="review-row">
      {isLesson ? (
        <LessonInRow lesson={lesson} spoils={spoils} />
      ) : (
        <RowVerdict row={row} namesBest={spoils} answer={answer} />
      )}
      <p class="muted small">
        Skill {whole(row.skill)} · Luck {whole(row.luck)}
        {isLesson && spoils && row.best !== lesson.better && row.best !== row.word && (
          <>
            {' · '}Best of all was <Word word={row.best} offensive={row.bestIsOffensive} />
          </>
        )}
      </p>
      {isLesson && row.note && <p class="muted small">{row.note}</p>}
      {spoils && row.wordsLeft.length > 0 && <WordsAfter row={row} />}
      <PracticeButton class="again" starts={[start]}>
        Try row {index + 1} again
      </PracticeButton>
    </div>
  );
}

/** A row's verdict in a word or three, over the likely words before and after it. */
function RowFigures({ row, isTurn }: { row: ExplainedRow; isTurn: boolean }): VNode {
  const { skill, luck, findings, colours, likelyBefore, likelyAfter } = row;
  if (row.isUnjudged) return <span class="row-figures">{isWin(colours) ? 'won' : 'not judged'}</span>;
  const isLuckyWin = isWin(colours) && skill < GOOD && luck >= LUCKY;
  const isSound = isLuckyWin || (skill >= GOOD && !(isTurn && findings.length > 0));
  const verdict = isLuckyWin ? 'lucky' : skillInAWord(skill);
  return (
    <span class="row-figures">
      <strong data-is-sound={isSound}>{isTurn ? 'the turning point' : verdict}</strong>{' '}
      <span>
        {whole(likelyBefore)} → <b>{isWin(colours) ? 'won' : whole(likelyAfter)}</b>
      </span>
    </span>
  );
}

interface RowByRowProps {
  position: Position;
  /** The rows that have been graded so far. */
  graded: readonly ExplainedRow[];
  /** Absent until the whole game has been reviewed. */
  review?: ExplainedReview;
  /** The indexes of the turning point, and of the rows that show their details. */
  turn?: number;
  open: readonly number[];
  spoils: boolean;
  onOpen(indexes: number[]): void;
}

export function RowByRow({ position, graded, review, turn, open, spoils, onOpen }: RowByRowProps): VNode {
  const all = [...position.rows.keys()];
  const isAllOpen = all.every((i) => open.includes(i));
  return (
    <section class="stack row-by-row" aria-label="Row by row" data-testid="row-by-row">
      <div class="heading">
        <div>
          <h2>Row by row</h2>
          <p class="muted small">Likely words before and after</p>
        </div>
        <Button class="link" onClick={() => onOpen(isAllOpen ? [] : all)}>
          {isAllOpen ? 'Close all' : 'Open all'}
        </Button>
      </div>
      <ol>
        {position.rows.map(({ word, colours }, i) => (
          <li key={i} data-is-open={open.includes(i)}>
            <Button
              class="row-line"
              data-testid="score-row"
              aria-expanded={open.includes(i)}
              onClick={() => onOpen(open.includes(i) ? open.filter((each) => each !== i) : [...open, i])}
            >
              <Tiles word={word} colours={colours} label={`Row ${i + 1}: ${describeRow(word, colours)}`} />
              {graded[i] ? <RowFigures row={graded[i]} isTurn={i === turn} /> : '…'}
            </Button>
            {review && open.includes(i) && <RowDetail review={review} index={i} spoils={spoils} />}
          </li>
        ))}
      </ol>
      <p class="muted small">
        Skill is 100 for a guess as good as Sidle’s best with everyday words. Luck is 50 when the colours were
        as kind as you could expect. <span data-testid="unlike-hints">{review?.unlikeHints}</span>
      </p>
    </section>
  );
}
