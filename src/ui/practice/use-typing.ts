import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useRemembered } from '../navigation.ts';

/** The board's name for a key that was pressed anywhere in the page, unless something else has a use for it. */
function keyForBoard(event: KeyboardEvent): string | undefined {
  const { key, target } = event;
  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return undefined;
  if (isIn('input, textarea, select, [role=listbox]')) return undefined;
  if (key === 'Enter') return event.repeat || isIn('button, a, summary') ? undefined : key;
  if (key === 'Backspace') return key;
  return /^[a-z]$/i.test(key) ? key.toLowerCase() : undefined;
}

interface TypingOptions {
  /** Names the row being typed. The row's letters go when this changes. */
  row: string;
  length: number;
  /** False once the game is over. */
  isOpen: boolean;
  /** Takes the focus at each key, so that Enter then means the word and not the button that was last pressed. */
  board: RefObject<HTMLElement | null>;
  onEdit(): void;
  /** Rejects if the word is refused. */
  onEnter(text: string): Promise<void>;
}

interface Typing {
  typed: string;
  /** A lower-case letter, `Enter` or `Backspace`. */
  press(key: string, takesFocus: boolean): void;
}

/** The letters of the row being typed, from the page's keys and the keyboard on screen. */
export function useTyping({ row, length, isOpen, board, onEdit, onEnter }: TypingOptions): Typing {
  const [typed, setTyped] = useRemembered('typed', '', row);
  // Keys that come while a word is being checked are for the next row.
  const waiting = useRef<string[]>(undefined);

  function take(keys: readonly string[]): void {
    let text = typed;
    for (const key of keys) {
      if (waiting.current) waiting.current.push(key);
      else if (key !== 'Enter') {
        text = key === 'Backspace' ? text.slice(0, -1) : (text + key).slice(0, length);
        onEdit();
      } else if (text) {
        waiting.current = [];
        onEnter(text).catch(() => {
          waiting.current = undefined;
        });
      }
    }
    if (text !== typed) setTyped(text);
  }

  function press(key: string, takesFocus: boolean): void {
    if (takesFocus) board.current?.focus();
    take([key]);
  }

  useLayoutEffect(() => {
    const keys = waiting.current ?? [];
    waiting.current = undefined;
    if (isOpen) take(keys);
  }, [row]);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = isOpen && keyForBoard(event);
      if (!key) return;
      event.preventDefault();
      press(key, true);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  return { typed, press };
}
