// The app alone on a page of Voilà: is its kernel only busy, and when is a lost server back?

const BUSY_PATIENCE_MS = 90000;

function askServer(path, method) {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const address = (config.baseUrl ?? "/") + path.replace("{kernel}", config.kernelId);
  return fetch(address, { method, cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// A long search, or a crowded machine, is no lost kernel: a reload would only start the work again.
async function whileKernelIsBusy(stillSilent) {
  const deadline = Date.now() + BUSY_PATIENCE_MS;
  while (stillSilent() && Date.now() < deadline) {
    const answer = await askServer("api/kernels/{kernel}", "GET");
    const kernel = answer?.ok ? await answer.json().catch(() => null) : null;
    if (kernel?.execution_state !== "busy") return;
    await pause(1000);
  }
}

// Everything needed to resume is in the browser, so a reload is the whole recovery.
async function reloadWhenServerAnswers(stillLost) {
  while (stillLost()) {
    await pause(2500);
    const answer = await askServer("voila/static/voila.js", "HEAD");
    if (answer?.ok && stillLost()) return location.reload();
  }
}
