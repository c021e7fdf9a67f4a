import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { changeSettings, type Settings, shownUnasked } from '../../storage/settings.ts';
import type { HintStep } from '../../wording/ladder.ts';
import { useActions, useHost } from '../host.ts';
import { Button } from '../parts/buttons.tsx';
import { useTask } from '../parts/use-task.tsx';

const EXTENSION_VIEWS = ['overlayShows', 'popupShows', 'panelShows'] as const;

const levels = (small: HintStep, large: HintStep): Partial<Settings> => ({
  helpWhen: 'playing',
  overlayShows: small,
  popupShows: small,
  panelShows: large,
  appShows: large,
});

/** An answer's words are true of a view that shows one of the steps in `trueOf` unasked. */
const ANSWERS: { label: string; note: string; sets: Partial<Settings>; trueOf: HintStep[] }[] = [
  {
    label: 'Show me suggestions',
    note: 'See the best guess for each row, unless it gives the game away.',
    sets: levels('guess', 'candidates'),
    trueOf: ['guess', 'candidates'],
  },
  {
    label: 'Hint when I ask',
    note: 'See how many words are left, and no word until you ask.',
    sets: levels('count', 'count'),
    trueOf: ['count'],
  },
  {
    label: 'Coach me afterwards',
    note: 'See nothing until the end, unless you ask.',
    sets: { helpWhen: 'afterwards' },
    trueOf: ['nothing'],
  },
];

/** The question with its answers, which it saves. The answer that is true of every view is marked. */
export function HelpQuestion({ settings }: { settings: Settings }): VNode {
  const actions = useActions({ changeSettings });
  const { run, report } = useTask();
  const id = useId();
  const views = useHost().isWebApp ? (['appShows'] as const) : EXTENSION_VIEWS;
  const shown = views.map((view) => shownUnasked(settings, view));
  const inUse = ANSWERS.find(({ trueOf }) => shown.every((step) => trueOf.includes(step)));
  return (
    <section class="stack help-question" aria-labelledby={id} data-testid="help-question">
      <h2 id={id}>When would you like help?</h2>
      <div class="help-answers">
        {ANSWERS.map(({ label, note, sets }) => (
          <Button
            key={label}
            aria-pressed={label === inUse?.label}
            onClick={() => run(() => actions.changeSettings(sets))}
          >
            {label} <span class="muted small">{note}</span>
          </Button>
        ))}
      </div>
      {!inUse && <p class="muted small">You have your own mix, in the advanced options.</p>}
      {report}
    </section>
  );
}

/** The question as the panel and the web app ask it: only until it has been answered. */
export function FirstQuestion({ settings }: { settings: Settings }): VNode | null {
  return settings.helpWhen === 'unasked' ? <HelpQuestion settings={settings} /> : null;
}
