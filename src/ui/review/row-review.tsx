import type { VNode } from 'preact';
import type { ExplainedReview, ExplainedRow, OwnGame } from '../../coach/review/types.ts';
import { HABITS } from '../../wording/habits.ts';
import { counted, whole } from '../../wording/numbers.ts';
import type { Position } from '../../wordle/position.ts';
import { Board } from '../parts/tiles.tsx';
import { offensiveAmong, Word, WordCloud } from '../parts/words.tsx';
import { PracticeButton } from '../practice/start.tsx';

interface VerdictProps {
  row: ExplainedRow;
  /** The best guess may be the answer, so it is named only once that spoils nothing. */
  namesBest: boolean;
}

/** How good a guess was, with the reasons, and the better word. */
export function RowVerdict({ row, namesBest }: VerdictProps): VNode {
  const { word, best, why, note, findings } = row;
  return (
    <>
      <p class="small">{row.sentence}</p>
      {findings.map(({ kind, habit, text }) => (
        <p key={kind} class="finding small" data-testid="finding" data-kind={kind}>
          {habit && <strong>{HABITS[habit].tip}. </strong>}
          {text}
        </p>
      ))}
      {namesBest && why && best !== word && (
        <p class="small" data-testid="better">
          Sidle would play <Word word={best} offensive={row.bestIsOffensive} />. {why}
        </p>
      )}
      {note && <p class="muted small">{note}</p>}
    </>
  );
}

/** The words that fitted after a row, the likely ones before the rest. */
export function WordsAfter({
  row: { wordsLeft, after, likelyAfter },
  open,
}: {
  row: ExplainedRow;
  open?: boolean;
}): VNode {
  const words = wordsLeft.map(({ word }) => word);
  const offensive = offensiveAmong(wordsLeft);
  const rare = words.slice(likelyAfter);
  return (
    <details class="small" open={open} data-testid="words-left">
      <summary>
        The {likelyAfter === 1 ? 'likely word' : counted(likelyAfter, 'likely word')}{' '}
        {open ? 'that still fitted' : 'that it left'}
      </summary>
      <div class="stack">
        <WordCloud words={words.slice(0, likelyAfter)} offensive={offensive} />
        {rare.length > 0 && <p class="muted">And {counted(after - likelyAfter, 'unlikely word')}:</p>}
        {rare.length > 0 && <WordCloud words={rare} offensive={offensive} />}
        {words.length < after && (
          <p class="muted">
            These are the likeliest {words.length} of the {whole(after)} that fitted.
          </p>
        )}
      </div>
    </details>
  );
}

interface RowReviewProps {
  game: Position;
  rows: readonly ExplainedRow[];
  index: number;
  /** Whether words that may be the answer can be shown. */
  spoils: boolean;
}

export function TryAgain({ game, index }: Pick<RowReviewProps, 'game' | 'index'>): VNode {
  const start = { position: { ...game, rows: game.rows.slice(0, index) }, original: game.rows[index].word };
  return (
    <div class="actions">
      <PracticeButton starts={[start]}>Try row {index + 1} again</PracticeButton>
    </div>
  );
}

function RowReview({ game, rows, index, spoils }: RowReviewProps): VNode {
  const row = rows[index];
  return (
    <li class="stack" data-testid="review-row">
      <h3>Row {index + 1}</h3>
      <RowVerdict row={row} namesBest={spoils} />
      {spoils && row.wordsLeft.length > 0 && <WordsAfter row={row} />}
      <TryAgain game={game} index={index} />
    </li>
  );
}

function SidlesGame({ own }: { own: OwnGame }): VNode {
  return (
    <div class="stack" data-testid="own-game">
      <h3>How Sidle played it</h3>
      <Board rows={own.rows} size="small" />
      {own.supposed && (
        <p class="muted small">
          It does not know the answer, so it played for the likeliest word that still fitted.
        </p>
      )}
    </div>
  );
}

export function RowByRow({ review, spoils }: { review: ExplainedReview; spoils: boolean }): VNode {
  return (
    <div class="stack wide" data-testid="row-by-row">
      <ol class="ruled">
        {review.rows.map((_, i) => (
          <RowReview key={i} game={review.position} rows={review.rows} index={i} spoils={spoils} />
        ))}
      </ol>
      {review.ownGame && spoils && <SidlesGame own={review.ownGame} />}
      <p class="muted small">
        Skill is 100 for a guess as good as Sidle’s best with everyday words. Luck is 50 when the colours were
        as kind as you could expect.
      </p>
    </div>
  );
}
