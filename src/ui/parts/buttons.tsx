import type { IconNode } from 'lucide';
import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { whole } from '../../wording/numbers.ts';
import { Icon } from './icon.tsx';
import { useTask } from './use-task.tsx';

type ButtonProps = Omit<ComponentProps<'button'>, 'type'> & {
  /**
   * In place of `onClick`, for a button that appears under the pointer or the focus, and spoils, submits or
   * deletes: the second half of a double click, or a held key, is not a decision.
   */
  onDecide?(): void;
};

/** A button that submits no form. */
export function Button({ onDecide, ...props }: ButtonProps): VNode {
  const deciding: ButtonProps | undefined = onDecide && {
    onClick: (event) => event.detail > 1 || onDecide(),
    onKeyDown: (event) => event.repeat && event.key === 'Enter' && event.preventDefault(),
  };
  return <button type="button" {...props} {...deciding} />;
}

/** A quiet button that shows an icon alone, and its name on hover. */
export function IconButton({
  icon,
  label,
  ...props
}: ButtonProps & { icon: IconNode; label: string }): VNode {
  return (
    <Button class="quiet" aria-label={label} title={label} {...props}>
      <Icon of={icon} />
    </Button>
  );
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
            <Button class="primary" data-focus onDecide={confirm}>
              {yes}
            </Button>
            <Button onClick={() => setAsking(false)}>Cancel</Button>
          </div>
        </div>
      ) : (
        <Button data-focus onClick={() => setAsking(true)}>
          {icon && <Icon of={icon} />}
          {label}
        </Button>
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
      <Button onClick={() => run(copy)}>{label}</Button>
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
      <Button class="link" onClick={() => setLimit(limit * 10)}>
        Show {whole(more)} more
      </Button>
    ),
  ];
}
