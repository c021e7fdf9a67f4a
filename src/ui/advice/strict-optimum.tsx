import type { VNode } from 'preact';
import type { Suggestion } from '../../coach/types.ts';
import { strictLead } from '../../wording/advice.ts';
import type { Position } from '../../wordle/position.ts';
import { useJob } from '../host.ts';
import { Word } from '../parts/words.tsx';

/** What obscure words would gain. It takes a second search, which runs only while this is on screen. */
export function StrictOptimum({ position, top }: { position: Position; top: Suggestion }): VNode {
  const { result: strict, error } = useJob({ kind: 'strict-optimum', position, shown: top });
  return (
    <p class="muted small" role="status" data-testid="strict-optimum">
      {!strict && (error ?? 'Working out what obscure words would gain…')}
      {strict && (
        <>
          {strictLead(strict.quality === 'proven', strict.word === top.word)}{' '}
          <Word word={strict.word} offensive={strict.offensive} />. {strict.text}
        </>
      )}
    </p>
  );
}
