// What is said of one guess, in a review and in practice.
import type { ComponentChildren, VNode } from 'preact';
import type { ExplainedRow } from '../../coach/review/types.ts';
import { HABITS } from '../../wording/habits.ts';
import { counted, whole } from '../../wording/numbers.ts';
import { rowFor } from '../../wordle/position.ts';
import { describeRow, Tiles } from '../parts/tiles.tsx';
import { offensiveAmong, Word, WordCloud } from '../parts/words.tsx';

interface ExampleProps {
  guess: string;
  answer: string;
  children: ComponentChildren;
}

/** The colours that a guess would get from an answer, as tiles beside their caption. */
export function Example({ guess, answer, children }: ExampleProps): VNode {
  const { word, colours } = rowFor(guess, answer);
  return (
    <p class="example small">
      <span>{children}</span> <Tiles word={word} colours={colours} label={describeRow(word, colours)} />
    </p>
  );
}

interface VerdictProps {
  row: ExplainedRow;
  /** The best guess may be the answer, so it is named only once that spoils nothing. */
  namesBest: boolean;
  /** With it, the best guess is drawn in the colours that it would have got. */
  answer?: string;
}

/** How good a guess was, with the reasons, and the better word. */
export function RowVerdict({ row, namesBest, answer }: VerdictProps): VNode {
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
        <>
          <p class="small">
            Sidle would play <Word word={best} offensive={row.bestIsOffensive} />. {why}
          </p>
          {answer && !row.bestIsOffensive && (
            <Example guess={best} answer={answer}>
              It would have got
            </Example>
          )}
        </>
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
