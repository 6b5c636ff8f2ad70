// What only the browser has: storage, the address bar and downloads.

const PREFIX = "trick-tutor:";

// Unfinished work belongs to one tab; everything else is shared between tabs.
const storeFor = (key) => (key === "work" ? sessionStorage : localStorage);

function readStorage() {
  try {
    const found = {};
    for (const store of [localStorage, sessionStorage]) {
      for (const key of Object.keys(store)) {
        if (key.startsWith(PREFIX)) found[key.slice(PREFIX.length)] = store.getItem(key);
      }
    }
    return found;
  } catch {
    return null; // blocked
  }
}

function writeStorage(key, text, source) {
  try {
    if (text === null) storeFor(key).removeItem(PREFIX + key);
    else storeFor(key).setItem(PREFIX + key, text);
  } catch {
    source.send({ unsaved: key });
  }
  // The storage event reaches other tabs, but not the other widgets of this one.
  window.dispatchEvent(new CustomEvent("trick-tutor-stored", { detail: { key, text, source } }));
}

function watchStorage(connection, signal) {
  const tell = (stored, text) => connection.send({ stored, text });
  window.addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) tell(key.slice(PREFIX.length), newValue);
  }, { signal });
  window.addEventListener("trick-tutor-stored", ({ detail }) => {
    if (detail.source !== connection) tell(detail.key, detail.text);
  }, { signal });
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function perform(effect, connection) {
  if ("store" in effect) writeStorage(effect.store, effect.text, connection);
  if ("download" in effect) download(effect.download, effect.text);
  if ("push" in effect) pushRoute(effect.push);
  if ("replace" in effect) replaceAddress(effect.replace);
  if ("lang" in effect) {
    const address = new URL(location.href);
    address.searchParams.delete("lang"); // the stored choice takes over
    replaceAddress(address);
  }
}

function greeting(alone) {
  return {
    alone,
    search: location.search,
    route: location.hash,
    address: location.origin + location.pathname,
    languages: [...navigator.languages],
    storage: readStorage(),
  };
}

// navigator.clipboard is missing on plain HTTP, which is how a class reaches the tutor.
function copyField(field) {
  field.select();
  document.execCommand("copy");
}
