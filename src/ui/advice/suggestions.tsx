import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Advice, Suggestion } from '../../coach/types.ts';
import type { Quality } from '../../solver/types.ts';
import { merit, outlook, UNLISTED } from '../../wording/advice.ts';
import { counted, whole } from '../../wording/numbers.ts';
import { Button } from '../parts/buttons.tsx';
import { PlayButton, type WordTarget } from '../parts/play-button.tsx';
import { Tiles } from '../parts/tiles.tsx';
import { Masked, MeaningButton } from '../parts/words.tsx';
import { StrictOptimum } from './strict-optimum.tsx';

const FIRST_FEW = 3;

const NOTES: Record<Quality, string> = {
  opening: 'These were worked out in advance, and their figures are estimates.',
  heuristic: 'Sidle looked one guess ahead, so these figures are estimates.',
  searched: 'Sidle could not check every way to play on, so these figures are estimates.',
  proven: 'Sidle checked every way to play on: no guess does better than the first.',
};

const PROVEN_EVERYDAY =
  'Sidle checked every way to play on with everyday words: no guess does better than the first.';

function figures({ expectedGuesses, bits, buckets, largestBucket }: Suggestion): string {
  const split = `${bits.toFixed(2)} bits, ${counted(buckets, 'bucket')}, largest ${whole(largestBucket)}`;
  return `${expectedGuesses.toFixed(2)} guesses to go, ${split}`;
}

export function Suggestions({ analysis, target }: { analysis: Advice; target: WordTarget }): VNode {
  const { suggestions, quality, final, position } = analysis;
  const everyday = analysis.vocabulary === 'everyday';
  const note = everyday && quality === 'proven' ? PROVEN_EVERYDAY : NOTES[quality];
  const badge = quality === 'proven' ? 'Fully checked' : 'Best found';
  const [detailed, setDetailed] = useState(false);
  const shown = detailed ? [...suggestions] : suggestions.slice(0, FIRST_FEW);

  // A word that was clicked keeps its Submit button, even if a deeper search then drops it.
  const onScreen = useRef<Suggestion[]>([]);
  const typed = onScreen.current.find(({ word }) => 'typed' in target && word === target.typed);
  if (typed && !shown.some(({ word }) => word === typed.word)) shown.push(typed);
  onScreen.current = shown;

  return (
    <section
      class="stack"
      aria-labelledby="suggestions"
      data-testid="suggestions"
      data-final={String(final)}
      data-strategy={analysis.strategy}
    >
      <div class="heading">
        <h2 id="suggestions">Suggestions</h2>
        <span class="badge" data-testid="quality" title={note}>
          {final ? badge : 'Still thinking…'}
        </span>
        <Button class="link" aria-expanded={detailed} onClick={() => setDetailed(!detailed)}>
          Details
        </Button>
      </div>
      <ol class="suggestions">
        {shown.map((suggestion, rank) => (
          <li key={suggestion.word} tabIndex={-1}>
            <Masked word={suggestion.word} offensive={suggestion.offensive}>
              <PlayButton
                word={suggestion.word}
                target={target}
                class="suggestion"
                footer={
                  <span class="why">
                    {suggestion.favourite && <span> Your favourite.</span>}
                    <span> {merit(suggestion, analysis)}.</span>
                    {(rank === 0 || outlook(suggestion) !== outlook(shown[0])) && (
                      <span> {outlook(suggestion)}.</span>
                    )}
                    {suggestion.obscure && <span data-testid="obscure"> {suggestion.obscure.text}</span>}
                    {suggestion.unlisted && <span> It is {UNLISTED}.</span>}
                    {detailed && <span> {figures(suggestion)}.</span>}
                  </span>
                }
              >
                <span data-testid={rank === 0 ? 'best-guess' : undefined}>
                  <Tiles word={suggestion.word} label={suggestion.word} />
                </span>
                <span class="verb"> {'add' in target ? 'Add it' : 'Type it'}</span>
              </PlayButton>
              <MeaningButton word={suggestion.word} />
            </Masked>
          </li>
        ))}
      </ol>
      {detailed && everyday && final && <StrictOptimum position={position} top={suggestions[0]} />}
      {detailed && (
        <p class="muted small">
          {note} Guesses to go are an average, and include this one. A bucket is all the words, likely or not,
          that give a guess the same colours, and each bit halves the words left.
        </p>
      )}
    </section>
  );
}
