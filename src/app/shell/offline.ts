import { browserAssets } from '../../platform/browser';
import { useBackend } from '../bridge/backend';
import { notify } from '../ui/notices';

/** Long enough for a view that needs the model to have begun its download. */
const HEAD_START_MS = 3000;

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

/** The user is waiting for the model, so storing the app must not compete with its download. */
function afterDownload(): Promise<void> {
  return new Promise((resolve) => {
    useBackend.subscribe(({ status }) => status && resolve());
    setTimeout(() => {
      if (!useBackend.getState().download) resolve();
    }, HEAD_START_MS);
  });
}

/** Stores the app for use with no network. An update never reloads the page unasked. */
export function prepareForOffline(): void {
  afterDownload()
    .then(register)
    .catch(() => {
      // Blocked storage and plain HTTP both forbid service workers. The app still works online.
    });
}
