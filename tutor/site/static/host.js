// The host that `mount` needs, over the worker that index.html has started.

import { mount } from "./tutor.js";

const { worker, started, fail, showProgress } = window.tutorSite;
const heard = new EventTarget();
let page = "{}";

function exchanged([newPage, answer]) {
  page = newPage ?? page;
  document.getElementById("tutor-still")?.remove();
  heard.dispatchEvent(new CustomEvent("answer", { detail: answer })); // which also draws the page
  showProgress(false);
}

// Browsers allow this only under HTTPS or on localhost. Elsewhere the site works online.
function keepForOffline() {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

await started;
worker.addEventListener("message", ({ data }) => {
  if (data.exchanged) exchanged(JSON.parse(data.exchanged));
  if (data.waiting) showProgress(true);
  if (data.downloaded) keepForOffline();
});

const host = {
  alone: true,
  page: () => page,
  send: (message) => worker.postMessage(JSON.stringify(message)),
  onPage: () => {},
  onAnswer: (hear, signal) => heard.addEventListener("answer", ({ detail }) => hear(detail), { signal }),
  whileBusy: () => new Promise(() => {}), // a silent worker is thinking; one that fails says so
};
try {
  mount(document.getElementById("tutor-page"), host, new AbortController().signal);
} catch (error) {
  fail("old");
  throw error;
}
