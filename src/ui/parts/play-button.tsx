import type { ComponentChildren, VNode } from 'preact';
import { Button } from './buttons.tsx';

/** The game's current row, for views that can type into it. */
export interface Typing {
  /** The letters that stand in the row now. */
  typed: string;
  /** The letters have been submitted, and the game takes no keys until their tiles have turned. */
  turning?: boolean;
  type(word: string): void;
  submit(word: string): void;
}

/** Where a chosen word goes: into the game's row, or onto a manual board. */
export type WordTarget = Typing | { add(word: string): void };

interface PlayButtonProps {
  word: string;
  target: WordTarget;
  class?: string;
  /** Stands until the word is in the game's row. By default it says what the button does. */
  children?: ComponentChildren;
  /** Stays below "Submit WORD". */
  footer?: ComponentChildren;
}

/** Typing and submitting are one button, so that it keeps the focus and Enter submits as it does in the game. */
export function PlayButton({ word, target, class: style = '', children, footer }: PlayButtonProps): VNode {
  const { typed, turning } = 'add' in target ? {} : target;
  const ready = typed === word;
  const name = word.toUpperCase();
  function play(): void {
    if ('add' in target) target.add(word);
    else if (!turning) target[ready ? 'submit' : 'type'](word);
  }
  return (
    <Button
      class={ready ? `${style} ready` : style}
      data-word={word}
      data-focus
      aria-disabled={turning || undefined}
      onDecide={play}
    >
      {ready && <span class="submit">{`${turning ? 'Submitted' : 'Submit'} ${name}`}</span>}
      {!ready && (children ?? `${'add' in target ? 'Add' : 'Type'} ${name}`)}
      {footer}
    </Button>
  );
}
