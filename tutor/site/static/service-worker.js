// Keeps one whole export for use offline. The export puts VERSION, FILES and download.js before this.
// Every file but the page has a hash in its path, so two exports never mix.

const PAGE = registration.scope;
const PREFIX = `trick-tutor ${PAGE} `; // one host may hold several sites
const CACHE = PREFIX + VERSION;
const NETWORK_PATIENCE_MS = 3000;

// The copy is made anew, as a response that is marked as redirected may not answer a navigation.
async function wholePage() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const text = await response.text();
  if (!(response.ok && text.includes(VERSION) && text.includes("</html>"))) throw new Error("Not this export's page");
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// Not by `download`: when the browser checks a fetched file itself, the tab needs tens of megabytes less.
// The second try passes the browser's own cache by, which may hold a bad copy of what has since been mended.
async function keep(cache, url, file) {
  const digest = file.sha256.match(/../g).map((pair) => Number.parseInt(pair, 16));
  const integrity = `sha256-${btoa(String.fromCharCode(...digest))}`;
  const fetched = () => fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
  const kept = await keptCopy({ ...file, url });
  await cache.put(url, kept ? new Response(kept) : await fetched());
}

// If any file fails, the earlier export stays in use. The page goes in last, and so shows that all is there.
async function install() {
  const cache = await caches.open(CACHE);
  for (const [path, file] of Object.entries(FILES)) await keep(cache, PAGE + path, file); // in turn, to spare memory
  await cache.put(PAGE, await wholePage());
  await skipWaiting();
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await clients.claim();
}

// The network comes first, so that a link to new homework works on the first try.
async function page(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => null);
  if (response?.ok || response?.type === "opaqueredirect") return response;
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? fresh;
}

async function file(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === PAGE || address === `${PAGE}index.html`) event.respondWith(page(event.request));
  else if (Object.hasOwn(FILES, address.slice(PAGE.length))) event.respondWith(file(event.request));
});
addEventListener("install", (event) => event.waitUntil(install()));
