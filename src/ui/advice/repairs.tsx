import type { VNode } from 'preact';
import type { Advice, Repair } from '../../coach/types.ts';
import type { RowRepair } from '../../games/draft.ts';
import { wrongRowsSentence } from '../../wording/advice.ts';
import { listed } from '../../wording/numbers.ts';
import { outcomeOf, type Row, rowFor, wrongRows } from '../../wordle/position.ts';
import { isSlipOf, ORDINALS } from '../../wordle/word.ts';
import { useJob } from '../host.ts';
import { Button, useFirstFew } from '../parts/buttons.tsx';
import { MEANINGS, Tiles } from '../parts/tiles.tsx';

/** How many candidates are searched for a slip: all that two or three rows leave. */
const MOST_CANDIDATES = 500;

function describe({ word, colours }: Row, repair: Repair): string {
  const changes = [...word].flatMap((letter, i) => {
    if (colours[i] === repair.colours[i]) return [];
    const place = word.indexOf(letter) === word.lastIndexOf(letter) ? '' : ` (${ORDINALS[i]})`;
    return `${letter.toUpperCase()}${place} ${MEANINGS[repair.colours[i]]}`;
  });
  return `Row ${repair.row}: mark ${listed(changes)}`;
}

function WrongRows({ answer, repairs }: { answer: string; repairs: Repair[] }): VNode {
  return (
    <>
      <h2>{wrongRowsSentence(repairs, answer)}</h2>
      <p class="muted">If the words are spelt as you played them, the colours were these.</p>
    </>
  );
}

/** Sidle lacks the lists of a custom puzzle, so there its own words are likelier to be at fault than the colours. */
function PossibleSlips({ analysis: { repairs, position } }: Pick<RepairsProps, 'analysis'>): VNode {
  const slips =
    repairs.length > 0
      ? 'Any one of these would make the board possible.'
      : 'No single change makes this board possible. Check the words and the colours.';
  return (
    <>
      <h2>{position.custom ? 'The answer may be a word that Sidle lacks' : 'Is a colour wrong?'}</h2>
      <p class="muted">
        {position.custom
          ? `It does not have the game’s own list for friends’ puzzles.${repairs.length > 0 ? ' If you did mark a tile wrongly, try one of these.' : ''}`
          : `${slips} Or the answer may be a word that Sidle does not know.`}
      </p>
    </>
  );
}

interface RepairsProps {
  analysis: Advice;
  onRepair(repair: RowRepair): void;
}

/** A winning word that the rows above rule out may be a slip for one that they allow. */
function MeantAnswer({ analysis: { position }, onRepair }: RepairsProps): VNode {
  const { rows } = position;
  const { result } = useJob({
    kind: 'candidates',
    position: { ...position, rows: rows.slice(0, -1) },
    most: MOST_CANDIDATES,
  });
  const meant = result?.candidates.find(
    ({ word, offensive }) => !offensive && isSlipOf(rows[rows.length - 1].word, word),
  );
  return (
    <div class="stack live" aria-live="polite">
      {meant && (
        <Button
          class="primary"
          onClick={() => onRepair({ row: rows.length, ...rowFor(meant.word, meant.word) })}
        >
          Did you mean {meant.word.toUpperCase()}?
        </Button>
      )}
    </div>
  );
}

export function Repairs({ analysis, onRepair }: RepairsProps): VNode {
  const { rows } = analysis.position;
  // A won board names its answer, so there is no need to guess at what is wrong.
  const answer = outcomeOf(rows) === 'won' ? rows[rows.length - 1].word : undefined;
  const [repairs, more] = useFirstFew(answer ? wrongRows(rows, answer) : analysis.repairs, 5);
  return (
    <section class="stack" data-testid="repairs">
      {answer && <MeantAnswer analysis={analysis} onRepair={onRepair} />}
      {answer ? <WrongRows answer={answer} repairs={repairs} /> : <PossibleSlips analysis={analysis} />}
      {repairs.map((repair) => {
        const row = rows[repair.row - 1];
        return (
          <Button key={repair.row + repair.colours} class="repair" onClick={() => onRepair(repair)}>
            <Tiles word={row.word} colours={repair.colours} size="small" />
            {describe(row, repair)}
          </Button>
        );
      })}
      {more}
    </section>
  );
}
