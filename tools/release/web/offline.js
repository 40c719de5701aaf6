// The service worker. The release tool puts `build` and `files` above this line.

const scope = self.registration.scope;
const cacheName = `${scope} ${build}`;
const patience = 4000; // milliseconds, for a connection that is there in name only

// A build takes over only once all of it is kept, so what plays offline is always one whole build.
self.addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(cacheName);
  for (const file of [...files, "index.html"]) {
    if (!await cache.match(file, { ignoreSearch: true })) {
      await cache.add(new Request(`${file}?${build}`, { cache: "no-cache" }));
    }
  }
  await self.skipWaiting();
})()));

self.addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} `) && name !== cacheName) {
      await caches.delete(name);
    }
  }
  await self.clients.claim();
})()));

// page prefers the server's, which may be of a newer build.
async function page(request) {
  const fresh = fetch(request).catch(() => null);
  const answer = await Promise.race([fresh, new Promise((giveUp) => setTimeout(giveUp, patience))]);
  if (answer && answer.status < 400) {
    return answer;
  }
  const kept = await caches.match("index.html", { cacheName, ignoreSearch: true });
  // A host may have redirected index.html to its folder, and a browser refuses such a response here.
  return kept ? new Response(kept.body, kept) : await fresh ?? Response.error();
}

async function file(request) {
  return await caches.match(request, { cacheName, ignoreSearch: true }) ?? fetch(request);
}

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const name = (url.origin + url.pathname).slice(scope.length);
  if (event.request.method !== "GET" || !url.href.startsWith(scope)) {
    return;
  }
  if (name === "" || name === "index.html") {
    event.respondWith(page(event.request));
  } else if (files.includes(name) && ["", `?${build}`].includes(url.search)) {
    event.respondWith(file(event.request));
  }
});
