import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Settings } from '../../bridge/settings.ts';
import { NotAffiliated } from '../page/not-affiliated.tsx';
import { Notices } from '../page/notices.tsx';
import { useExtension, useWatch } from '../page/use-extension.ts';
import { useTask } from '../page/use-task.tsx';
import { useTheme } from '../page/use-theme.ts';
import { Logo } from '../parts/icon.tsx';
import { useFocusRescue } from '../parts/use-focus-rescue.ts';
import { HintOptions, ShortcutList } from './hint-options.tsx';
import { PastAnswers } from './past-answers.tsx';
import { PoolOptions, StrategyOptions } from './solver-options.tsx';
import { WordList } from './word-list.tsx';

export function Options(): VNode {
  const { watchSettings, changeSettings } = useExtension();
  const stored = useWatch(watchSettings);
  // A control shows its new value while that is being saved, and goes back if it cannot be.
  const [pending, setPending] = useState<{ over: Settings | undefined; changes: Partial<Settings> }>();
  const { run, report } = useTask();
  useTheme();
  const unsaved = pending?.over === stored ? pending?.changes : undefined;

  function change(changes: Partial<Settings>): void {
    setPending({ over: stored, changes: { ...unsaved, ...changes } });
    run(() =>
      changeSettings(changes).catch((error) => {
        setPending(undefined);
        throw error;
      }),
    );
  }

  const props = stored && { settings: { ...stored, ...unsaved }, change };
  return (
    <div class="sheet" ref={useFocusRescue<HTMLDivElement>()}>
      <header>
        <h1 class="brand">
          <Logo />
          Sidle options
        </h1>
        <p class="muted">Changes apply at once, in every open view.</p>
      </header>
      <main class="stack wide" tabIndex={-1}>
        <Notices />
        <div class="toast">{report}</div>
        {props && (
          <>
            <HintOptions {...props} />
            <StrategyOptions {...props} />
            <PoolOptions {...props} />
            <PastAnswers {...props} />
            <WordList />
            <ShortcutList />
          </>
        )}
      </main>
      <NotAffiliated />
    </div>
  );
}
