import type { ComponentChildren, VNode } from 'preact';
import type { ExplainedRow, FindingKind } from '../../coach/review/types.ts';
import { counted, whole } from '../../wording/numbers.ts';
import type { Position } from '../../wordle/position.ts';
import { useKept } from '../navigation.ts';
import { Bar } from '../parts/figures.tsx';
import { describeRow, Tiles } from '../parts/tiles.tsx';
import { offensiveAmong, Word, WordCloud } from '../parts/words.tsx';
import { PracticeButton } from '../practice/start.tsx';

const FINDING_NAMES: Record<FindingKind, string> = {
  'ignored-clue': 'An ignored clue',
  trap: 'A trap',
  'trap-risk': 'A risk that came off',
  'unlikely-word': 'An unlikely word',
  'needless-probe': 'A needless test',
  'dead-letters': 'Wasted letters',
  'weak-opener': 'The opener',
  'weak-split': 'Too little learnt',
};

/** Why the best guess is better is worth reading at once only when it is clearly better. */
function isFarFromBest({ findings, cost }: ExplainedRow): boolean {
  return findings.length > 0 || cost >= 0.075;
}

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
      {findings.map(({ kind, text }) => (
        <p key={kind} class="finding small" data-testid="finding" data-kind={kind}>
          <strong>{FINDING_NAMES[kind]}.</strong> {text}
        </p>
      ))}
      {namesBest && why && best !== word && (
        <p class="small" data-testid="better">
          Sidle would play <Word word={best} offensive={row.bestIsOffensive} />. {isFarFromBest(row) && why}
        </p>
      )}
      {note && <p class="muted small">{note}</p>}
    </>
  );
}

function Score({ name, value }: { name: string; value: number }): VNode {
  return (
    <p class="score">
      <span>
        {name} <strong>{whole(value)}</strong>
      </span>
      <Bar share={value / 100} />
    </p>
  );
}

/** The words that fitted after a row, the likely ones apart from the rest. */
function WordsLeft({ row, children }: { row: ExplainedRow; children: ComponentChildren }): VNode {
  const { wordsLeft, after, likelyAfter } = row;
  const words = wordsLeft.map(({ word }) => word);
  const offensive = offensiveAmong(wordsLeft);
  const rare = words.slice(likelyAfter);
  const isCut = words.length < likelyAfter;
  return (
    <div class="stack" data-testid="words-left">
      <p class="small">
        <strong>{children}</strong> {counted(likelyAfter, after > likelyAfter ? 'likely word' : 'word')}
        {isCut && <span class="muted"> (here are the first {words.length})</span>}
      </p>
      <WordCloud words={words.slice(0, likelyAfter)} offensive={offensive} />
      {rare.length > 0 && (
        <details class="small">
          <summary>
            {counted(after - likelyAfter, 'unlikely word')}
            {words.length < after && ` (the first ${rare.length})`}
          </summary>
          <WordCloud words={rare} offensive={offensive} />
        </details>
      )}
    </div>
  );
}

interface RowReviewProps {
  game: Position;
  rows: readonly ExplainedRow[];
  index: number;
  /** Whether words that may be the answer can be shown. */
  spoils: boolean;
  /** What the row's being open belongs to. */
  about: string;
}

export function TryAgain({ game, index }: Pick<RowReviewProps, 'game' | 'index'>): VNode {
  const start = { position: { ...game, rows: game.rows.slice(0, index) }, original: game.rows[index].word };
  return <PracticeButton starts={[start]}>Try row {index + 1} again</PracticeButton>;
}

function RowDetails({ game, rows, index, spoils }: RowReviewProps): VNode {
  const row = rows[index];
  return (
    <div class="stack row-details" data-testid="row-details">
      <div class="scores">
        <Score name="Skill" value={row.skill} />
        <Score name="Luck" value={row.luck} />
      </div>
      {spoils && row.why && !isFarFromBest(row) && (
        <p class="small">
          <Word word={row.best} offensive={row.bestIsOffensive} /> was only a little better. {row.why}
        </p>
      )}
      {spoils && index > 0 && <WordsLeft row={rows[index - 1]}>Before it:</WordsLeft>}
      {spoils && row.wordsLeft.length > 0 && <WordsLeft row={row}>After it:</WordsLeft>}
      {!spoils && <p class="muted small">The words that were left are behind “Show what I missed”.</p>}
      <div class="actions">
        <TryAgain game={game} index={index} />
      </div>
    </div>
  );
}

export function RowReview(props: RowReviewProps): VNode {
  const { rows, index, spoils, about } = props;
  const row = rows[index];
  const [open, setOpen] = useKept(`review-row-${index}`, false, about);
  return (
    <li class="stack" data-testid="review-row">
      <div class="heading">
        <Tiles
          word={row.word}
          colours={row.colours}
          size="small"
          label={describeRow(row.word, row.colours)}
        />
        <button
          type="button"
          class="link"
          aria-expanded={open}
          aria-label={`Details of row ${index + 1}`}
          onClick={() => setOpen(!open)}
        >
          Details
        </button>
      </div>
      <RowVerdict row={row} namesBest={spoils} />
      {open && <RowDetails {...props} />}
    </li>
  );
}
