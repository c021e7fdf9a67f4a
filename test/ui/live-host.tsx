import { setImmediate } from 'node:timers/promises';
import { cleanup, configure, render } from '@testing-library/preact';
import { jobClient } from '../../src/jobs/client.ts';
import { JobServer } from '../../src/jobs/server.ts';
import { changeSettings, type Settings } from '../../src/storage/settings.ts';
import { importedListStore } from '../../src/storage/word-lists.ts';
import { HostContext } from '../../src/ui/host.ts';
import { currentPlace, remembered } from '../../src/ui/navigation.ts';
import { Panel } from '../../src/ui/panel.tsx';
import { loadTabs } from '../../src/ui/screens.tsx';
import { connectTo } from '../jobs/ports.ts';
import { memoryDatabase } from '../storage/memory.ts';
import { reviewOf } from './analyses.ts';

configure({ asyncUtilTimeout: 30_000 });
await loadTabs();

const WORDS =
  'stare slate crane cloud thumb bound found hound mound pound round sound wound river tiger liver morph whelp';

/** The panel over real stores and real jobs, which a short word list keeps quick. */
export async function livePanel(settings: Partial<Settings> = {}) {
  const db = memoryDatabase();
  await db.update(importedListStore, () => ({ name: 'few.txt', words: WORDS.split(' ').sort() }));
  await changeSettings(db, { appShows: settings.panelShows ?? 'candidates', ...settings });
  const server = new JobServer(
    db,
    () => setImmediate(),
    async () => ({ length: 5, texts: '' }),
  );
  const connect = connectTo(server);
  // A whole review searches the bundled lists whatever is imported, which takes seconds.
  const watch = (request, listener, signal) =>
    request.kind === 'review'
      ? listener({ result: reviewOf(request.position), final: true })
      : jobClient(connect, db).watch(request, listener, signal);
  /** Closes the panel if it is open. Only the stores survive. */
  function reopen() {
    cleanup();
    currentPlace.value = undefined;
    remembered.value = {};
    const host = { db, jobs: { watch }, isWebApp: true, openOptions() {} };
    render(
      <HostContext value={host}>
        <Panel />
      </HostContext>,
    );
  }
  reopen();
  return { db, reopen };
}
