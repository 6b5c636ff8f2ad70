// Messages to Python. Each gets an answer, so silence means that the kernel or the server is gone.

const PATIENCE_MS = 8000;
const LONG_PATIENCE_MS = 90000; // for a step that is known to be slow
const PING_MS = 20000;

class Connection {
  constructor(model, { onSend, onAnswer, onSilence }, signal) {
    this.model = model;
    this.view = Math.random().toString(36).slice(2); // two views of one widget both hear every answer
    this.unanswered = 0;
    this.slow = false;
    Object.assign(this, { onSend, onSilence });
    const hear = (message) => {
      if (message.view !== this.view) return;
      this.unanswered = Math.max(0, this.unanswered - 1);
      clearTimeout(this.watchdog);
      this.watchdog = null;
      if (this.unanswered) this.watch();
      else this.slow = false;
      onAnswer(message.effects);
    };
    model.on("msg:custom", hear);
    signal.addEventListener("abort", () => {
      model.off("msg:custom", hear);
      clearTimeout(this.watchdog);
    });
  }

  watch() {
    this.watchdog ??= setTimeout(this.onSilence, this.slow ? LONG_PATIENCE_MS : PATIENCE_MS);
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

// Everything needed to resume is in the browser, so a reload is the whole recovery.
async function reloadWhenServerAnswers(stillLost) {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  while (stillLost()) {
    await new Promise((resolve) => setTimeout(resolve, 2500));
    const answer = await fetch(`${config.baseUrl ?? "/"}voila/static/voila.js`, { method: "HEAD", cache: "no-store" })
      .catch(() => null);
    if (answer?.ok && stillLost()) return location.reload();
  }
}
