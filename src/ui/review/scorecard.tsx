import type { VNode } from 'preact';
import type { ExplainedReview, ExplainedRow } from '../../coach/review/types.ts';
import { type Difficulty, difficultySentence } from '../../wording/difficulty.ts';
import { endingOf, LOST } from '../../wording/ending.ts';
import { whole } from '../../wording/numbers.ts';
import type { Position } from '../../wordle/position.ts';
import { outcomeOf } from '../../wordle/position.ts';
import { Stats } from '../parts/figures.tsx';
import { Caption, describeRow, Tiles } from '../parts/tiles.tsx';

interface ScorecardProps {
  position: Position;
  /** The rows that have been graded so far. */
  rows: readonly ExplainedRow[];
  /** Absent until the whole game has been reviewed. */
  review?: ExplainedReview;
}

const WAITING = '…';

/** Sidle's result is a fact only when it played for the real answer. */
function sidleFigure(review: ExplainedReview | undefined): Record<string, string> {
  if (!review) return { 'Sidle took': WAITING };
  if (!review.ownGame || review.ownGame.supposed) return {};
  const { rows } = review.ownGame;
  return outcomeOf(rows) === 'won' ? { 'Sidle took': String(rows.length) } : { Sidle: LOST };
}

/** The head of a review, which fits a phone's first screen. It names no word but those that were played. */
export function Scorecard({ position, rows, review }: ScorecardProps): VNode {
  const played = position.rows;
  const status = outcomeOf(played);
  const figure = (value: number | undefined): string => (value === undefined ? WAITING : whole(value));
  return (
    <div class="stack scorecard" data-testid="scorecard" aria-busy={!review}>
      <div class="heading">
        <h2
          data-testid="count"
          data-count={status === 'won' ? 1 : rows[played.length - 1]?.after}
          data-rows={played.length}
          data-status={status}
        >
          {endingOf(played)}
        </h2>
        <Caption position={position} />
      </div>
      <Stats figures={{ Skill: figure(review?.skill), Luck: figure(review?.luck), ...sidleFigure(review) }} />
      <table>
        <thead>
          <tr>
            <th scope="col">Your guesses</th>
            <th scope="col">Skill</th>
            <th scope="col">Luck</th>
            <th scope="col">Likely left</th>
          </tr>
        </thead>
        <tbody>
          {played.map(({ word, colours }, i) => (
            <tr key={i} data-testid="score-row">
              <th scope="row">
                <Tiles word={word} colours={colours} label={`Row ${i + 1}: ${describeRow(word, colours)}`} />
              </th>
              <td>{figure(rows[i]?.skill)}</td>
              <td>{figure(rows[i]?.luck)}</td>
              <td>{colours === 'ggggg' ? '–' : figure(rows[i]?.likelyAfter)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {review?.spread && (
        <p class="muted small" data-testid="difficulty">
          {difficultySentence(review as Difficulty, review.position)}
        </p>
      )}
      {review?.unlikeHints && (
        <p class="muted small" data-testid="unlike-hints">
          {review.unlikeHints}
        </p>
      )}
    </div>
  );
}
