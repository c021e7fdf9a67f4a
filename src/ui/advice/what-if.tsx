import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Advice, Bucket, LegalTry, Ranking, Suggestion } from '../../coach/types.ts';
import { comparison, merit } from '../../wording/advice.ts';
import { counted, percent, whole } from '../../wording/numbers.ts';
import { lengthOf, positionKey } from '../../wordle/position.ts';
import { isWord, parseWord } from '../../wordle/word.ts';
import type { Hints } from '../hints/use-hints.ts';
import { useJob } from '../host.ts';
import { useRemembered } from '../navigation.ts';
import { Button, useFirstFew } from '../parts/buttons.tsx';
import { Bar, Table } from '../parts/figures.tsx';
import { PlayButton, type WordTarget } from '../parts/play-button.tsx';
import { describeRow, Tiles } from '../parts/tiles.tsx';
import { WordForm } from '../parts/word-form.tsx';
import { Masked, Word, WordCloud } from '../parts/words.tsx';

function sizeOf({ words, likelyCount }: Bucket): string {
  if (likelyCount === undefined) return counted(words.length, 'word');
  return likelyCount > 0 ? counted(likelyCount, 'likely word') : counted(words.length, 'long shot');
}

/** One bar for each colouring that the word can get, as long as its chance. */
function SplitChart({ tried, offensive }: { tried: LegalTry; offensive: readonly string[] }): VNode {
  const { word, split } = tried;
  const [open, setOpen] = useRemembered<string | undefined>('open colouring', undefined, word);
  const [buckets, more] = useFirstFew(split, 6);
  return (
    <div class="stack" data-testid="split" tabIndex={-1}>
      <h3>It can come back {counted(split.length, 'way')}</h3>
      <ul class="split">
        {buckets.map(({ colours, probability, words }, i) => (
          <li key={colours}>
            <Button
              aria-expanded={open === colours}
              onClick={() => setOpen(open === colours ? undefined : colours)}
            >
              <Tiles word={word} colours={colours} size="small" label={describeRow(word, colours)} />
              <span class="share">
                <span> {percent(probability)}</span>
                <span class="muted"> {sizeOf(buckets[i])}</span>
                <Bar share={probability / split[0].probability} />
              </span>
            </Button>
            {open === colours && <WordCloud words={words} offensive={new Set(offensive)} />}
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

interface WhatIfProps {
  analysis: Advice;
  hints: Hints;
  target: WordTarget;
  /** Empty until the player has given one, and again once the field holds anything else. */
  word: string;
  onWord(word: string): void;
}

const FIGURES: [string, (guess: Suggestion) => string][] = [
  ['Guesses to go', ({ expectedGuesses }) => expectedGuesses.toFixed(2)],
  ['Chance of winning', ({ winChance }) => percent(winChance)],
  [
    'Likely words left',
    (guess) => {
      const { expectedLeft } = guess.amongLikely ?? guess;
      return expectedLeft < 100 ? expectedLeft.toFixed(1) : whole(expectedLeft);
    },
  ],
];

function Comparison({ advice, tried, named }: { advice: Ranking; tried: Suggestion; named: boolean }): VNode {
  const [best] = advice.suggestions;
  return (
    <Table
      head={[
        advice.quality === 'proven' ? 'On average' : 'Estimates',
        <Word word={tried.word} />,
        <>Top pick {named && <Masked word={best.word} offensive={best.offensive} />}</>,
      ]}
      rows={FIGURES.map(([name, figure]) => [name, figure(tried), figure(best)])}
    />
  );
}

function TriedWord({ analysis, hints, target, word }: WhatIfProps): VNode {
  const { position } = analysis;
  const { result: advice, error } = useJob({ kind: 'what-if', position, word });
  useLayoutEffect(() => hints.noteHelp('what-if'), []);
  const tried = advice?.tried;
  return (
    <>
      <p role="status" data-testid="verdict" class={error || tried?.legal === false ? 'error' : ''}>
        {tried && !('unlisted' in tried) && <strong>{tried.legal ? 'Legal. ' : 'Not legal. '}</strong>}
        {error ?? tried?.reason ?? 'Playing it out…'}
      </p>
      {advice && tried?.legal && (
        <>
          <p data-testid="comparison">
            {merit(tried, analysis)}. {comparison(tried, advice.suggestions[0])}
          </p>
          <PlayButton word={word} target={target} />
          <details>
            <summary>The figures</summary>
            <Comparison advice={advice} tried={tried} named={hints.shows('guess')} />
          </details>
          <SplitChart key={word} tried={tried} offensive={advice.offensive} />
        </>
      )}
    </>
  );
}

export function WhatIf(props: WhatIfProps): VNode {
  const { analysis, hints, target, word, onWord } = props;
  const section = useRef<HTMLElement>(null);
  const typed =
    'typed' in target &&
    isWord(target.typed) &&
    target.typed.length === lengthOf(analysis.position) &&
    target.typed !== word &&
    target.typed;
  useLayoutEffect(() => {
    const box = section.current;
    // A what-if that comes back after a reload or a change of screen leaves the focus where it is.
    if (!box?.closest('main')?.contains(document.activeElement)) return;
    // An on-screen keyboard would hide the verdict.
    (word && matchMedia('(pointer: coarse)').matches ? box : box.querySelector('input'))?.focus();
  }, [word]);
  return (
    <section ref={section} class="card stack" aria-label="What if" data-testid="what-if" tabIndex={-1}>
      {hints.guarded ? (
        <>
          <p>So few words are left that trying one would give the game away.</p>
          <Button onDecide={() => hints.giveAway()}>Give it away</Button>
        </>
      ) : (
        <>
          <WordForm
            label="What if I play…"
            action="Try it"
            value={word || undefined}
            draftFor={positionKey(analysis.position)}
            onEdit={() => word && onWord('')}
            onText={(text) => onWord(parseWord(text, lengthOf(analysis.position)))}
          >
            {typed && (
              <Button class="link" onClick={() => onWord(typed)}>
                Try {typed.toUpperCase()} from the game
              </Button>
            )}
          </WordForm>
          {word && <TriedWord {...props} />}
        </>
      )}
    </section>
  );
}
