import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useTask } from '../ui/parts/use-task.tsx';

/** The service worker fetches every table, which must not slow the first screen. */
const HEAD_START_MS = 1000;

interface Installed {
  offline: boolean;
  /** Set while a newer build is waiting. */
  update?: ServiceWorkerRegistration;
}

async function install(onChange: (change: Partial<Installed>) => void): Promise<void> {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  // The first build of all waits for a moment too, with none active before it.
  const look = (): void => {
    if (registration.waiting && registration.active) onChange({ update: registration });
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', follow);
  follow();
  look();
  void navigator.serviceWorker.ready.then(() => onChange({ offline: true }));
  // A phone keeps a page alive for weeks, so each return to it looks for a new build.
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || registration.update().catch(() => {}),
  );
}

/** Asks whichever build is waiting now, which may be later than the one that was announced. */
async function takeUpdate({ waiting }: ServiceWorkerRegistration): Promise<void> {
  if (waiting) {
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve, reject) => {
      waiting.addEventListener('statechange', resolve);
      port1.onmessage = ({ data: isAlone }) =>
        isAlone || reject(new Error("Close Sidle's other tabs first."));
      waiting.postMessage({ type: 'update' }, [port2]);
    });
  }
  location.reload();
}

/** Installs the service worker once `loaded` is done, and says how things stand. It never reloads unasked. */
export function OfflineStatus({ loaded }: { loaded: Promise<unknown> }): VNode {
  const [{ offline, update }, setInstalled] = useState<Installed>({ offline: false });
  const { run, report } = useTask();
  useEffect(() => {
    // Without a service worker, as over plain HTTP, the app still works online and claims no more.
    const start = (): Promise<void> =>
      install((change) => setInstalled((now) => ({ ...now, ...change }))).catch(() => {});
    void loaded.then(() => setTimeout(start, HEAD_START_MS));
  }, []);
  return (
    <div class="actions" data-testid="offline">
      {update ? (
        <>
          <p>A new version is ready. Your board and games will stay as they are.</p>
          <button type="button" onClick={() => run(() => takeUpdate(update))}>
            Update now
          </button>
          {report}
        </>
      ) : (
        offline && <p>Ready to work offline.</p>
      )}
    </div>
  );
}
