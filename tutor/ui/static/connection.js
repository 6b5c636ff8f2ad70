// Messages to Python. Each gets an answer, so silence means that the kernel or the server is gone.

const PATIENCE_MS = 8000;
const BUSY_PATIENCE_MS = 90000;
const PING_MS = 20000;

class Connection {
  constructor(model, { onSend, onAnswer, onSilence }, signal) {
    this.model = model;
    this.view = Math.random().toString(36).slice(2); // two views of one widget both hear every answer
    this.unanswered = 0;
    Object.assign(this, { onSend, onSilence });
    const hear = (message) => {
      if (message.view !== this.view) return;
      this.unanswered = Math.max(0, this.unanswered - 1);
      clearTimeout(this.watchdog);
      this.watchdog = null;
      if (this.unanswered) this.watch();
      onAnswer(message.effects);
    };
    model.on("msg:custom", hear);
    signal.addEventListener("abort", () => {
      model.off("msg:custom", hear);
      clearTimeout(this.watchdog);
    });
  }

  watch() {
    this.watchdog ??= setTimeout(this.onSilence, PATIENCE_MS);
  }

  send(message) {
    this.unanswered += 1;
    this.onSend();
    this.watch();
    try {
      this.model.send({ ...message, view: this.view });
    } catch {
      // A dead kernel refuses at once; the watchdog reports it.
    }
  }

  // So that a lost kernel is noticed before the next click, and as soon as a phone wakes up.
  keepInTouch(signal) {
    const ping = () => document.hidden || this.send({ ping: true });
    const pulse = setInterval(ping, PING_MS);
    signal.addEventListener("abort", () => clearInterval(pulse));
    document.addEventListener("visibilitychange", ping, { signal });
    window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload(), { signal });
  }
}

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
