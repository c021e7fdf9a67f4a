import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Settings } from '../../storage/settings.ts';
import { changeSettings, settingsStore } from '../../storage/settings.ts';
import { useHost, useStored } from '../host.ts';
import { Logo } from '../parts/icon.tsx';
import { NotAffiliated, Notices } from '../parts/notices.tsx';
import { useFocusRescue } from '../parts/use-focus-rescue.ts';
import { useTask } from '../parts/use-task.tsx';
import { useTheme } from '../theme.ts';
import { Advanced } from './advanced.tsx';
import { AppOptions, HintOptions } from './hint-options.tsx';
import { Look } from './look.tsx';
import { Opener } from './opener.tsx';
import { PastAnswers } from './past-answers.tsx';
import { SolverOptions } from './solver-options.tsx';

interface OptionsProps {
  /** The controls that sync past answers, where the host can. */
  sync?: VNode;
  /** Further options of the host's own, which go under Advanced. */
  children?: ComponentChildren;
}

/** The groups of options, for any page to hold. */
export function OptionGroups({
  settings: stored,
  sync,
  children,
}: OptionsProps & { settings?: Settings }): VNode {
  const { db, isWebApp } = useHost();
  // A control shows its new value while that is being saved, and goes back if it cannot be.
  const [pending, setPending] = useState<{ over: Settings | undefined; changes: Partial<Settings> }>();
  const { run, report } = useTask();
  const unsaved = pending?.over === stored ? pending?.changes : undefined;

  function change(changes: Partial<Settings>): void {
    setPending({ over: stored, changes: { ...unsaved, ...changes } });
    run(() =>
      changeSettings(db, changes).catch((error) => {
        setPending(undefined);
        throw error;
      }),
    );
  }

  const props = stored && { settings: { ...stored, ...unsaved }, change };
  return (
    <div class="options">
      <div class="toast">{report}</div>
      {props && (
        <>
          {isWebApp ? <AppOptions {...props} /> : <HintOptions {...props} />}
          <Opener settings={props.settings} />
          <PastAnswers {...props} sync={sync} />
          <SolverOptions {...props} />
          {isWebApp && <Look {...props} />}
          <Advanced {...props}>{children}</Advanced>
        </>
      )}
    </div>
  );
}

/** The options as a page of their own. */
export function Options(props: OptionsProps): VNode {
  useTheme();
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
        <OptionGroups {...props} settings={useStored(settingsStore)} />
      </main>
      <NotAffiliated />
    </div>
  );
}
