import type { VNode } from 'preact';
import type { Advice } from '../../coach/types.ts';
import { endingOf, noWordFits } from '../../wording/ending.ts';
import type { HintStep } from '../../wording/ladder.ts';
import { counted, whole } from '../../wording/numbers.ts';
import { Button } from '../parts/buttons.tsx';
import { RunningCount } from '../parts/motion.tsx';
import type { Hints } from './use-hints.ts';

/** The attributes by which tests and other programs find the count, wherever it is shown. */
export function countAttributes({ count, position, status }: Advice): Record<string, unknown> {
  const ending = status === 'playing' ? undefined : status;
  return {
    'data-testid': 'count',
    'data-count': count,
    'data-rows': position.rows.length,
    'data-status': ending,
  };
}

/** Led by the likely words, since most of the possible ones are words that nobody would think of. */
export function Count({ analysis, brief }: { analysis: Advice; brief?: boolean }): VNode {
  const { count, likelyCount } = analysis;
  const noun = likelyCount === 1 ? 'word' : 'words';
  const [long, short] = likelyCount < count ? [`likely ${noun}`, 'likely'] : [`${noun} left`, 'left'];
  return (
    <p class="count" {...countAttributes(analysis)}>
      <strong>
        <RunningCount value={likelyCount} />
      </strong>{' '}
      <span>{brief ? short : long}</span>
      {likelyCount < count && (
        <span class="possible">
          <span class="comma">, </span>
          <span>{whole(count)} possible</span>
        </span>
      )}
    </p>
  );
}

/** How a game ended. A lost game does not volunteer the answer. */
export function Ending({ analysis }: { analysis: Advice }): VNode {
  const { status, count, likelyCount, position } = analysis;
  // The words that friends may choose are not known.
  const none = noWordFits(position);
  return (
    <p class="count" {...countAttributes(analysis)}>
      <strong>{status === 'impossible' ? none : endingOf(position.rows)}</strong>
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

/** Stands where the count would, for a player who sees nothing unasked. */
export const QUIET = 'No hints unless you ask.';

interface StepProps {
  hints: Hints;
  /** Everything has to fit on one line. */
  brief?: boolean;
}

/** A clue's lead-in, up to its first colon, is set apart from the clue itself. */
function Crossword({ text }: { text: string }): VNode {
  const end = text.indexOf(': ');
  return (
    <span data-testid="crossword">
      <span class="lead-in">{text.slice(0, end + 2)}</span>
      <span class="clue">{text.slice(end + 2)} </span>
    </span>
  );
}

/** Keeps an ending such as -ND on one line, since a browser may break after any hyphen. */
function unbroken(text: string): (string | VNode)[] {
  return text.split(/(-[A-Z]+)/).map((part, i) =>
    i % 2 ? (
      <span key={i} class="ending">
        {part}
      </span>
    ) : (
      part
    ),
  );
}

/** The fact, and below it the clue and the letter. In brief there is room for only the later line, and no button. */
export function NudgeList({ hints, brief }: StepProps): VNode {
  const { nudges, nudgeError } = hints;
  if (!nudges)
    return <p class={nudgeError ? 'nudge' : 'nudge muted thinking'}>{nudgeError ?? 'Thinking…'}</p>;
  const { fact, crossword, letter } = nudges;
  const ofOneWord = crossword ?? letter;
  return (
    <>
      {fact && !(brief && ofOneWord) && (
        <p class="nudge" data-testid="fact">
          {unbroken(fact)}
        </p>
      )}
      {ofOneWord && (
        <p class="nudge">
          {crossword && <Crossword text={crossword} />}
          {letter && <strong data-testid="letter">{letter}</strong>}{' '}
          {hints.hasAnotherClue && !hints.question && !brief && (
            <Button class="link" data-testid="another-clue" onDecide={() => hints.anotherClue()}>
              Another clue
            </Button>
          )}
        </p>
      )}
    </>
  );
}

/** What the button for each step says, in full and in brief. `unknown` is for a nudge whose kind is not yet known. */
const REQUESTS: Record<HintStep | 'unknown', [string, string]> = {
  nothing: ['', ''],
  unknown: ['Give me a hint', 'Hint'],
  count: ['Count the words', 'Count'],
  fact: ['Give me a nudge', 'Nudge'],
  crossword: ['Give me a clue', 'Clue'],
  letter: ['Show one letter', 'Letter'],
  guess: ['Reveal best guess', 'Reveal'],
  candidates: ['Show the words left', 'Words'],
};

/** The button that asks for a step, and names it. */
export function AskFor({
  step,
  hints,
  brief,
  isMain,
}: StepProps & { step: HintStep; isMain?: boolean }): VNode {
  const [long, short] = REQUESTS[step === hints.next && !hints.knowsNext ? 'unknown' : step];
  return (
    <Button
      class={isMain ? 'primary next-hint' : undefined}
      data-testid={step === 'guess' ? 'reveal' : 'next-hint'}
      data-focus={isMain || undefined}
      onDecide={() => hints.ask(step)}
    >
      {brief ? short : long}
    </Button>
  );
}

export function AskFirst({ hints, brief }: StepProps): VNode {
  const [long, short] =
    hints.question === 'word'
      ? ['This would give the game away.', 'This gives it away.']
      : ['One word stands out, so this could give the game away.', 'This could give it away.'];
  return (
    <div class="ask-first">
      <p>{brief ? short : long}</p>
      <div class="actions">
        <Button class="primary" data-testid="confirm" data-focus onDecide={() => hints.confirm()}>
          Show it
        </Button>
        <Button onDecide={() => hints.decline()}>Not yet</Button>
      </div>
    </div>
  );
}
