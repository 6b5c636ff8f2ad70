// Runs Python off the page's thread. The first message says where everything is; the rest are the app's.

const PACKAGES = "/packages";
const realFetch = fetch;
let received = 0;

function fail(reason, error) {
  console.error(error);
  postMessage({ failed: reason });
}

// Counts the bytes for the progress bar. The type is ours to give, as many hosts know none for WebAssembly.
async function download(url) {
  try {
    const response = await realFetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    const count = (chunk, onward) => {
      received += chunk.length;
      postMessage({ received });
      onward.enqueue(chunk);
    };
    let body = response.body.pipeThrough(new TransformStream({ transform: count }));
    if (String(url).endsWith(".pack")) body = body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(await new Response(body).arrayBuffer(), { headers: { "Content-Type": "application/wasm" } });
  } catch (error) {
    fail("download", error);
    throw error;
  }
}

// Pyodide only logs these two failures, and then waits for ever.
function watchPyodide() {
  self.fetch = download;
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...parts) =>
    instantiate(...parts).catch((error) => {
      fail(error instanceof WebAssembly.CompileError ? "old" : "start", error);
      throw error;
    });
}

// NumPy arrives in the background. Python cannot await, so an import that comes sooner fetches it on the spot.
class NumPy {
  constructor(url) {
    this.url = url;
    this.background = new AbortController();
  }

  async prefetch() {
    const response = await realFetch(this.url, { signal: this.background.signal });
    if (response.ok) this.bytes = await response.arrayBuffer();
  }

  now() {
    if (this.bytes) return this.bytes;
    this.background.abort();
    postMessage({ waiting: true });
    try {
      const request = new XMLHttpRequest();
      request.open("GET", this.url, false);
      request.responseType = "arraybuffer";
      request.send();
      if (request.status !== 200) throw new Error(`${this.url}: ${request.status}`);
      return request.response;
    } catch (error) {
      fail("download", error);
      throw error;
    }
  }

  install(python) {
    python.unpackArchive(this.now(), "zip", { extractDir: PACKAGES });
    this.bytes = null;
  }
}

async function start({ runtime, app, lessons }) {
  watchPyodide();
  const archives = Promise.all([app, lessons?.url].map(async (url) => url && (await download(url)).arrayBuffer()));
  const script = (name) => import(runtime + name).catch((error) => fail("download", error));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map(script),
  );
  const env = { PYTHONPATH: PACKAGES, PYTHONDONTWRITEBYTECODE: "1" };
  if (lessons) env.TUTOR_LESSONS = `/lessons/${lessons.name}`;
  const python = await loadPyodide({ indexURL: runtime, stdLibURL: `${runtime}python.pack`, createPyodideModule, env });
  const [appBytes, lessonBytes] = await archives;
  python.unpackArchive(appBytes, "zip", { extractDir: PACKAGES });
  if (lessons) python.unpackArchive(lessonBytes, "zip", { extractDir: env.TUTOR_LESSONS });
  python.runPython("import importlib; importlib.invalidate_caches()");

  const numpy = new NumPy(`${runtime}numpy.zip`);
  const exchange = python.pyimport("tutor.site.browser").start(() => numpy.install(python));
  self.onmessage = ({ data }) => postMessage({ exchanged: exchange(data) });
  self.addEventListener("message", async () => {
    await numpy.prefetch().catch(() => {}); // whatever needs it tries again
    postMessage({ downloaded: true });
  }, { once: true });
  postMessage({ ready: true });
}

self.onmessage = ({ data }) => start(data).catch((error) => fail("start", error));
