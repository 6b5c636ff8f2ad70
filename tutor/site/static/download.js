// Gets one of the site's files, whole or not at all. The page, the worker and the service worker each begin
// with this. A file is { url, size, sha256 }. It keeps to old syntax, as the page's own script does.

async function isWhole(bytes, file) {
  if (bytes.byteLength !== file.size) return false;
  if (!crypto.subtle) return true; // plain HTTP has no digest, and keeps nothing for use offline
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}

// The offline copy is asked directly, since Firefox lets no worker's fetch reach the service worker offline.
async function keptCopy(file) {
  const response = self.caches && (await caches.match(file.url).catch(() => null));
  const bytes = response && (await response.arrayBuffer());
  return bytes && (await isWhole(bytes, file)) ? bytes : null;
}

async function fetchWhole(file, options, onProgress) {
  const response = await networkFetch(file.url, options);
  if (!response.ok) throw new Error(`${file.url}: ${response.status}`);
  // Into one buffer of the known size, since a worker is slow to collect the garbage of several copies.
  const bytes = new Uint8Array(file.size);
  let received = 0;
  const write = (chunk) => {
    bytes.set(chunk, received);
    received += chunk.length;
    onProgress(received);
  };
  await response.body.pipeTo(new WritableStream({ write }));
  if (!(await isWhole(bytes.subarray(0, received), file))) throw new Error(`${file.url} is cut short or changed`);
  return bytes.buffer;
}

const networkFetch = self.fetch.bind(self); // the worker gives Pyodide another

// The second try passes the browser's own cache by, which may hold a bad copy of what has since been mended.
async function download(file, onProgress = () => {}, signal = undefined) {
  const kept = await keptCopy(file);
  if (kept) return kept;
  return fetchWhole(file, { signal }, onProgress).catch(() => fetchWhole(file, { signal, cache: "reload" }, onProgress));
}

const scriptAddress = (bytes) => URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
