// The service worker, which keeps the site for use offline. The build puts the list of files first:
/* global VERSION, PAGE, NETWORKS */

// Sites in other folders of one host keep their own.
const FAMILY = `azul-fast ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function keep(paths) {
  const cache = await caches.open(CACHE);
  for (const path of paths)
    if (!(await cache.match(path))) await cache.add(new Request(path, { cache: "no-cache" }));
}

// A new version waits until the old one's pages are closed, so that no page mixes the two.
self.addEventListener("install", (event) => event.waitUntil(keep(PAGE)));

self.addEventListener("activate", (event) => {
  const tidy = async () => {
    for (const name of await caches.keys())
      if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

// Each page asks, so a download that was cut short goes on.
self.addEventListener("message", (event) => event.waitUntil(keep(NETWORKS).catch(() => {})));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(self.registration.scope)) return;
  const kept = caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
