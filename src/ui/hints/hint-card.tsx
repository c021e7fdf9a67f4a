import { TriangleAlert } from 'lucide';
import type { VNode } from 'preact';
import type { Advice } from '../../coach/types.ts';
import { outlook, trapAdvice, trapInBrief, trapSentence } from '../../wording/advice.ts';
import { Button } from '../parts/buttons.tsx';
import { Icon } from '../parts/icon.tsx';
import { PlayButton, type Typing } from '../parts/play-button.tsx';
import { useFocusRescue } from '../parts/use-focus-rescue.ts';
import { Masked } from '../parts/words.tsx';
import { Scores } from './scores.tsx';
import { AskFirst, AskFor, Count, Ending, NudgeList, QUIET, WIDENED } from './steps.tsx';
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
  const { word, offensive, obscure, isCandidate } = suggestions[0];
  return (
    <div class="best">
      <Masked word={word} offensive={offensive}>
        <p data-testid="best-guess" data-final={String(final)} data-quality={quality}>
          <span role="img" aria-label={word} style={{ '--letters': word.length }}>
            {[...word].map((letter, i) => (
              <b key={i}>{letter}</b>
            ))}
          </span>
        </p>
        {!brief && !isCandidate && analysis.position.rows.length > 0 && (
          <p class="muted">A test, not the answer.</p>
        )}
        {!brief && <p class="muted">{final ? outlook(suggestions[0]) : 'Looking for better…'}</p>}
        {!brief && obscure && <p class="muted">{obscure.text}</p>}
        {typing && (
          <PlayButton word={word} target={typing} class="type">
            Type it
          </PlayButton>
        )}
      </Masked>
    </div>
  );
}

function Shown(props: AdviceProps): VNode {
  const { analysis, hints, brief } = props;
  const { trap, widened, position } = analysis;
  if (analysis.status !== 'playing') {
    return (
      <>
        <Ending analysis={analysis} />
        {analysis.status !== 'impossible' ? (
          <Scores position={position} />
        ) : (
          !brief && !position.custom && <p class="muted">The panel can help.</p>
        )}
      </>
    );
  }
  // A brief card has room for the latest hint alone. There a trap's warning comes with the first, in place of
  // a fact, and with the best guess, which it explains.
  const busy = hints.question || hints.shows('guess');
  const isCrowded = hints.question || (hints.nudgesShown.length > 1 && !hints.shows('guess'));
  const warns = trap && hints.warnsOfTrap && !(brief && isCrowded);
  const saysWidened = widened && hints.shows('count') && !(brief && (busy || hints.nudgesShown.length > 0));
  return (
    <>
      {hints.shows('count') ? (
        <Count analysis={analysis} brief={brief} />
      ) : (
        !brief && <p class="muted">{QUIET}</p>
      )}
      {saysWidened && <p class="note">{brief ? 'No curated word fits.' : WIDENED}</p>}
      {warns && (
        <p class="note warning" data-testid="trap">
          <Icon of={TriangleAlert} />
          {brief ? trapInBrief(trap, position) : `A trap: ${trapSentence(trap, false)} ${trapAdvice(trap)}`}
        </p>
      )}
      {!(brief && (busy || (warns && hints.shows('fact')))) && <NudgeList hints={hints} brief={brief} />}
      {hints.question && <AskFirst hints={hints} brief={brief} />}
      {hints.shows('guess') && <BestGuess {...props} />}
    </>
  );
}

interface HintCardProps extends Omit<AdviceProps, 'analysis'> {
  /** Without it, Sidle is thinking. */
  analysis?: Advice;
  /** Which request has the main button, for as long as there is a smaller hint to give. */
  leadsWith: 'hint' | 'guess';
  onReview?(): void;
}

function Requests({ hints, brief, leadsWith }: HintCardProps): VNode | null {
  const { next } = hints;
  if (!next || hints.shows('guess')) return null;
  const hintLeads = next !== 'guess' && leadsWith === 'hint';
  return (
    <div class="actions">
      {next !== 'guess' && <AskFor step={next} hints={hints} brief={brief} isMain={hintLeads} />}
      <AskFor step="guess" hints={hints} brief={brief} isMain={!hintLeads} />
    </div>
  );
}

/** The hints in small, and a finished game's scores, for the overlay and the popup. */
export function HintCard(props: HintCardProps): VNode {
  const { analysis, hints, onReview } = props;
  const status = analysis?.status ?? 'playing';
  return (
    <div class="hint-card" tabIndex={-1} ref={useFocusRescue<HTMLDivElement>()}>
      <div class="advice" aria-live="polite">
        {analysis ? <Shown {...props} analysis={analysis} /> : <p class="count muted thinking">Thinking…</p>}
      </div>
      {status === 'playing' && !hints.question && <Requests {...props} />}
      {(status === 'won' || status === 'lost') && onReview && (
        <div class="actions">
          <Button class="primary" data-testid="see-review" data-focus onDecide={onReview}>
            See my review
          </Button>
        </div>
      )}
    </div>
  );
}
