// Answers from the device: the games from the first visit, and any other file once it was fetched.

/** The build fills these in. */
declare const BUILD: string;
declare const AT_ONCE: string[];
declare const ON_DEMAND: string[];

/** TypeScript cannot hold the types of a page and of a service worker in one project. */
interface WorkerEvent {
  readonly request: Request;
  readonly data: string[];
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const [atOnce, onDemand] = [AT_ONCE, ON_DEMAND].map((paths) => paths.map((path) => scope + path));
/** Two copies of the app on one host each have caches of their own. */
const OURS = `hangman-lab ${scope} `;
const GAMES = OURS + BUILD;
/** For what is fetched on demand and has a hash in its name, and so may outlast a version. */
const EXTRAS = `${OURS}extras`;

const hasHash = (url: string): boolean => url.startsWith(`${scope}assets/`);

async function install(): Promise<void> {
  // A file with no hash in its name may be stale in the browser's own cache.
  const requests = atOnce.map(
    (url) => new Request(url, { cache: hasHash(url) ? 'default' : 'no-cache' }),
  );
  await (await caches.open(GAMES)).addAll(requests);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== GAMES && name !== EXTRAS) await caches.delete(name);
  }
  const extras = await caches.open(EXTRAS);
  for (const { url } of await extras.keys()) if (!onDemand.includes(url)) await extras.delete(url);
  await self.clients.claim();
}

async function answer(url: string, event: WorkerEvent): Promise<Response> {
  const cacheName = hasHash(url) && onDemand.includes(url) ? EXTRAS : GAMES;
  const kept = await caches.match(url, { cacheName, ignoreVary: true }).catch(() => undefined);
  if (kept) return kept;
  const response = await fetch(url);
  if (response.ok && onDemand.includes(url)) {
    const copy = response.clone();
    event.waitUntil(caches.open(cacheName).then((cache) => cache.put(url, copy)));
  }
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const url = event.request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  if (atOnce.includes(url) || onDemand.includes(url)) event.respondWith(answer(url, event));
});
// From a tab that loaded without this worker: the addresses of what it has fetched.
self.addEventListener('message', (event) => {
  event.waitUntil(self.clients.claim());
  const wanted = event.data.filter((url) => onDemand.includes(url));
  event.waitUntil(Promise.all(wanted.map((url) => answer(url, event))));
});
