import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

interface MaskedProps {
  word: string;
  offensive: boolean | undefined;
  /** What stands here once the word may be seen; the word itself by default. */
  children?: ComponentChildren;
}

/** Keeps an offensive word out of the page until it is clicked. */
export function Masked({ word, offensive, children }: MaskedProps): VNode {
  const [shown, setShown] = useState<string>();
  if (!offensive || shown === word) return <>{children ?? <span class="word">{word}</span>}</>;
  const label = 'Show a word that may offend';
  return (
    <button type="button" class="masked" aria-label={label} title={label} onClick={() => setShown(word)}>
      •••••
    </button>
  );
}
