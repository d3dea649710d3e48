// Starts the service worker, and moves to a new version of the app when that interrupts nothing.

/** Screens on which a reload could lose something. A game loses nothing. */
const AT_WORK = /^#\/(lab|teacher|friend|solver)\b/;

/**
 * Has the worker take this tab over, and keep the files that did not go through it, some of which are
 * still on their way. By itself it misses a tab that is loading as it starts, or had a forced reload.
 */
function askToBeServed(registration: ServiceWorkerRegistration): void {
  new PerformanceObserver((fetched) =>
    registration.active?.postMessage(fetched.getEntries().map(({ name }) => name)),
  ).observe({ type: 'resource', buffered: true });
}

export function workOffline(): void {
  // There is none on plain http, except on the computer that serves the app.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (workers === undefined) return;
  let isServed = workers.controller !== null;
  if (!isServed) workers.ready.then(askToBeServed);
  workers.addEventListener('controllerchange', () => {
    if (!isServed) isServed = true;
    else if (!AT_WORK.test(location.hash)) location.reload();
    else addEventListener('hashchange', () => location.reload());
  });
  workers.register('service-worker.js').then(
    (registration) =>
      // An app on a home screen may stay open for weeks.
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden) registration?.update().catch(() => {});
      }),
    () => {},
  );
}
