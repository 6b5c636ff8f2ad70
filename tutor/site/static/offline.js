// Has the site kept for use offline, and says whether it is. Browsers allow it under HTTPS and on localhost.

const NEWS_MS = 4000;
const line = document.getElementById("tutor-offline");
let newsTimer;

// The line stands at the foot of the page. While it is news, it is held in sight.
function sayOffline(state = line.dataset.state) {
  if (!state) return;
  line.dataset.state = state;
  const words = site.words[document.documentElement.lang][state];
  if (line.textContent !== words) line.textContent = words;
}

function isKept() {
  const cacheName = `trick-tutor ${site.address} ${site.version}`;
  return self.caches?.match(site.address, { cacheName }).catch(() => null);
}

async function startOffline() {
  if (!navigator.serviceWorker) return sayOffline("online-only");
  if (await isKept()) return sayOffline("kept");
  if (line.dataset.state) return;
  sayOffline("keeping");
  line.classList.add("tutor-news");
}

async function install() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  await registration.update(); // an earlier export may have registered it
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

async function keepForOffline() {
  if (!navigator.serviceWorker) return;
  await install().catch(() => {});
  const kept = await isKept();
  sayOffline(kept ? "kept" : "not-kept");
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => line.classList.remove("tutor-news"), NEWS_MS);
  if (!kept) window.addEventListener("online", keepForOffline, { once: true });
}
