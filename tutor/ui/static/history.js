// The browser's history, for a page that is the tutor's alone. Entries are numbered, to tell Back from Forward.

const here = { depth: 0, address: "" };

function noteEntry(depth) {
  Object.assign(here, { depth, address: location.href });
  history.replaceState({ depth }, "");
}

function pushRoute(route) {
  if (location.hash === route) return;
  history.pushState(null, "", route);
  noteEntry(here.depth + 1);
}

function replaceAddress(address) {
  history.replaceState(null, "", address);
  noteEntry(here.depth);
}

// Back first closes a window, a review or a preview: whatever has a button marked data-layer.
function watchHistory(root, onRoute, signal) {
  noteEntry(history.state?.depth ?? 0);
  window.addEventListener("popstate", () => {
    const depth = history.state?.depth ?? here.depth + 1;
    const close = [...root.querySelectorAll("[data-layer]")].pop();
    if (close && depth < here.depth) {
      history.pushState(null, "", here.address);
      noteEntry(depth + 1);
      close.click();
    } else {
      noteEntry(depth);
      onRoute(location.hash);
    }
  }, { signal });
}
