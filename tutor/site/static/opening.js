// Inline in index.html, so that it runs at once. It keeps to old syntax, to tell an old browser that it is one.

(() => {
  const site = JSON.parse(document.getElementById("tutor-site").textContent);
  const element = (name) => document.getElementById(`tutor-${name}`);

  site.address = new URL(".", location.href).href;
  site.course = new URL(site.address).pathname;

  function stored(key) {
    try {
      const own = localStorage.getItem(`trick-tutor:${key}@${site.course}`);
      return JSON.parse(own || localStorage.getItem(`trick-tutor:${key}`)) || {};
    } catch (_blocked) {
      return {};
    }
  }

  // The same choice as Python will make, so that the words do not change under the reader.
  const place = stored("place");
  const wishes = [new URLSearchParams(location.search).get("lang"), place.lang].concat(navigator.languages);
  const codes = wishes.map((wish) => String(wish).toLowerCase().split(/[-_]/)[0]);
  const lang = codes.find((code) => Object.keys(site.words).includes(code)) || "en";
  const words = site.words[lang];
  document.documentElement.lang = lang;

  // A link, or an earlier visit, leads to another page than the one that was drawn.
  const route = location.hash ? location.hash.replace(/^[#/]+/, "") : place.route;
  const still = element("still");
  if (route || Object.keys(stored("progress")).length) still.replaceChildren(element("blank").content);
  else if (element(`still-${lang}`)) still.replaceChildren(element(`still-${lang}`).content);

  const bar = element("progress");
  let failed = false;
  function showProgress(shown) {
    if (failed) return;
    element("words").textContent = words.loading;
    element("status").hidden = !shown;
  }

  let worker;
  function fail(reason) {
    if (failed) return;
    showProgress(true);
    failed = true;
    if (worker) worker.terminate();
    bar.hidden = true;
    element("words").textContent = words[reason];
    Object.assign(element("retry"), { hidden: false, textContent: words.retry, onclick: () => location.reload() });
  }

  showProgress(true);
  if (!(window.WebAssembly && window.DecompressionStream && window.CSS && CSS.supports("container-type: size"))) {
    return fail("old");
  }

  const files = {}; // by their names alone
  for (const [path, file] of Object.entries(site.files)) {
    files[path.split("/")[1]] = Object.assign({ url: site.address + path }, file);
  }
  // A script that is cut short would pass for one that the browser is too old for, so it is checked first.
  const script = (name) =>
    download(files[name]).then(scriptAddress, (error) => {
      fail("download");
      throw error;
    });

  Promise.all(["worker.js", "host.js"].map(script)).then(([workerScript, hostScript]) => {
    worker = new Worker(workerScript, { type: "module" });
    worker.onerror = (event) => fail(event.message ? "start" : "old");
    worker.postMessage({ files, runtime: site.address + site.runtime, lessons: site.lessons });
    const started = new Promise((resolve) => {
      worker.onmessage = ({ data }) => {
        if (data.failed) fail(data.failed);
        if (data.received) bar.value = data.received / site.bytes;
        if (data.received >= site.bytes) bar.removeAttribute("value"); // starting takes an unknown time
        if (data.ready) resolve();
      };
    });
    window.tutorSite = { site, worker, started, fail, showProgress, script };
    window.addEventListener("error", (event) => event.error instanceof SyntaxError && fail("old"));
    document.head.append(Object.assign(document.createElement("script"), { type: "module", src: hostScript }));
  });
})();
