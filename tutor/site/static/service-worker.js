// Keeps one whole export for use offline. The export puts VERSION and FILES before this.
// Every file but the page has a hash in its path, so two exports never mix.

const PAGE = registration.scope;
const PREFIX = `trick-tutor ${PAGE} `; // one host may hold several sites
const CACHE = PREFIX + VERSION;
const NETWORK_PATIENCE_MS = 3000;

async function keep(cache, url) {
  const response = (url !== PAGE && (await caches.match(url))) || (await fetch(url, { cache: "no-cache" }));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  if (url === PAGE && !(await response.clone().text()).includes(VERSION)) throw new Error("Another export's page");
  await cache.put(url, response);
}

// If any file fails, the earlier export stays in use.
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all([PAGE, ...FILES].map((file) => keep(cache, new URL(file, PAGE).href)));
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

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === PAGE || address === `${PAGE}index.html`) event.respondWith(page(event.request));
  else if (FILES.includes(address.slice(PAGE.length))) event.respondWith(file(event.request));
});
