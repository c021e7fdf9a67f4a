import type { VNode } from 'preact';
import type { ExplainedRow } from '../../coach/review/types.ts';
import { whole } from '../../wording/numbers.ts';
import { type Position, positionKey, rowFor } from '../../wordle/position.ts';
import { useJob } from '../host.ts';
import { useKept } from '../navigation.ts';
import { Word } from '../parts/words.tsx';
import { RowVerdict } from '../review/row-review.tsx';

/** In guesses. Two words that are closer than this are as good as each other. */
const NO_DIFFERENCE = 0.05;

/** How a new guess compares with the one from the real game. Both were graded in the same position. */
function comparison(now: ExplainedRow, then: ExplainedRow): string {
  if (now.word === then.word) return 'That is the word that you played in the game.';
  const theirs = `${then.word.toUpperCase()} (skill ${whole(then.skill)}), which you played in the game`;
  const saved = then.cost - now.cost;
  const gained = now.skill - then.skill;
  if (Math.abs(saved) < NO_DIFFERENCE && Math.abs(gained) < 100 * NO_DIFFERENCE) {
    return `About as good as ${theirs}.`;
  }
  const isBetter = gained === 0 ? saved > 0 : gained > 0;
  const margin = isBetter ? saved : -saved;
  const amount = `It ${isBetter ? 'saves' : 'costs'} about ${margin.toFixed(1)} guesses${isBetter ? '' : ' more'}.`;
  return `${isBetter ? 'Better than' : 'Not as good as'} ${theirs}.${margin >= NO_DIFFERENCE ? ` ${amount}` : ''}`;
}

interface GradedGuessProps {
  /** The board as far as the guess to judge. */
  position: Position;
  hidden: string;
  /** The word that was played in this row of the real game. */
  original?: string;
  /** Once the game is won, the best guess can give nothing away. */
  isWon: boolean;
}

/** One practice guess against the yardstick, and against the player's own earlier choice. */
export function GradedGuess({ position, hidden, original, isWon }: GradedGuessProps): VNode {
  const { rows } = position;
  const { word } = rows[rows.length - 1];
  const [asked, setAsked] = useKept(`best for row ${rows.length}`, false, positionKey(position));
  const { result: row, error } = useJob({ kind: 'grade-row', position });
  const { result: earlier } = useJob(
    original
      ? { kind: 'grade-row', position: { ...position, rows: rows.with(-1, rowFor(original, hidden)) } }
      : undefined,
  );
  const namesBest = isWon || asked;
  return (
    <div class="stack practice-verdict" data-testid="verdict" tabIndex={-1}>
      <p class="heading">
        <Word word={word} />
        {row ? (
          <span>
            Skill <strong>{whole(row.skill)}</strong>
          </span>
        ) : (
          !error && <span class="muted thinking">Weighing it…</span>
        )}
      </p>
      {error && <p class="error">{error}</p>}
      {row && earlier && (
        <p class="nudge" data-testid="comparison">
          {comparison(row, earlier)}
        </p>
      )}
      {row && <RowVerdict row={row} namesBest={namesBest} />}
      {row?.why && !namesBest && (
        <button type="button" class="link" onClick={() => setAsked(true)}>
          Show Sidle's choice (may spoil it)
        </button>
      )}
    </div>
  );
}
