import type { IconNode } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { whole } from '../../wording/numbers.ts';
import { Icon } from './icon.tsx';
import { useTask } from './use-task.tsx';

interface PressHandlers {
  onClick(event: MouseEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

/**
 * For a button that appears under the pointer or the focus, and spoils, submits or deletes:
 * the second half of a double click, or a held key, is not a decision.
 */
export function onSinglePress(act: () => void): PressHandlers {
  return {
    onClick: (event) => {
      if (!(event.detail > 1)) act();
    },
    onKeyDown: (event) => {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    },
  };
}

/** The `ref` of a question, which brings it into sight as it appears. */
export function intoSight(element: HTMLElement | null): void {
  queueMicrotask(() => element?.scrollIntoView({ block: 'nearest' }));
}

interface ConfirmButtonProps {
  label: string;
  icon?: IconNode;
  question: string;
  yes: string;
  onConfirm(): void;
}

/** A button that says what will happen, and asks, before it acts. */
export function ConfirmButton({ label, icon, question, yes, onConfirm }: ConfirmButtonProps): VNode {
  const [asking, setAsking] = useState(false);
  const confirm = (): void => {
    setAsking(false);
    onConfirm();
  };
  return (
    <div class="confirm" data-asking={asking || undefined} tabIndex={-1}>
      {asking ? (
        <div ref={intoSight} class="ask-first">
          <p role="alert">{question}</p>
          <div class="actions">
            <button type="button" class="primary" data-focus {...onSinglePress(confirm)}>
              {yes}
            </button>
            <button type="button" onClick={() => setAsking(false)}>
              Cancel
            </button>
          </div>
        </div>
      ) : (
        <button type="button" data-focus onClick={() => setAsking(true)}>
          {icon && <Icon of={icon} />}
          {label}
        </button>
      )}
    </div>
  );
}

export function CopyButton({ label, text }: { label: string; text: string }): VNode {
  const { run, report, failed } = useTask(text);
  async function copy(): Promise<string> {
    await navigator.clipboard.writeText(text).catch(() => {
      throw new Error('The browser would not copy it. Select this text instead:');
    });
    return 'Copied.';
  }
  return (
    <div class="actions">
      <button type="button" onClick={() => run(copy)}>
        {label}
      </button>
      {report}
      {failed && <pre>{text}</pre>}
    </div>
  );
}

/** The start of a long list, and a button that shows ten times as much. */
export function useFirstFew<Item>(items: readonly Item[], first: number): [Item[], VNode | false] {
  const [limit, setLimit] = useState(first);
  const more = Math.min(items.length, limit * 10) - limit;
  return [
    items.slice(0, limit),
    more > 0 && (
      <button type="button" class="link" onClick={() => setLimit(limit * 10)}>
        Show {whole(more)} more
      </button>
    ),
  ];
}
