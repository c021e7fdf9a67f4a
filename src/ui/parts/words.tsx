import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Candidate } from '../../coach/types.ts';
import { NO_MEANING } from '../../wording/advice.ts';
import { useJob } from '../host.ts';
import { Button, useFirstFew } from './buttons.tsx';

/** A word's meaning, or why there is none. The larger table loads only for a word with no written clue. */
export function Definition({ word }: { word: string }): VNode {
  const written = useJob({ kind: 'clue', word });
  const clue = written.result?.clue;
  const { result, error } = useJob(written.result && !clue ? { kind: 'meaning', word } : undefined);
  const meaning = result?.meaning;
  const text =
    clue ?? (result ? (meaning?.text ?? NO_MEANING) : (written.error ?? error ?? 'Looking it up…'));
  return (
    <>
      <span class="word">{word}</span> {meaning && <span class="grammar">{meaning.grammar} </span>}
      <span class="definition">{text}</span>
    </>
  );
}

interface AskProps {
  word: string;
  class: string;
  label?: string;
  children: ComponentChildren;
}

/** A button that shows a word's meaning. Nothing is looked up until it is pressed. */
function AskMeaning({ word, class: style, label, children }: AskProps): VNode {
  const id = useId();
  const [asked, setAsked] = useState<string>();
  return (
    <>
      <Button
        class={style}
        title="What does it mean?"
        aria-label={label}
        popovertarget={id}
        onClick={() => setAsked(word)}
      >
        {children}
      </Button>
      <span id={id} popover="auto" class="meaning" data-testid="meaning" aria-live="polite">
        {asked === word && <Definition word={word} />}
      </span>
    </>
  );
}

/** Stands beside a word that is a button already. */
export function MeaningButton({ word }: { word: string }): VNode {
  return (
    <AskMeaning word={word} class="what-it-means" label={`What does ${word.toUpperCase()} mean?`}>
      ?
    </AskMeaning>
  );
}

/** A word on screen: masked if it may offend, and a press shows its meaning. */
export function Word({ word, offensive }: { word: string; offensive?: boolean }): VNode {
  return (
    <Masked word={word} offensive={offensive}>
      <AskMeaning word={word} class="word">
        {word}
      </AskMeaning>
    </Masked>
  );
}

interface MaskedProps {
  word: string;
  offensive: boolean | undefined;
  /** What stands here once the word may be seen; a `Word` by default. */
  children?: ComponentChildren;
}

/** Keeps an offensive word out of the page until it is clicked. */
export function Masked({ word, offensive, children }: MaskedProps): VNode {
  const [shown, setShown] = useState<string>();
  if (!offensive || shown === word) return <>{children ?? <Word word={word} />}</>;
  const label = 'Show a word that may offend';
  return (
    <Button class="masked" aria-label={label} title={label} onClick={() => setShown(word)}>
      •••••
    </Button>
  );
}

export function WordCloud({
  words,
  offensive,
}: {
  words: readonly string[];
  offensive: ReadonlySet<string>;
}): VNode {
  const [shown, more] = useFirstFew(words, 30);
  return (
    <div tabIndex={-1}>
      <ul class="word-cloud">
        {shown.map((word) => (
          <li key={word}>
            <Masked word={word} offensive={offensive.has(word)} />
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

export function offensiveAmong(candidates: readonly Candidate[]): Set<string> {
  return new Set(candidates.filter(({ offensive }) => offensive).map(({ word }) => word));
}
