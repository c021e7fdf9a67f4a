import type { VNode } from 'preact';
import type { Advice } from '../../coach/types.ts';
import { outlook, trapInBrief, trapSentence } from '../../wording/advice.ts';
import { NUDGES, REQUESTS } from '../../wording/ladder.ts';
import { onSinglePress } from '../parts/buttons.tsx';
import { Icon } from '../parts/icon.tsx';
import { TypeButton, type Typing } from '../parts/play-button.tsx';
import { useFocusRescue } from '../parts/use-focus-rescue.ts';
import { Masked } from '../parts/words.tsx';
import { AskFirst, Count, Ending, NudgeList, WIDENED } from './steps.tsx';
import type { Hints } from './use-hints.ts';

interface AdviceProps {
  analysis: Advice;
  hints: Hints;
  typing?: Typing;
  /** Everything has to fit on one line. */
  brief?: boolean;
}

function BestGuess({ analysis, typing, brief }: AdviceProps): VNode {
  const { suggestions, quality, final } = analysis;
  if (suggestions.length === 0) return <p class="muted thinking">Thinking…</p>;
  const { word, offensive, obscure } = suggestions[0];
  return (
    <div class="best">
      <Masked word={word} offensive={offensive}>
        <p class="word" data-testid="best-guess" data-final={String(final)} data-quality={quality}>
          {word}
        </p>
        {!brief && (
          <p class="muted">{final ? outlook(suggestions[0], quality === 'proven') : 'Looking for better…'}</p>
        )}
        {!brief && obscure && <p class="muted">{obscure.text}</p>}
        {typing && (
          <TypeButton word={word} typing={typing} class="type">
            Type it
          </TypeButton>
        )}
      </Masked>
    </div>
  );
}

function Shown(props: AdviceProps): VNode {
  const { analysis, hints, brief } = props;
  const { trap, widened, position } = analysis;
  if (analysis.status !== 'playing') {
    const more = analysis.status === 'impossible' ? 'The panel can help.' : 'The panel has your review.';
    return (
      <>
        <Ending analysis={analysis} />
        {!brief && <p class="muted">{more}</p>}
      </>
    );
  }
  const busy = hints.question || hints.shows('guess');
  const roomForNotes = hints.shows('count') && !(brief && (busy || NUDGES.some(hints.shows)));
  return (
    <>
      {hints.shows('count') && <Count analysis={analysis} brief={brief} />}
      {roomForNotes && widened && <p class="note">{brief ? 'No curated word fits.' : WIDENED}</p>}
      {roomForNotes && trap && !hints.guarded && (
        <p class="note warning" data-testid="trap">
          <Icon name="warning" />
          {brief ? trapInBrief(trap, position) : `A trap: ${trapSentence(trap, false)}`}
        </p>
      )}
      {!(brief && busy) && <NudgeList position={position} hints={hints} latestOnly={brief} />}
      {hints.question && <AskFirst hints={hints} brief={brief} />}
      {hints.shows('guess') && <BestGuess {...props} />}
    </>
  );
}

/** The hints in small, for the overlay and the popup. Without an analysis it is thinking. */
export function HintCard(props: Omit<AdviceProps, 'analysis'> & { analysis?: Advice }): VNode {
  const { analysis, hints, brief } = props;
  const { next } = hints;
  const open = (analysis?.status ?? 'playing') === 'playing' && !hints.question;
  return (
    <div class="hint-card" tabIndex={-1} ref={useFocusRescue<HTMLDivElement>()}>
      <div class="advice" aria-live="polite">
        {analysis ? <Shown {...props} analysis={analysis} /> : <p class="count muted thinking">Thinking…</p>}
      </div>
      {open && (
        <div class="actions">
          {next && next !== 'guess' && (
            <button type="button" data-testid="next-hint" {...onSinglePress(() => hints.ask(next))}>
              {brief ? 'Hint' : REQUESTS[next]}
            </button>
          )}
          {!hints.shows('guess') && (
            <button
              type="button"
              class="primary"
              data-testid="reveal"
              data-focus
              {...onSinglePress(() => hints.ask('guess'))}
            >
              {brief ? 'Reveal' : 'Reveal best guess'}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
