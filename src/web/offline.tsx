import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Button } from '../ui/parts/buttons.tsx';
import { useTask } from '../ui/parts/use-task.tsx';

const worksOffline = signal(false);

/** The service worker's registration, while a newer build is waiting in it. */
const update = signal<ServiceWorkerRegistration>();

/** Installs the service worker, and from then on looks out for a newer build. */
export async function installOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  // The first build of all waits for a moment too, with none active before it.
  const look = (): void => {
    if (registration.waiting && registration.active) update.value = registration;
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', follow);
  follow();
  look();
  // A phone keeps a page alive for weeks, so each return to it looks for a new build.
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || registration.update().catch(() => {}),
  );
  await navigator.serviceWorker.ready;
  worksOffline.value = true;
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

/** Says whether the app works offline, and offers a newer build. It never reloads unasked. */
export function OfflineStatus(): VNode {
  const { run, report } = useTask();
  const waiting = update.value;
  if (!waiting)
    return (
      <p class="offline muted small" data-testid="offline">
        {worksOffline.value && 'Ready to work offline.'}
      </p>
    );
  return (
    <div class="card tinted stack banner" data-testid="offline">
      <h2 class="eyebrow">A new version is ready</h2>
      <p>Your board and games will stay as they are.</p>
      <Button onClick={() => run(() => takeUpdate(waiting))}>Update now</Button>
      {report}
    </div>
  );
}
