// What only the browser has: the address bar, downloads and the clipboard.

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function perform(effect, storage) {
  if ("store" in effect) storage.write(effect);
  if ("download" in effect) download(effect.download, effect.text);
  if ("push" in effect) pushRoute(effect.push);
  if ("replace" in effect) replaceRoute(effect.replace);
  if ("lang" in effect) {
    const address = new URL(location.href);
    address.searchParams.delete("lang"); // the stored choice takes over
    history.replaceState(history.state, "", address);
  }
}

function greeting(alone, storage) {
  return {
    alone,
    search: location.search,
    route: location.hash,
    address: location.origin + location.pathname,
    languages: [...navigator.languages],
    utc_offset: -new Date().getTimezoneOffset(),
    storage: storage.known,
  };
}

// navigator.clipboard is missing on plain HTTP, which is how a class reaches the tutor.
function copyField(field) {
  field.select();
  document.execCommand("copy");
}
