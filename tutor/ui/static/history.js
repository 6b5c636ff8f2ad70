// The browser's history, for a page that is the tutor's alone. A window, a review or a preview is a layer
// over its screen and has an entry of its own, so that Back closes it. Each entry says how many were open.

let goingBack = false;

function pushRoute(route) {
  if (location.hash !== route) history.pushState({ layers: 0 }, "", route);
}

function replaceRoute(route) {
  history.replaceState(location.hash === route ? history.state : { layers: 0 }, "", route);
}

// Called when Python has answered everything.
function matchLayers(open) {
  if (goingBack || open === undefined) return;
  const entry = history.state?.layers ?? 0;
  if (!history.state) history.replaceState({ layers: 0 }, "");
  for (let layers = entry + 1; layers <= open; layers++) history.pushState({ layers }, "");
  if (open < entry) {
    goingBack = true; // the page's own button closed them
    history.go(open - entry);
  }
}

function watchHistory(onArrive, onSettled, signal) {
  history.scrollRestoration = "manual"; // or closing a layer would undo the view's own scrolling
  window.addEventListener("popstate", () => {
    const ours = goingBack;
    goingBack = false;
    if (ours) onSettled();
    else onArrive({ route: location.hash, layers: history.state?.layers });
  }, { signal });
}
