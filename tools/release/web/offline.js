// The service worker. The release tool puts the build's files above this line. Those that are `named` have a digest of
// their content in their names, and the others are `loose`. The name of the page's `script` stands for the whole build.

const scope = self.registration.scope;
const cacheName = `${scope} files`;
const patience = 4000; // milliseconds, for a connection that is there in name only

// Loose files are kept for each build apart, so that an update that fails spoils nothing.
const keyOf = (name) => `${name}?${script}`;
const kept = (key) => caches.match(key, { cacheName });
const isOurs = (page) => page.includes(script) && /<\/html>/i.test(page);

// fetchWhole returns a response to keep. It is a new one, as a browser refuses for a page one that a host redirected.
async function fetchWhole(name, isWhole, cache) {
  const response = await fetch(name, { cache });
  const body = await response.blob();
  if (!response.ok || !await isWhole(body)) {
    throw new Error(`${name} is missing or damaged, or is of another build`);
  }
  return new Response(body, { headers: { "Content-Type": body.type } });
}

async function keepNamed(cache, name) {
  const isWhole = async (body) => {
    const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()), 0, 8);
    return name.includes([...sum].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  };
  if (!await cache.match(name)) {
    await cache.put(name, await fetchWhole(name, isWhole, "default").catch(() => fetchWhole(name, isWhole, "reload")));
  }
}

// A build takes over only once all of it is kept and proved, so what the worker serves is always one whole build.
// The page keeps those extras that it fetches.
self.addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(cacheName);
  await cache.put(keyOf("index.html"), await fetchWhole("index.html", async (body) => isOurs(await body.text()), "reload"));
  await Promise.all([
    ...named.filter((name) => !name.includes("/extra-")).map((name) => keepNamed(cache, name)),
    ...loose.map(async (name) => cache.put(keyOf(name), await fetchWhole(name, () => true, "reload"))),
  ]);
  await self.skipWaiting();
})()));

self.addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} `) && name !== cacheName) {
      await caches.delete(name);
    }
  }
  const ours = new Set([...named, ...[...loose, "index.html"].map(keyOf)].map((key) => scope + key));
  const cache = await caches.open(cacheName);
  await Promise.all((await cache.keys()).filter((key) => !ours.has(key.url)).map((key) => cache.delete(key)));
  await self.clients.claim();
})()));

// page prefers the server's, unless that is cut short or is of a build that isn't kept yet.
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const read = fresh.then(async (answer) => ({ answer, text: await answer.clone().text() })).catch(() => ({}));
  const { answer, text = "" } = await Promise.race([read, new Promise((giveUp) => setTimeout(giveUp, patience, {}))]);
  const ours = await kept(keyOf("index.html"));
  const outdated = /files\/page-\w+\.js/.test(text) && !text.includes(script);
  if (!ours || answer?.type === "opaqueredirect" || answer?.ok && /<\/html>/i.test(text) && !outdated) {
    return fresh;
  }
  return new Response((await ours.text()).replace("<main", outdated ? "<main data-outdated" : "<main"), ours);
}

self.addEventListener("fetch", (event) => {
  const { request } = event, url = new URL(request.url);
  const name = (url.origin + url.pathname).slice(scope.length);
  if (request.method !== "GET" || !url.href.startsWith(scope)) {
    return;
  }
  if (name === "" || name === "index.html") {
    event.respondWith(page(request));
  } else if (named.includes(name) || loose.includes(name)) {
    event.respondWith(kept(named.includes(name) ? name : keyOf(name)).then((response) => response ?? fetch(request)));
  }
});
