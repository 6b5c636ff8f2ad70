// The host that `mount` needs, over the worker that index.html has started.

const { site, worker, started, fail, showProgress, script } = window.tutorSite;
const heard = new EventTarget();
let page = "{}";

function exchanged([newPage, answer]) {
  page = newPage ?? page;
  document.getElementById("tutor-still")?.remove();
  heard.dispatchEvent(new CustomEvent("answer", { detail: answer })); // which also draws the page
  showProgress(false);
  sayOffline();
}

const { mount } = await import(await script("tutor.js")).catch((error) => {
  fail("old");
  throw error;
});
await started;
startOffline();
worker.addEventListener("message", ({ data }) => {
  if (data.exchanged) exchanged(JSON.parse(data.exchanged));
  if (data.waiting) showProgress(true);
  if (data.downloaded) keepForOffline();
});

const host = {
  alone: true,
  course: site.course,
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
