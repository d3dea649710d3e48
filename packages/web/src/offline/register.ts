// Starts the service worker, and moves to a new version of the app when that interrupts nothing.

/** Screens on which a reload could lose something. A game loses nothing. */
const AT_WORK = /^#\/(lab|teacher|friend|solver)\b/;

export function workOffline(): void {
  // There is none on plain http, except on the computer that serves the app.
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  if (workers === undefined) return;
  let isFirstVersion = workers.controller === null;
  workers.addEventListener('controllerchange', () => {
    if (isFirstVersion) {
      isFirstVersion = false;
      // What was asked for before it took over never went through it, and some is still on its way.
      new PerformanceObserver((fetched) =>
        workers.controller?.postMessage(fetched.getEntries().map(({ name }) => name)),
      ).observe({ type: 'resource', buffered: true });
    } else if (!AT_WORK.test(location.hash)) location.reload();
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
