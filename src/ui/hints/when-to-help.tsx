import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { changeSettings, type Settings } from '../../storage/settings.ts';
import { useActions } from '../host.ts';
import { useTask } from '../parts/use-task.tsx';

export const QUESTION = 'When would you like help?';

const ANSWERS = [
  { when: 'playing', label: 'Hints while I play', note: 'See how many words are left, and ask for more.' },
  { when: 'afterwards', label: 'Coach me afterwards', note: 'See nothing until the end, unless you ask.' },
] as const;

interface AnswersProps {
  chosen: Settings['helpWhen'];
  onChoose(when: Settings['helpWhen']): void;
}

/** The two answers to `QUESTION`. Neither is marked until the player has chosen. */
export function HelpAnswers({ chosen, onChoose }: AnswersProps): VNode {
  return (
    <div class="help-answers">
      {ANSWERS.map(({ when, label, note }) => (
        <button key={when} type="button" aria-pressed={when === chosen} onClick={() => onChoose(when)}>
          {label} <span class="muted small">{note}</span>
        </button>
      ))}
    </div>
  );
}

/** The question with its answers, which it saves. */
export function HelpQuestion({ settings }: { settings: Settings }): VNode {
  const actions = useActions({ changeSettings });
  const { run, report } = useTask();
  const id = useId();
  return (
    <section class="stack help-question" aria-labelledby={id} data-testid="help-question">
      <h2 id={id}>{QUESTION}</h2>
      <HelpAnswers
        chosen={settings.helpWhen}
        onChoose={(helpWhen) => run(() => actions.changeSettings({ helpWhen }))}
      />
      {report}
    </section>
  );
}

/** The question as the panel and the web app ask it: only until it has been answered. */
export function FirstQuestion({ settings }: { settings: Settings }): VNode | null {
  return settings.helpWhen === 'unasked' ? <HelpQuestion settings={settings} /> : null;
}
