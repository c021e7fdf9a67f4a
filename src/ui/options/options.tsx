import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changeSettings, type Settings, settingsStore } from '../../storage/settings.ts';
import { HelpQuestion } from '../hints/when-to-help.tsx';
import { useActions, useHost, useStored } from '../host.ts';
import { Header } from '../parts/header.tsx';
import { NotAffiliated } from '../parts/notices.tsx';
import { useTask } from '../parts/use-task.tsx';
import { Advanced } from './advanced.tsx';
import { Backup } from './backup.tsx';
import { OptionsContext } from './fields.tsx';
import { FirstWord, HowSidlePlays, Look } from './groups.tsx';
import { PastAnswers } from './past-answers.tsx';

interface OptionsProps {
  /** The controls that sync past answers, where the host can. */
  sync?: VNode;
  /** Further options of the host's own, which go under Advanced. */
  children?: ComponentChildren;
}

/** All the options, for the web app's screen or the extension's page. */
export function Options({ sync, children }: OptionsProps): VNode | null {
  const { isWebApp } = useHost();
  const stored = useStored(settingsStore);
  const actions = useActions({ changeSettings });
  const { run, report } = useTask();
  // A control shows its new value while that is being saved, and goes back if it cannot be.
  const [pending, setPending] = useState<{ over: Settings; shown: Settings }>();
  if (!stored) return null;
  const settings = pending?.over === stored ? pending.shown : stored;

  const change = (changes: Partial<Settings>): void => {
    setPending({ over: stored, shown: { ...settings, ...changes } });
    run(() =>
      actions.changeSettings(changes).catch((error) => {
        setPending(undefined);
        throw error;
      }),
    );
  };

  return (
    <div class="options">
      {isWebApp && <Header title="Options" subtitle="Changes apply at once" />}
      <div class="toast">{report}</div>
      <OptionsContext value={{ settings, change }}>
        <div class="card group">
          <HelpQuestion settings={settings} />
        </div>
        <Look />
        <FirstWord settings={settings} />
        <PastAnswers settings={settings} sync={sync} />
        <HowSidlePlays settings={settings} />
        <Backup />
        <Advanced settings={settings}>{children}</Advanced>
      </OptionsContext>
      <NotAffiliated />
    </div>
  );
}
