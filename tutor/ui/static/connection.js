// Messages to Python. Each gets an answer, so silence means that Python is gone.

const PATIENCE_MS = 8000;
const PING_MS = 20000;

class Connection {
  constructor(host, { onSend, onAnswer, onSilence }, signal) {
    this.host = host;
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
    host.onAnswer(hear, signal);
    signal.addEventListener("abort", () => clearTimeout(this.watchdog));
  }

  watch() {
    this.watchdog ??= setTimeout(this.onSilence, PATIENCE_MS);
  }

  send(message) {
    this.unanswered += 1;
    this.onSend();
    this.watch();
    try {
      this.host.send({ ...message, view: this.view });
    } catch {
      // A lost connection refuses at once; the watchdog reports it.
    }
  }

  // So that a lost connection is noticed before the next click, and as soon as a phone wakes up.
  keepInTouch(signal) {
    const ping = () => document.hidden || this.send({ ping: true });
    const pulse = setInterval(ping, PING_MS);
    signal.addEventListener("abort", () => clearInterval(pulse));
    document.addEventListener("visibilitychange", ping, { signal });
    window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload(), { signal });
  }
}
