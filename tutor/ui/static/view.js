// One view of a widget: draws each page, keeps the focus sensible and runs the page's timer.

function addCardFaces() {
  if (document.getElementById("tt-faces")) return;
  const sprite = document.createElementNS(SVG, "svg");
  sprite.id = "tt-faces";
  sprite.style.display = "none";
  sprite.innerHTML = CARD_FACES; // our own art, never users' text
  document.body.append(sprite);
}

// Setting these costs the browser work even when the value is the same.
function update(object, name, value) {
  if (object[name] !== value) object[name] = value;
}

class View {
  constructor(element, host, signal) {
    this.host = host;
    this.root = Object.assign(document.createElement("div"), { className: "tt", tabIndex: -1 });
    this.content = this.root.appendChild(document.createElement("div"));
    this.lost = this.root.appendChild(Object.assign(document.createElement("div"), { className: "tt-lost" }));
    this.lost.setAttribute("role", "alert");
    element.append(this.root);

    this.alone = host.alone;
    this.root.classList.toggle("tt-alone", this.alone);
    // The page was drawn before anyone came; wait for the one in this visitor's language and place.
    this.greeted = !this.alone;
    const handlers = {
      onSend: () => this.root.toggleAttribute("data-busy", true),
      onAnswer: (effects) => this.answered(effects),
      onSilence: () => this.silent(),
    };
    this.connection = new Connection(host, handlers, signal);
    this.input = new Input(this.root, this.connection, this.alone, signal);
    this.storage = new StorageLink(this.connection, signal);
    if (this.alone) {
      this.connection.keepInTouch(signal);
      watchHistory((arrival) => this.connection.send(arrival), () => this.draw(), signal);
    }
    this.fit = new Fit(this.content, this.alone);
    // Not at once: the observer may not resize what it observes.
    const resized = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));
    resized.observe(this.root);
    signal.addEventListener("abort", () => resized.disconnect());
    window.addEventListener("resize", () => this.measure(), { signal });
    this.root.addEventListener("animationend", () => drawPointers(this.content), { signal }); // a card has landed
    host.onPage(() => this.draw(), signal);
    signal.addEventListener("abort", () => clearTimeout(this.timer));
    this.draw();
    this.connection.send({ hello: { ...greeting(this.alone, this.storage), recovers: Boolean(host.recover) } });
  }

  answered(effects) {
    this.lost.textContent = "";
    for (const effect of effects) perform(effect, this.storage);
    this.greeted = true;
    this.draw();
  }

  async silent() {
    const { watchdog } = this.connection; // any answer replaces it
    const stillSilent = () => this.connection.watchdog === watchdog;
    await this.host.whileBusy?.(stillSilent);
    if (!stillSilent()) return;
    clearAhead(this.content);
    this.lost.textContent = JSON.parse(this.host.page()).lost;
    this.host.recover?.(() => Boolean(this.lost.textContent));
  }

  draw() {
    const text = this.host.page();
    if (this.greeted && text !== this.text) {
      this.text = text;
      this.show(JSON.parse(text));
    }
    if (this.input.idle) {
      clearAhead(this.content); // even if the page is the same, because the click came too late
      showValues(this.content);
      if (this.alone && this.greeted) matchLayers(this.layers);
    }
    this.root.toggleAttribute("data-busy", !this.greeted || !this.input.idle || goingBack);
  }

  show(page) {
    const hadFocus = this.root.contains(document.activeElement);
    const focusKey = hadFocus ? document.activeElement.ttKey : undefined;
    const moved = this.opened !== undefined && this.opened !== page.opened;
    this.opened = page.opened;
    this.layers = page.layers;
    clearAhead(this.content);
    gliding(this.content, () => patchChildren(this.content, [page.tree]));
    update(this.root, "lang", page.lang);
    if (this.alone) {
      update(document.documentElement, "lang", page.lang);
      const title = this.content.querySelector("h1")?.textContent;
      update(document, "title", title ? `${title} · Trick Tutor` : "Trick Tutor");
      if (moved) window.scrollTo(0, 0);
    } else if (moved && hadFocus) {
      // After a long page such as a course map, a short one would lie above the notebook's window.
      this.content.querySelector(".tt-bar").scrollIntoView({ block: "nearest" });
    }
    if (focusKey !== undefined && !moved && !this.root.contains(document.activeElement)) {
      this.content.querySelector(`[data-key="${CSS.escape(focusKey)}"]`)?.focus({ preventScroll: true });
    }
    this.measure(moved);
    this.keepFocus(hadFocus, moved);
    if (moved && (this.alone || hadFocus)) this.land();
    this.setTimer(page.timer);
  }

  measure(arrived = false) {
    this.fit.update(arrived);
    drawPointers(this.content);
  }

  // A page that is returned to may name the control by which it was left.
  land() {
    const control = this.content.querySelector("[data-landing]");
    control?.closest(".tt-panel").scrollIntoView();
    control?.focus({ preventScroll: true });
  }

  keepFocus(hadFocus, moved) {
    const dialog = this.content.querySelector("dialog");
    const wanted = this.content.querySelector("[data-focus]");
    const fresh = wanted && wanted.dataset.focus !== this.focusMark;
    this.focusMark = wanted?.dataset.focus;
    if (dialog) {
      // Only the view that the learner is using, or both views of one widget would open it.
      if (!dialog.open && (hadFocus || this.alone)) dialog.showModal();
      if (dialog.open && !dialog.contains(document.activeElement)) dialog.querySelector("button").focus();
      return;
    }
    if (!hadFocus && !(moved && this.alone)) return;
    const lost = !this.root.contains(document.activeElement);
    if (!moved && !lost && !fresh) return;
    const title = this.content.querySelector(".tt-title") ?? this.root;
    const card = this.content.querySelector(".tt-hand button:not([tabindex])");
    const target = moved ? title : fresh && this.input.byKeyboard ? wanted : lost ? (wanted ?? card ?? title) : null;
    target?.focus({ preventScroll: !this.input.byKeyboard || moved });
  }

  setTimer(timer) {
    if (timer?.on === this.tick) return;
    clearTimeout(this.timer);
    this.tick = timer?.on;
    if (timer) this.timer = setTimeout(() => this.input.act(timer.on), timer.ms);
  }
}

// `host` is the way to Python. It has `alone` (the page is the tutor's own), `page()` (the latest, as JSON),
// `send(message)`, `onPage(hear, signal)` and `onAnswer(hear, signal)`. It may have `course`, under
// which a course's own things are stored,
// `whileBusy(stillSilent)`, which resolves once silence means a loss, and `recover(stillLost)`.
export function mount(element, host, signal) {
  addCardFaces();
  new View(element, host, signal);
}
