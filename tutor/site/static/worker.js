// Runs Python off the page's thread. The first message says where everything is; the rest are the app's.

const PACKAGES = "/packages";
const received = new Map(); // bytes by file, for the progress bar

function fail(reason, error) {
  console.error(error);
  postMessage({ failed: reason });
}

async function load(file) {
  const count = (bytes) => {
    received.set(file, bytes);
    postMessage({ received: [...received.values()].reduce((sum, each) => sum + each) });
  };
  try {
    const bytes = await download(file, count);
    count(file.size);
    if (!file.url.endsWith(".bin")) return bytes;
    return await new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch (error) {
    fail("download", error);
    throw error;
  }
}

// Pyodide only logs these two failures, and then waits for ever.
function watchPyodide(loading) {
  // The type is ours to give, as many hosts know none for WebAssembly.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(await loading[String(url).split("/").pop()], { headers });
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...parts) =>
    instantiate(...parts).catch((error) => {
      fail(error instanceof WebAssembly.CompileError ? "old" : "start", error);
      throw error;
    });
}

// NumPy arrives in the background. Python cannot await, so an import that comes sooner fetches it on the spot.
class NumPy {
  constructor(file, kept) {
    this.file = file;
    this.bytes = kept;
    this.background = new AbortController();
  }

  async prefetch() {
    if (this.bytes === null) this.bytes = await download(this.file, undefined, this.background.signal);
  }

  // No digest can be had without awaiting, but the zip has checksums of its own.
  fetchNow(afresh) {
    const request = new XMLHttpRequest();
    request.open("GET", this.file.url, false);
    request.responseType = "arraybuffer";
    if (afresh) request.setRequestHeader("Cache-Control", "no-cache");
    request.send();
    if (request.status === 200 && request.response.byteLength === this.file.size) return request.response;
    if (afresh) throw new Error(`${this.file.url} is missing or cut short (${request.status})`);
    return this.fetchNow(true);
  }

  install(python) {
    try {
      if (!this.bytes) {
        this.background.abort();
        postMessage({ waiting: true });
        this.bytes = this.fetchNow(false);
      }
      python.unpackArchive(this.bytes, "zip", { extractDir: PACKAGES });
      this.bytes = undefined; // null is for what has yet to be fetched
    } catch (error) {
      fail("download", error);
      throw error;
    }
  }
}

async function start({ files, runtime, lessons }) {
  const loading = {};
  for (const [name, file] of Object.entries(files)) if (file.first) loading[name] = load(file);
  watchPyodide(loading);
  const script = async (name) =>
    import(scriptAddress(await loading[name])).catch((error) => fail("old", error));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map(script),
  );
  const env = { PYTHONPATH: PACKAGES, PYTHONDONTWRITEBYTECODE: "1" };
  if (lessons) env.TUTOR_LESSONS = `/lessons/${lessons}`;
  const keptNumPy = keptCopy(files["numpy.zip"]);
  const python = await loadPyodide({ indexURL: runtime, stdLibURL: `${runtime}python.bin`, createPyodideModule, env });
  python.unpackArchive(await loading["app.bin"], "zip", { extractDir: PACKAGES });
  if (lessons) python.unpackArchive(await loading["lessons.bin"], "zip", { extractDir: env.TUTOR_LESSONS });
  for (const name in loading) delete loading[name]; // tens of megabytes that are needed no more
  python.runPython("import importlib; importlib.invalidate_caches()");

  const numpy = new NumPy(files["numpy.zip"], await keptNumPy);
  const exchange = python.pyimport("tutor.site.browser").start(() => numpy.install(python));
  self.onmessage = ({ data }) => postMessage({ exchanged: exchange(data) });
  self.addEventListener("message", async () => {
    await numpy.prefetch().catch(() => {}); // whatever needs it tries again
    postMessage({ downloaded: true });
  }, { once: true });
  postMessage({ ready: true });
}

self.onmessage = ({ data }) => start(data).catch((error) => fail("start", error));
