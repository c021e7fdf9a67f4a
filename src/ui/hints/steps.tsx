import type { VNode } from 'preact';
import type { Advice } from '../../coach/types.ts';
import { letterSentence, NO_CLUE } from '../../wording/advice.ts';
import { endingOf, NO_WORD_FITS } from '../../wording/ending.ts';
import { ANOTHER_CLUE, hasNudges } from '../../wording/ladder.ts';
import { counted, whole } from '../../wording/numbers.ts';
import type { Position } from '../../wordle/position.ts';
import { useJob } from '../host.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import type { Hints } from './use-hints.ts';

/** Led by the likely words, since most of the possible ones are words that nobody would think of. */
export function Count({ analysis, brief }: { analysis: Advice; brief?: boolean }): VNode {
  const { count, likelyCount, position } = analysis;
  const noun = likelyCount === 1 ? 'word' : 'words';
  const [long, short] = likelyCount < count ? [`likely ${noun}`, 'likely'] : [`${noun} left`, 'left'];
  return (
    <p class="count" data-testid="count" data-count={count} data-rows={position.rows.length}>
      <strong>{whole(likelyCount)}</strong> {brief ? short : long}
      {likelyCount < count && (
        <span class="possible">
          , <span>{whole(count)} possible</span>
        </span>
      )}
    </p>
  );
}

/** How a game ended. A lost game does not volunteer the answer. */
export function Ending({ analysis: { status, count, likelyCount, position } }: { analysis: Advice }): VNode {
  const rows = position.rows.length;
  return (
    <p class="count" data-testid="count" data-count={count} data-rows={rows} data-status={status}>
      <strong>{status === 'impossible' ? NO_WORD_FITS : endingOf(position.rows)}</strong>
      {status === 'lost' && count > 0 && (
        <span class="muted">
          {' '}
          {counted(likelyCount, likelyCount < count ? 'likely word' : 'word')} still fitted
        </span>
      )}
    </p>
  );
}

export const WIDENED = 'No curated word fits, so every accepted word counts.';

function Fact({ fact: { result, error } }: Pick<Hints, 'fact'>): VNode {
  if (!result && !error) return <p class="nudge muted thinking">Thinking…</p>;
  return (
    <p class="nudge" data-testid="fact">
      {result?.text ?? error}
    </p>
  );
}

/** The crossword clue and then a letter, both of one word that fits. The clues load when this first shows. */
function OneWord({ position, hints, latestOnly }: NudgeListProps): VNode {
  const { ranked, passed } = hints;
  const { result, error } = useJob(ranked && { kind: 'crossword', position, ranked });
  if (!result && !error) return <p class="nudge muted thinking">Thinking of a clue…</p>;
  const words = result?.words ?? [];
  const { meaning, letter } = words[passed] ?? words.at(-1) ?? {};
  const showsLetter = letter && hints.shows('letter');
  return (
    <p class="nudge">
      {(meaning || !showsLetter) && <span data-testid="crossword">{meaning?.text ?? error ?? NO_CLUE} </span>}
      {showsLetter && <strong data-testid="letter">{letterSentence(letter, meaning !== undefined)}</strong>}{' '}
      {passed + 1 < words.length && !hints.question && !latestOnly && (
        <button type="button" class="link" data-testid="another-clue" {...onSinglePress(hints.another)}>
          {ANOTHER_CLUE}
        </button>
      )}
    </p>
  );
}

interface NudgeListProps {
  position: Position;
  hints: Hints;
  /** There is room for only one of the fact and the crossword clue, and for no button. */
  latestOnly?: boolean;
}

export function NudgeList({ position, hints, latestOnly }: NudgeListProps): VNode | null {
  if (!hasNudges(position)) return null;
  const oneWord = hints.shows('crossword') || hints.shows('letter');
  return (
    <>
      {hints.shows('fact') && !(latestOnly && oneWord) && <Fact fact={hints.fact} />}
      {oneWord && <OneWord position={position} hints={hints} latestOnly={latestOnly} />}
    </>
  );
}

export function AskFirst({ hints, brief }: { hints: Hints; brief?: boolean }): VNode {
  const [long, short] =
    hints.question === 'word'
      ? ['This would give the game away.', 'This gives it away.']
      : ['One word stands out, so this could give the game away.', 'This could give it away.'];
  return (
    <div class="ask-first">
      <p>{brief ? short : long}</p>
      <div class="actions">
        <button
          type="button"
          class="primary"
          data-testid="confirm"
          data-focus
          {...onSinglePress(hints.confirm)}
        >
          Show it
        </button>
        <button type="button" {...onSinglePress(hints.decline)}>
          Not yet
        </button>
      </div>
    </div>
  );
}
