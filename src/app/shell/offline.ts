import { browserAssets } from '../../platform/browser';
import { notify } from '../ui/notices';

/** Long enough for the model to download first, which the user is waiting for. */
const HEAD_START_MS = 1500;

let isUpdating = false;

function offerUpdate(waiting: ServiceWorker): void {
  const update = (): void => {
    isUpdating = true;
    if (waiting.state === 'installed') waiting.postMessage({ type: 'SKIP_WAITING' });
    else location.reload();
  };
  notify('A new version of Particulars is ready. Your saved work carries over.', {
    actions: [{ label: 'Update now', run: update }],
  });
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener('controllerchange', () => isUpdating && location.reload());
  const registration = await serviceWorker.register(browserAssets.locate('service-worker.js'));
  const check = (): void => {
    if (registration.waiting && registration.active) offerUpdate(registration.waiting);
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', watch);
  watch();
  check();
}

/** Stores the app for use with no network. An update never reloads the page unasked. */
export function prepareForOffline(): void {
  setTimeout(() => {
    register().catch(() => {
      // Blocked storage and plain HTTP both forbid service workers. The app still works online.
    });
  }, HEAD_START_MS);
}
