import type { VNode } from 'preact';
import type { ExplainedRow } from '../../coach/review/types.ts';
import { positionOf } from '../../games/practice.ts';
import type { PracticeSession } from '../../storage/practice.ts';
import { whole } from '../../wording/numbers.ts';
import { type Position, positionKey, rowFor } from '../../wordle/position.ts';
import { useJob } from '../host.ts';
import { useRemembered } from '../navigation.ts';
import { Button } from '../parts/buttons.tsx';
import { Word } from '../parts/words.tsx';
import { RowVerdict } from '../review/row-review.tsx';

/** In guesses. Two words that are closer than this are as good as each other. */
const NO_DIFFERENCE = 0.05;

/** How a new guess compares with the one from the real game. Both were graded in the same position. */
function comparison(now: ExplainedRow, then: ExplainedRow): string {
  if (now.word === then.word) return 'You played that in the game too.';
  const theirs = `your ${then.word.toUpperCase()} (skill ${whole(then.skill)}).`;
  const saved = then.cost - now.cost;
  const gained = now.skill - then.skill;
  if (Math.abs(saved) < NO_DIFFERENCE && Math.abs(gained) < 100 * NO_DIFFERENCE) {
    return `About as good as ${theirs}`;
  }
  const isBetter = gained === 0 ? saved > 0 : gained > 0;
  return `${isBetter ? 'Better than' : 'Not as good as'} ${theirs}`;
}

interface GradedGuess {
  word: string;
  /** The board as far as this guess. */
  position: Position;
  row?: ExplainedRow;
  /** The word that was played in this row of the real game. */
  original?: ExplainedRow;
  error?: string;
}

/** Grades the session's guess with this number, counting from 1. There is none for 0. */
export function useGradedGuess(session: PracticeSession, number: number): GradedGuess | undefined {
  const { starts, index, hidden, guesses } = session;
  const word = guesses[number - 1];
  const position = positionOf(starts, { index, hidden, guesses: guesses.slice(0, number) });
  const { original } = starts[index];
  const { result: row, error } = useJob(number > 0 ? { kind: 'grade-row', position } : undefined);
  const { result } = useJob(
    number === 1 && original && hidden
      ? {
          kind: 'grade-row',
          position: { ...position, rows: position.rows.with(-1, rowFor(original, hidden)) },
        }
      : undefined,
  );
  return number > 0 ? { word, position, row, original: result, error } : undefined;
}

/** A guess's skill, and how it compares with the player's own earlier choice. */
export function Mark({ word, row, original, error }: GradedGuess): VNode {
  return (
    <div data-testid="mark">
      <span class="word">{word}</span> {error && <span class="error">{error}</span>}
      {!row && !error && <span class="muted thinking">Weighing it…</span>}
      {row && <strong>· Skill {whole(row.skill)}</strong>}{' '}
      {row && original && <div data-testid="comparison">{comparison(row, original)}</div>}
    </div>
  );
}

interface GuessCardProps {
  session: PracticeSession;
  number: number;
  /** Once the game is won, the best guess can give nothing away. */
  isWon: boolean;
}

/** Why a guess got its skill. The latest guess has its mark under the board, and an earlier one here. */
export function GuessCard({ session, number, isWon }: GuessCardProps): VNode | undefined {
  const guess = useGradedGuess(session, number) as GradedGuess;
  const { word, position, row } = guess;
  const [asked, setAsked] = useRemembered(
    `best for row ${position.rows.length}`,
    false,
    positionKey(position),
  );
  const namesBest = isWon || asked;
  const isLatest = number === session.guesses.length;
  return (
    row && (
      <div class="stack card" data-testid={isLatest ? 'verdict' : undefined} tabIndex={-1}>
        {isLatest ? (
          <h3>
            About <Word word={word} />
          </h3>
        ) : (
          <Mark {...guess} />
        )}
        <RowVerdict row={row} namesBest={namesBest} answer={(isWon && session.hidden) || undefined} />
        {row.why && !namesBest && (
          <Button class="link" onClick={() => setAsked(true)}>
            Show Sidle's choice (may spoil it)
          </Button>
        )}
      </div>
    )
  );
}
