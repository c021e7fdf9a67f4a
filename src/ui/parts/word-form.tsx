import { CornerDownLeft } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useRemembered } from '../navigation.ts';
import { Icon } from './icon.tsx';
import { useTask } from './use-task.tsx';

interface WordFormProps {
  label: string;
  action: string;
  /** Fills the field whenever it changes. Undefined leaves the field alone. */
  value?: string;
  /** What the text is for, such as a position's key. With it, half-typed text survives a reload. */
  draftFor?: string;
  /** What an error is about. It is withdrawn when this changes. */
  about?: string;
  placeholder?: string;
  /** The field's `data-testid`. */
  testId?: string;
  clears?: boolean;
  /** The field also takes a whole pasted game, so it is a text area: a one-line field would join the lines. */
  takesGames?: boolean;
  /** Shown until `onText` is done. */
  meanwhile?: string;
  /** May return a sentence to show, or throw one; what was typed is then kept. */
  onText(text: string): unknown;
  /** Called at each change of the text, so that a result for the old text can be withdrawn. */
  onEdit?(): void;
  /** Draws the text as it is typed, above the field. */
  echo?(text: string): ComponentChildren;
  children?: ComponentChildren;
}

const MOST_LINES_SHOWN = 8;

/** The one field for words, with its button and the sentence that answers it. */
export function WordForm(props: WordFormProps): VNode {
  const { label, action, value, draftFor, clears, takesGames, onText, onEdit } = props;
  const id = useId();
  const [text, setText] = useRemembered(
    draftFor && `draft in ${props.testId ?? action}`,
    value ?? '',
    draftFor,
  );
  const { run, report, failed, clear } = useTask(props.about);
  const sending = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (value === undefined) return;
    setText(value);
    if (failed) clear();
  }, [value]);

  function send(event: Event, sent = text): void {
    event.preventDefault();
    // A second press may come before the field is drawn empty, or after.
    if (sending.current === sent || (clears && sent.trim() === '')) return;
    sending.current = sent;
    // The next word may be typed before a slow save has ended.
    if (clears) setText('');
    run(async () => {
      try {
        return await onText(sent);
      } catch (error) {
        if (clears) setText((since) => (since === '' ? sent : `${sent} ${since}`));
        throw error;
      } finally {
        sending.current = undefined;
      }
    }, props.meanwhile);
  }

  /** A game pasted into the empty field needs no Enter. */
  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (text.trim() !== '' || !/\S\s+\S/.test(pasted)) return;
    setText(pasted);
    send(event, pasted);
  }

  const field = {
    id,
    value: text,
    placeholder: props.placeholder,
    autocomplete: 'off',
    // In lower case this would set a boolean property, to which "off" is true.
    autoCorrect: 'off',
    autocapitalize: 'off',
    enterkeyhint: 'go',
    spellcheck: false,
    'aria-invalid': failed,
    'data-focus': true,
    'data-testid': props.testId,
    onInput({ currentTarget }: { currentTarget: { value: string } }): void {
      setText(currentTarget.value);
      clear();
      onEdit?.();
    },
  } as const;
  return (
    <form class={takesGames ? 'word-form row-field' : 'word-form'} onSubmit={send}>
      {props.echo?.(text)}
      <label for={id} class={takesGames ? 'unseen' : undefined}>
        {label}
      </label>
      <div class="actions">
        {takesGames ? (
          <textarea
            {...field}
            rows={Math.min(text.split('\n').length, MOST_LINES_SHOWN)}
            onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && send(event)}
            onPaste={paste}
          />
        ) : (
          <input {...field} type="text" class="word" size={6} />
        )}
        <button type="submit">
          {takesGames && <Icon of={CornerDownLeft} />}
          <span class={takesGames ? 'unseen' : undefined}>{action}</span>
        </button>
        {props.children}
      </div>
      {report}
    </form>
  );
}
